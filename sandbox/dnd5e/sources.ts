// What dnd5e stores, as far as the sandbox needs it. [dnd5e: data/actor/templates; data/item; data/shared/uses-field]

export interface RollSettings {
  mode: -1 | 0 | 1;
  min: number | null;
  max: number | null;
  /** dnd5e 6 keeps a bonus here, and 5.3 under `bonuses`. */
  bonus?: string;
}

export interface AbilitySource {
  value: number;
  bonuses?: { check: string };
  check: { roll: RollSettings };
}

export interface SkillSource {
  /** The multiple of the proficiency bonus. */
  value: number;
  ability: string;
  bonuses?: { check: string };
  roll: RollSettings;
}

export type Purse = Record<"pp" | "gp" | "ep" | "sp" | "cp", number>;

export interface CharacterSource {
  abilities: Record<string, AbilitySource>;
  skills: Record<string, SkillSource>;
  bonuses?: { abilities: { check: string; skill: string } };
  /** dnd5e 6: what applies to every check, and to every skill. */
  rolls?: { ability: { check: RollSettings; skill: RollSettings } };
  attributes: {
    hp: { value: number; max: number; temp: number | null; tempmax: number | null };
    exhaustion: number;
    /** Speeds are formulas. dnd5e 6 keeps them under `speeds`. */
    movement: { units: string; walk?: string; speeds?: { walk: string } };
  };
  spells: Record<string, { value: number; override: number }>;
  currency: Purse;
}

export interface GroupSource {
  members: { actor: string }[];
  currency: Purse;
}

export interface Recovery {
  period: string;
  type: "recoverAll" | "loseAll" | "formula";
  formula?: string;
}

/** Imported items can lack any of this. */
export interface ItemSystemSource {
  identifier?: string;
  quantity?: number;
  container?: string | null;
  levels?: number;
  hd?: { denomination: string; spent: number };
  uses?: { max: string; spent: number; recovery: Recovery[]; autoDestroy?: boolean };
}
