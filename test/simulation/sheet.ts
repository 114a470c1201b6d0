// The numbers on a sheet, and what the game's rules say that a rest does to them. This uses none of the module's logic.
import { listIn } from "../../sandbox/common/apply.ts";
import type { Source } from "../../sandbox/common/data.ts";
import { getProperty } from "../../sandbox/common/objects.ts";
import { EXHAUSTION_ID } from "../../sandbox/dnd5e/exhaustion.ts";
import { lastStep, type Episode } from "../../src/engine/episode/episode.rules.ts";
import type { RecordEvent } from "../../src/engine/record/record.rules.ts";
import { HEALING_LIMIT } from "./other-modules.ts";
import { FEATURES, FULL, STORES, type Setup } from "./setup.ts";

const MOST = {
  hitPoints: FULL.hitPoints,
  slots: FULL.slots,
  hitDice: FULL.hitDice,
  sr: FULL.uses,
  lr: FULL.uses,
  day: FULL.uses,
  exhaustion: 6,
  copper: Infinity,
  rations: Infinity,
  pints: Infinity,
};
export type Sheet = Record<keyof typeof MOST, number>;
export type Difference = Partial<Sheet>;
export const FIELDS = Object.keys(MOST) as (keyof Sheet)[];

/** A waterskin holds this much, which is a day's water. */
export const PINTS_A_DAY = 4;
const COPPER_IN = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 };

const sheets = new WeakMap<Source, Sheet>();

export function sheetOf(actor: Source): Sheet {
  if (!sheets.has(actor)) sheets.set(actor, readSheet(actor));
  return sheets.get(actor) as Sheet;
}

function numberIn(source: Source | undefined, path: string): number {
  return Number(getProperty(source ?? {}, path) ?? 0);
}

function readSheet(actor: Source): Sheet {
  const items = listIn(actor, "items");
  const spent = (item: Source | undefined) => numberIn(item, "system.uses.spent");
  const usesOf = (title: string) => FULL.uses - spent(items.find(({ name }) => name === title));
  const quantity = (item: Source) => numberIn(item, "system.quantity");
  const sum = (identifier: string, amount: (item: Source) => number) =>
    items.reduce((all, item) => all + (getProperty(item, "system.identifier") === identifier ? amount(item) : 0), 0);
  const effect = listIn(actor, "effects").find(({ _id }) => _id === EXHAUSTION_ID);
  const characterClass = items.find(({ type }) => type === "class");
  const coins = Object.entries(COPPER_IN).map(([coin, worth]) => worth * numberIn(actor, `system.currency.${coin}`));
  return {
    hitPoints: numberIn(actor, "system.attributes.hp.value"),
    slots: numberIn(actor, "system.spells.spell1.value"),
    hitDice: FULL.hitDice - numberIn(characterClass, "system.hd.spent"),
    sr: usesOf(FEATURES.sr),
    lr: usesOf(FEATURES.lr),
    day: usesOf(FEATURES.day),
    exhaustion: numberIn(effect, "system.level") || numberIn(effect, "flags.dnd5e.exhaustionLevel"),
    copper: coins.reduce((all, copper) => all + copper),
    rations: sum("rations", quantity),
    pints: sum("water-pint", quantity) + sum("waterskin", (skin) => PINTS_A_DAY - spent(skin)),
  };
}

export function differenceBetween(before: Sheet, after: Sheet, fields = FIELDS): Difference {
  const changed = fields.filter((field) => before[field] !== after[field]);
  return Object.fromEntries(changed.map((field) => [field, after[field] - before[field]]));
}

/** Adds a difference, within each value's bounds. */
export function plus(sheet: Sheet, difference: Difference, sign = 1): Sheet {
  const sum = (field: keyof Sheet) =>
    Math.min(MOST[field], Math.max(0, sheet[field] + sign * (difference[field] ?? 0)));
  return Object.fromEntries(FIELDS.map((field) => [field, sum(field)])) as Sheet;
}

/** What an episode's meal takes from the group's items. */
export function takenFromGroup({ steps }: Episode): { rations: number; pints: number } {
  const { drawn = {} } = lastStep(steps, "meal") ?? {};
  return { rations: drawn[STORES.rations] ?? 0, pints: drawn[STORES.pints] ?? 0 };
}

/** How many days pass for a character in a rest. `events` are those of the write that has it. */
export function daysIn({ request, rest }: Episode, events: RecordEvent[]): number {
  const isCarriedDead = rest?.length === "none" && events.some(({ type }) => type === "finished");
  const isShort = ["sheet", "short"].includes(request.kind) && rest?.length !== "long";
  if (isShort || isCarriedDead) return 0;
  return "days" in request ? Number(request.days ?? 1) : 1;
}

/** All that a rest gives and takes, for `plus` to cut down to what the sheet has room for. */
export function effectOfRest(setup: Setup, episode: Episode, days: number, sheet: Sheet, actor: Source): Difference {
  const { rest, steps } = episode;
  const meal = lastStep(steps, "meal");
  const fromGroup = takenFromGroup(episode);
  const skin = listIn(actor, "items").find(({ name }) => name === "Waterskin");
  const isDeprived = meal ? Boolean(meal.food?.missed) || Boolean(meal.water?.missed) : hasDeprivation(actor);
  const limit = setup.otherModules.includes("limitsHealing") ? HEALING_LIMIT : FULL.hitPoints;
  const healedTo = limit - (lastStep(steps, "caughtUp")?.unhealed ?? 0);
  const hitPoints = Math.max(0, healedTo - sheet.hitPoints);
  return {
    copper: -(rest?.paid ?? 0),
    rations: fromGroup.rations - (meal?.food?.packed ?? 0),
    pints: meal?.refilled
      ? numberIn(skin, "system.uses.spent")
      : fromGroup.pints - PINTS_A_DAY * (meal?.water?.packed ?? 0),
    exhaustion: (meal?.exhaustion ?? 0) - Number(rest?.length === "long" && !isDeprived),
    ...(days > 0 && { day: MOST.day }),
    ...(rest?.length !== "none" && { sr: MOST.sr }),
    ...(rest?.length === "long" && { hitPoints, slots: MOST.slots, hitDice: MOST.hitDice, lr: MOST.lr }),
  };
}

function hasDeprivation(actor: Source): boolean {
  const statuses = listIn(actor, "effects").flatMap((effect) => (effect.statuses as string[] | undefined) ?? []);
  return statuses.includes("malnutrition") || statuses.includes("dehydration");
}
