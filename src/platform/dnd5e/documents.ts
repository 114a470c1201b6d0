import type { Purse } from "./purse.rules";
import type { RestLength } from "./rest/recovery.rules";

// The parts of dnd5e 5.3 and 6 that the module touches. docs/compatibility.md gives the source of each.

export type Update = Record<string, unknown>;
export type ItemUpdate = Update & { _id: string };

interface Stored {
  readonly id: string;
  readonly uuid: string;
}

export type Item5e = Item &
  Stored & {
    readonly identifier: string;
    readonly isHidden?: boolean;
    getRollData(): object;
    readonly system: {
      quantity?: number | null;
      weight?: { value?: number | null; units?: string };
      uses?: { max?: number | string | null; spent?: number | null; autoDestroy?: boolean };
      type?: { value?: string; subtype?: string };
      description?: { value?: string | null };
      source?: { rules?: string };
      identified?: boolean;
      attuned?: boolean;
      container?: string | null;
      hd?: { denomination: string; value: number };
      activities?: Iterable<{ spell?: { uuid?: string | null } }>;
      /** dnd5e 5 takes a list of periods, and 6 a count for each. */
      recoverUses?(
        periods: string[] | Map<string, number>,
        rollData: object,
      ): Promise<{ updates: Update; rolls: Roll[]; destroy?: boolean }>;
    };
  };

interface RollBounds {
  min?: number | null;
  max?: number | null;
}

export interface Skill {
  ability: string;
  total: number;
  value: number;
  prof?: { term: string };
  bonuses?: { check?: string };
  roll?: RollBounds;
}

export interface D20Modifiers {
  advantage: boolean;
  disadvantage: boolean;
  minimum: number;
  maximum: number;
}

export interface Movement {
  walk?: number | string | null;
  fly?: number | string | null;
  swim?: number | string | null;
  /** dnd5e 6 keeps the speeds here. */
  speeds?: Pick<Movement, "walk" | "fly" | "swim">;
  units?: string | null;
}

interface CharacterData {
  abilities: Record<string, { mod?: number; bonuses?: { check?: string }; check?: { roll?: RollBounds } } | undefined>;
  attributes: {
    hp: { value: number | null; effectiveMax?: number; tempmax?: number | null };
    hd?: { value: number; classes: Iterable<Item5e> };
    exhaustion?: number;
    movement?: Movement;
  };
  bonuses?: { abilities?: { check?: string; skill?: string } };
  currency?: Partial<Purse>;
  details: { level?: number };
  skills?: { sur?: Skill; prc?: { passive?: number } };
  traits?: { ci?: { value?: Set<string> } };
}

export interface RestConfig {
  type: RestLength;
  dialog?: boolean;
  dialogClass?: { configure(actor: Actor, config: RestConfig): Promise<RestConfig> };
  autoHD?: boolean;
  newDay?: boolean;
  advanceTime?: boolean;
  request?: ChatMessage | true;
  chat?: boolean | undefined;
  recoverTempMax?: boolean;
}

export interface Writes {
  updateData: Update;
  updateItems: ItemUpdate[];
  deleteItems: string[];
  /** The changes to items that `updateData` carries with it. */
  itemsInUpdate?: ItemUpdate[];
}

export interface RestResult extends Writes {
  rolls: Roll[];
  /** The actor as it was before the dialog. */
  clone: Actor;
}

export interface HitDieUpdates {
  actor: Update;
  class: Update;
}

export type D20Roll = Roll & {
  readonly total: number;
  readonly d20?: { total?: number };
  readonly hasAdvantage: boolean;
  readonly hasDisadvantage: boolean;
};

export interface SkillConfig {
  skill: string;
  target: number;
  "make-camp"?: string;
}

export type Character = Actor &
  Stored & {
    readonly system: CharacterData;
    readonly isPolymorphed: boolean;
    shortRest(config?: Partial<RestConfig>): Promise<RestResult | undefined>;
    longRest(config?: Partial<RestConfig>): Promise<RestResult | undefined>;
    rollSkill(
      config: SkillConfig,
      dialog: { configure?: boolean; options?: { id: string } },
      message: { create: false },
    ): Promise<D20Roll[] | null>;
    revertOriginalForm(): Promise<Actor | TokenDocument | null | undefined>;
  };

/** A non-player member of a group: a beast, a mount or a sidekick. */
export type Beast = Actor &
  Stored &
  Pick<Character, "shortRest" | "longRest"> & {
    readonly system: Pick<CharacterData, "attributes">;
    rollHitDie(): Promise<Roll[] | null>;
  };

export type Group = Actor &
  Stored & { readonly system: { members: { actor: Actor | null }[]; getTravelPace(): { pace: { value?: string } } } };

export function isCharacter(actor: Actor | null | undefined): actor is Character {
  return actor?.type === "character";
}

export function isBeast(actor: Actor | null | undefined): actor is Beast {
  return String(actor?.type) === "npc";
}

export function isGroup(actor: Actor | null | undefined): actor is Group {
  return actor?.type === "group";
}

export function isItem5e(item: Item): item is Item5e {
  return "identifier" in item;
}

export function itemsOf(actor: Actor): Item5e[] {
  return actor.items.contents.filter(isItem5e);
}

/** The methods and settings that the module needs and this version of dnd5e lacks. */
export function missingFromSystem(): string[] {
  const roots = { Actor: CONFIG.Actor.documentClass.prototype, CONFIG, dnd5e };
  const paths = [
    "Actor.shortRest",
    "Actor.longRest",
    "Actor.rollSkill",
    "CONFIG.DND5E.restTypes.long.duration",
    "dnd5e.dataModels.fields.AdvantageModeField",
  ];
  const settings = ["dnd5e.allowRests", "dnd5e.restVariant", "dnd5e.metricLengthUnits"] as const;
  return [
    ...paths.filter((path) => !foundry.utils.getProperty(roots, path)),
    ...settings.filter((key) => !game.settings.settings.has(key)),
  ];
}
