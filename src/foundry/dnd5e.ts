import type { Purse } from "../rules/purse";
import type { RestKind } from "../rules/night-schema";

// The parts of dnd5e 5.3 and 6 that the module touches. docs/compatibility.md gives the source of each.

export type Changes = Record<string, unknown>;
export type ItemChanges = Changes & { _id: string };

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
      /** dnd5e 5 takes a list of periods, and 6 a count for each. */
      recoverUses?(
        periods: string[] | Map<string, number>,
        rollData: object,
      ): Promise<{ updates: Changes; rolls: Roll[]; destroy?: boolean }>;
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
  swim?: number | string | null;
  /** Where dnd5e 6 keeps them. */
  speeds?: Pick<Movement, "walk" | "swim">;
  units?: string | null;
}

interface CharacterData {
  abilities: Record<string, { bonuses?: { check?: string }; check?: { roll?: RollBounds } } | undefined>;
  attributes: { hp: { value: number | null }; exhaustion?: number; movement?: Movement };
  bonuses?: { abilities?: { check?: string; skill?: string } };
  currency?: Partial<Purse>;
  details: { level?: number };
  skills?: { sur?: Skill };
  traits?: { ci?: { value?: Set<string> } };
}

export interface RestConfig {
  type: RestKind;
  dialog?: boolean;
  dialogClass?: { configure(actor: Actor, config: RestConfig): Promise<RestConfig> };
  autoHD?: boolean;
  newDay?: boolean;
  advanceTime?: boolean;
  request?: ChatMessage | true;
  /** dnd5e hands custom keys on to every hook of the rest. */
  "make-camp"?: Ticket;
}

/** What a night adds to the config of its rest. */
export interface Ticket {
  night: string;
  /** Refuses if the rest is no longer due. */
  check(): void;
  /** Adds the night's payment and daily uses to what dnd5e will write, and returns the copper paid. */
  amend(result: RestResult): number;
}

export interface ItemRecovery {
  updateItems: ItemChanges[];
  deleteItems: string[];
  rolls: Roll[];
}

export interface RestResult extends ItemRecovery {
  updateData: Changes;
  /** The actor as it was before the dialog. */
  clone: Actor;
}

export interface HitDieUpdates {
  actor: Changes;
  class: Changes;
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

export type Group = Actor & Stored & { readonly system: { members: { actor: Actor | null }[] } };

export function isCharacter(actor: Actor | null | undefined): actor is Character {
  return actor?.type === "character";
}

export function isGroup(actor: Actor | null | undefined): actor is Group {
  return actor?.type === "group";
}

function isItem5e(item: Item): item is Item5e {
  return "identifier" in item;
}

export function itemsOf(actor: Actor): Item5e[] {
  return actor.items.contents.filter(isItem5e);
}

/** What the module needs of the system and cannot find. */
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
