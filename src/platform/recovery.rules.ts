import * as v from "valibot";
import { COINS, inCoins, pay, worth, type Purse } from "./purse.rules";
import { sameValue, text } from "./schema.rules";

export const restLength = v.picklist(["long", "short"]);
export type RestLength = v.InferOutput<typeof restLength>;

/** Nothing else on a sheet is ever written from stored data. Of the module's flags, only an item's `used` is. */
export const TRACKED_PATH = /^(system\.|flags\.(?!make-camp(?!\.used$)))/;
export const HIT_POINTS = "system.attributes.hp.value";
export const EXHAUSTION = "system.attributes.exhaustion";
export const HIT_DICE = "system.hd.spent";
export const COIN_PATHS = COINS.map((coin) => `system.currency.${coin}`);

/** One value that a rest changed, on the actor or on one of its items. */
export const sheetChange = v.object({
  item: v.optional(text),
  path: v.pipe(text, v.regex(TRACKED_PATH)),
  before: v.unknown(),
  after: v.unknown(),
});
export type SheetChange = v.InferOutput<typeof sheetChange>;
export type SheetField = Pick<SheetChange, "item" | "path">;

/** `json` is text, because Foundry would expand the dotted keys of an object. */
const deletion = v.object({
  type: v.picklist(["Item", "ActiveEffect", "Activity"]),
  /** The item that it was a part of. */
  item: v.optional(text),
  id: text,
  name: text,
  json: text,
});
export type Deletion = v.InferOutput<typeof deletion>;

/** What a rest does to a sheet: enough to finish it after a reload, and to undo it. */
export const recovery = v.object({ actor: text, changes: v.array(sheetChange), deleted: v.array(deletion) });
export type Recovery = v.InferOutput<typeof recovery>;

export function keyOf({ item = "", path }: SheetField): string {
  return `${item}/${path}`;
}

export function isChanged({ before, after }: SheetChange): boolean {
  return !sameValue(before, after);
}

export function reversed(change: SheetChange): SheetChange {
  return { ...change, before: change.after, after: change.before };
}

/** Two parts of one rest as a whole: each value's first `before`, and its last `after`. */
export function combined(first: Recovery | undefined, second: Recovery): Recovery {
  if (!first) return second;
  const changes = new Map(first.changes.map((change) => [keyOf(change), change]));
  for (const change of second.changes) {
    changes.set(keyOf(change), { ...(changes.get(keyOf(change)) ?? change), after: change.after });
  }
  const deleted = [...first.deleted, ...beyond(first, second).deleted];
  return { actor: second.actor, changes: [...changes.values()], deleted };
}

/** What `actual` would add to `known`. */
export function beyond(known: Recovery | undefined, actual: Recovery): Recovery {
  const expected = new Map(known?.changes.map((change) => [keyOf(change), change.after]));
  const isNews = (change: SheetChange): boolean =>
    expected.has(keyOf(change)) ? !sameValue(expected.get(keyOf(change)), change.after) : isChanged(change);
  return {
    actor: actual.actor,
    changes: actual.changes.filter(isNews),
    deleted: actual.deleted.filter(
      ({ item, id }) => !known?.deleted.some((other) => other.id === id && other.item === item),
    ),
  };
}

/** A change that has landed, with the value that it found there. That differs from `before` if it was held up. */
export interface Landed extends SheetChange {
  found: unknown;
}

/** How a write that was held up combines with what happened meanwhile. Stocks always take its difference. */
export type Precedence = "prevails" | "yields" | "adds" | "void";

const STOCK = /^system\.(attributes\.exhaustion|quantity)$/;

/** The value that each field should have, had the write been planned at the moment that it landed. */
export function valuesDue(landed: readonly Landed[], precedence: Precedence): unknown[] {
  const purse = purseDue(landed);
  return landed.map(({ item, path, before, after, found }) => {
    if (precedence === "void") return found;
    const coin = item ? undefined : COINS[COIN_PATHS.indexOf(path)];
    if (coin) return purse[coin];
    if (sameValue(found, before)) return after;
    if (precedence === "adds" || STOCK.test(path)) return Math.max(0, Number(found) + Number(after) - Number(before));
    return precedence === "prevails" ? after : found;
  });
}

function purseDue(landed: readonly Landed[]): Purse {
  const changeOf = (index: number): Landed | undefined =>
    landed.find(({ item, path }) => !item && path === COIN_PATHS[index]);
  const purse = (count: (change: Landed) => unknown): Purse =>
    Object.fromEntries(
      COINS.map((coin, index) => {
        const change = changeOf(index);
        return [coin, change ? Number(count(change)) : 0];
      }),
    ) as Purse;

  const coinByCoin = purse(({ found, before, after }) => Number(found) + Number(after) - Number(before));
  if (Object.values(coinByCoin).every((count) => count >= 0)) return coinByCoin;
  // The coins that it meant to take are gone, so others stand in for them.
  const found = purse(({ found }) => found);
  const gain = worth(coinByCoin) - worth(found);
  for (const [coin, count] of inCoins(Math.max(0, gain))) found[coin] += count;
  return pay(found, Math.max(0, -gain)) ?? purse(() => 0);
}
