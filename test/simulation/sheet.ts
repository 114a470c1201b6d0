import { listIn } from "../../sandbox/common/apply.ts";
import type { Source } from "../../sandbox/common/data.ts";
import { getProperty } from "../../sandbox/common/objects.ts";
import { EXHAUSTION_ID } from "../../sandbox/dnd5e/exhaustion.ts";
import { worth } from "../../src/platform/purse.rules.ts";
import { FEATURES, FULL } from "./cast.ts";

// The numbers that a player watches, and what the rules of the game do to them. None of this is the module's code.

const MOST = {
  hitPoints: FULL.hitPoints,
  slots: FULL.slots,
  exhaustion: 6,
  copper: Infinity,
  hitDice: FULL.hitDice,
  sr: FULL.uses,
  lr: FULL.uses,
  day: FULL.uses,
};
/** Each is how many are left. */
export type Sheet = Record<keyof typeof MOST, number>;
export type Difference = Partial<Sheet>;

const FIELDS = Object.keys(MOST) as (keyof Sheet)[];
/** dnd5e 5.3 writes these after the others. */
const ON_ITEMS = FIELDS.slice(FIELDS.indexOf("hitDice"));

export function sheetOf(actor: Source): Sheet {
  const number = (source: Source | undefined, path: string) => Number(getProperty(source ?? {}, path) ?? 0);
  const items = listIn(actor, "items");
  const uses = (title: string) => FULL.uses - number(items.find(({ name }) => name === title), "system.uses.spent");
  const effect = listIn(actor, "effects").find(({ _id }) => _id === EXHAUSTION_ID);
  return {
    hitPoints: number(actor, "system.attributes.hp.value"),
    slots: number(actor, "system.spells.spell1.value"),
    exhaustion: number(effect, "system.level") || number(effect, "flags.dnd5e.exhaustionLevel"),
    copper: worth(getProperty(actor, "system.currency") ?? {}),
    hitDice: FULL.hitDice - number(items.find(({ type }) => type === "class"), "system.hd.spent"),
    sr: uses(FEATURES.sr),
    lr: uses(FEATURES.lr),
    day: uses(FEATURES.day),
  };
}

export function between(before: Sheet, after: Sheet): Difference {
  const changed = FIELDS.filter((field) => before[field] !== after[field]);
  return Object.fromEntries(changed.map((field) => [field, after[field] - before[field]]));
}

export function plus(sheet: Sheet, difference: Difference, sign = 1): Sheet {
  const sum = (field: keyof Sheet) => Math.min(MOST[field], Math.max(0, sheet[field] + sign * (difference[field] ?? 0)));
  return Object.fromEntries(FIELDS.map((field) => [field, sum(field)])) as Sheet;
}

export function sumOf(first: Difference, second: Difference): Difference {
  return Object.fromEntries(FIELDS.map((field) => [field, (first[field] ?? 0) + (second[field] ?? 0)]));
}

export type Part = "actor" | "items";

export function partOf(difference: Difference, part: Part): Difference {
  const fields = FIELDS.filter((field) => ON_ITEMS.includes(field) === (part === "items"));
  return Object.fromEntries(fields.map((field) => [field, difference[field] ?? 0]));
}

export interface Rest {
  length: "long" | "short" | "none";
  newDay: boolean;
  /** In copper. */
  paid: number;
}

/** All that a rest gives, as a difference that `plus` cuts down to what was missing. */
export function gainOf({ length, newDay, paid }: Rest): Difference {
  const { hitPoints, slots, hitDice, sr, lr, day } = MOST;
  return {
    copper: -paid,
    ...(newDay && { day }),
    ...(length !== "none" && { sr }),
    ...(length === "long" && { hitPoints, slots, hitDice, lr, exhaustion: -1 }),
  };
}
