// What dnd5e stores, as far as the sandbox needs it. [dnd5e: data/actor; data/item; data/shared/uses-field]
import type { Pace } from "./units.ts";

export interface RollSettings {
  mode: -1 | 0 | 1;
  min: number | null;
  max: number | null;
  /** dnd5e 6 keeps a bonus here, and 5.3 under `bonuses`. */
  bonus?: string;
}

export interface AbilitySource {
  value: number;
  /** In saving throws. */
  proficient: number;
  bonuses?: { check: string };
  check: { roll: RollSettings };
}

export interface SkillSource {
  /** The multiple of the proficiency bonus. */
  value: number;
  ability: string;
  bonuses?: { check: string; passive: string };
  roll: RollSettings;
}

export type Purse = Record<"pp" | "gp" | "ep" | "sp" | "cp", number>;
export type Speeds<T = string> = Partial<Record<"walk" | "fly" | "swim" | "climb" | "burrow", T>>;

export interface HitPointsSource {
  value: number;
  max: number;
  temp: number | null;
  tempmax: number | null;
  /** An NPC's hit dice. */
  formula?: string;
}

/** Speeds are formulas. dnd5e 6 keeps them under `speeds`. */
export interface MovementSource extends Speeds {
  units: string;
  speeds?: Speeds;
}

/** A character, or an NPC. */
export interface CharacterSource {
  abilities: Record<string, AbilitySource>;
  skills: Record<string, SkillSource>;
  bonuses?: { abilities: { check: string; skill: string } };
  /** dnd5e 6: what applies to every check, and to every skill. */
  rolls?: { ability: { check: RollSettings; skill: RollSettings } };
  attributes: {
    ac: { calc: string; flat: number | null };
    hp: HitPointsSource;
    /** An NPC's. A character's are in their classes. */
    hd?: { spent: number };
    death: { success: number; failure: number };
    /** Only a note of the level, which is that of the actor's effect. */
    exhaustion: number;
    init: { bonus?: string; roll: RollSettings };
    movement: MovementSource;
  };
  details?: { cr?: number | null };
  spells: Record<string, { value: number; override: number }>;
  currency: Purse;
}

export type Ways<T> = Record<"land" | "water" | "air", T>;

export interface TravelSource {
  /** A vehicle has none. */
  pace?: Pace;
  /** A day's, as formulas. */
  paces: Ways<string>;
  /** An hour's, as formulas. */
  speeds: Ways<string>;
  /** The hours of travel in a day. */
  time: number;
  units: string;
}

export interface GroupSource {
  members: { actor: string }[];
  primaryVehicle: string | null;
  attributes: { travel: TravelSource };
  currency: Purse;
}

export interface VehicleSource {
  attributes: { ac: { flat: number | null }; hp: HitPointsSource; movement: MovementSource; travel: TravelSource };
  details: { type: string };
  currency: Purse;
}

export interface Recovery {
  period: string;
  type: "recoverAll" | "loseAll" | "formula";
  formula?: string;
}

export interface UsesSource {
  max: string;
  spent: number;
  recovery: Recovery[];
  autoDestroy?: boolean;
}

export interface ActivitySource {
  _id: string;
  type: string;
  activation?: { type: string };
  uses?: UsesSource;
  visibility?: { requireAttunement?: boolean };
  flags?: { dnd5e?: { dependentOn?: string } };
}

/** Imported items can lack any of this. */
export interface ItemSystemSource {
  identifier?: string;
  source?: { rules: string };
  type?: { value: string; subtype?: string };
  quantity?: number;
  container?: string | null;
  identified?: boolean;
  unidentified?: { name?: string };
  attuned?: boolean;
  properties?: string[];
  levels?: number;
  hd?: { denomination: string; spent: number };
  uses?: UsesSource;
  activities?: Record<string, ActivitySource>;
}
