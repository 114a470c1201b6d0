import { listIn } from "../../sandbox/common/apply.ts";
import type { Source } from "../../sandbox/common/data.ts";
import { getProperty } from "../../sandbox/common/objects.ts";
import { EXHAUSTION_ID } from "../../sandbox/dnd5e/exhaustion.ts";
import { lastStep, type Episode } from "../../src/engine/episode/episode.rules.ts";
import type { Meal } from "../../src/features/provisions/provisions.rules.ts";
import { worth } from "../../src/platform/dnd5e/purse.rules.ts";
import { FEATURES, FULL, STORES } from "./cast.ts";

// The numbers that a player watches, and what the rules of the game do to them. None of this is the module's code.

const MOST = {
  hitPoints: FULL.hitPoints,
  slots: FULL.slots,
  exhaustion: 6,
  copper: Infinity,
  rations: Infinity,
  pints: Infinity,
  hitDice: FULL.hitDice,
  sr: FULL.uses,
  lr: FULL.uses,
  day: FULL.uses,
};
/** Eating what is not there leaves a debt, which no real sheet can match. */
const LEAST: Difference = { rations: -Infinity, pints: -Infinity };
/** Each is how many are left. */
export type Sheet = Record<keyof typeof MOST, number>;
export type Difference = Partial<Sheet>;

export const FIELDS = Object.keys(MOST) as (keyof Sheet)[];
/** What can take a write of its own, apart from the actor's. */
const WRITTEN_APART: Partial<Record<keyof Sheet, Part>> = {
  rations: "pack",
  pints: "skins",
  exhaustion: "effect",
  hitDice: "items",
  sr: "items",
  lr: "items",
  day: "items",
};
export const SKIN = 4;

export function sheetOf(actor: Source): Sheet {
  const number = (source: Source | undefined, path: string) => Number(getProperty(source ?? {}, path) ?? 0);
  const items = listIn(actor, "items");
  const uses = (title: string) =>
    FULL.uses -
    number(
      items.find(({ name }) => name === title),
      "system.uses.spent",
    );
  const sum = (identifier: string, amount: (item: Source) => number) =>
    items.reduce((all, item) => all + (getProperty(item, "system.identifier") === identifier ? amount(item) : 0), 0);
  const quantity = (item: Source) => number(item, "system.quantity");
  const effect = listIn(actor, "effects").find(({ _id }) => _id === EXHAUSTION_ID);
  return {
    hitPoints: number(actor, "system.attributes.hp.value"),
    slots: number(actor, "system.spells.spell1.value"),
    exhaustion: number(effect, "system.level") || number(effect, "flags.dnd5e.exhaustionLevel"),
    copper: worth(getProperty(actor, "system.currency") ?? {}),
    rations: sum("rations", quantity),
    pints: sum("water-pint", quantity) + sum("waterskin", (skin) => SKIN - number(skin, "system.uses.spent")),
    hitDice:
      FULL.hitDice -
      number(
        items.find(({ type }) => type === "class"),
        "system.hd.spent",
      ) -
      number(actor, "system.attributes.hd.spent"),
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
  const sum = (field: keyof Sheet) =>
    Math.min(MOST[field], Math.max(LEAST[field] ?? 0, sheet[field] + sign * (difference[field] ?? 0)));
  return Object.fromEntries(FIELDS.map((field) => [field, sum(field)])) as Sheet;
}

export function sumOf(first: Difference, second: Difference): Difference {
  return Object.fromEntries(FIELDS.map((field) => [field, (first[field] ?? 0) + (second[field] ?? 0)]));
}

/** A gain without what the sheet had no room for. */
export function wantedOf(sheet: Sheet, gain: Difference): Difference {
  const wanted = Object.keys(between(sheet, plus(sheet, gain))) as (keyof Sheet)[];
  return Object.fromEntries(wanted.map((field) => [field, gain[field]]));
}

export function only(difference: Difference, fields: string[]): Difference {
  return Object.fromEntries(Object.entries(difference).filter(([field]) => fields.includes(field)));
}

export const PARTS = ["actor", "pack", "skins", "effect", "items"] as const;
export type Part = (typeof PARTS)[number];

export function partOf(difference: Difference, part: Part): Difference {
  const fields = FIELDS.filter((field) => (WRITTEN_APART[field] ?? "actor") === part);
  return Object.fromEntries(fields.map((field) => [field, difference[field] ?? 0]));
}

/** What a meal takes from the group's stores. */
export function drawnBy(meal: Meal | undefined): Difference {
  return { rations: -(meal?.drawn?.[STORES.rations] ?? 0), pints: -(meal?.drawn?.[STORES.pints] ?? 0) };
}

/**
 * All that an episode's rest gives and takes, as a difference that `plus` cuts down to what was missing.
 * `actor` is as its player saw it.
 */
export function gainOf({ request, rest, steps }: Episode, actor: Source): Difference {
  const { hitPoints, slots, hitDice, sr, lr, day } = MOST;
  const isLong = rest?.length === "long";
  const meal = lastStep(steps, "meal");
  const { food, water } = meal ?? {};
  const drawn = drawnBy(meal);
  const isDeprived = meal
    ? Boolean(food?.missed) || Boolean(water?.missed)
    : listIn(actor, "effects").some(isDeprivation);
  const skin = listIn(actor, "items").find(({ name }) => name === "Waterskin");
  return {
    copper: -(rest?.paid ?? 0),
    rations: -(food?.packed ?? 0) - (drawn.rations ?? 0),
    pints: meal?.refilled
      ? Number(getProperty(skin ?? {}, "system.uses.spent") ?? 0)
      : -SKIN * (water?.packed ?? 0) - (drawn.pints ?? 0),
    exhaustion: (meal?.exhaustion ?? 0) - Number(isLong && !isDeprived),
    ...((isLong || (request.kind !== "sheet" && request.kind !== "short")) && { day }),
    ...(rest?.length !== "none" && { sr }),
    ...(isLong && { hitPoints, slots, hitDice, lr }),
  };
}

function isDeprivation({ statuses }: Source): boolean {
  return ["malnutrition", "dehydration"].some((status) => (statuses as string[] | undefined)?.includes(status));
}
