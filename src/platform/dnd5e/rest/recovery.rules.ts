import * as v from "valibot";
import { COINS, inCoins, pay, worth, type Purse } from "../purse.rules";
import { optionalBoolean, sameValue, text } from "../../schema.rules";

export const restLength = v.picklist(["long", "short"]);
export type RestLength = v.InferOutput<typeof restLength>;

/** The paths that a stored recovery may write: system data, other modules' flags, and of ours only an item's `used`. */
export const TRACKED_PATH = /^(system\.|flags\.(?!make-camp(?!\.used$)))/;
export const HIT_POINTS = "system.attributes.hp.value";
export const EXHAUSTION = "system.attributes.exhaustion";
export const DEADLY_EXHAUSTION = 6;
export const HIT_DICE = "system.hd.spent";
export const QUANTITY = "system.quantity";
export const COIN_PATHS = COINS.map((coin) => `system.currency.${coin}`);

/** One value that a rest changed, on the actor or on one of its items. */
export const sheetChange = v.object({
  item: v.optional(text),
  path: v.pipe(text, v.regex(TRACKED_PATH)),
  before: v.unknown(),
  after: v.unknown(),
  /** The change is to an item, and is part of the write to the actor. */
  withActor: optionalBoolean,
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

export function hitPointsChangeIn(recovery: Recovery | undefined): SheetChange | undefined {
  return recovery?.changes.find(({ item, path }) => !item && path === HIT_POINTS);
}

export function isChanged({ before, after }: SheetChange): boolean {
  return !sameValue(before, after);
}

export function reversed(change: SheetChange): SheetChange {
  return { ...change, before: change.after, after: change.before };
}

/** Joins two parts of one rest: each value's first `before` and its last `after`. A part on another actor replaces the first. */
export function combined(first: Recovery | undefined, second: Recovery): Recovery {
  if (first?.actor !== second.actor) return second;
  const changes = new Map(first.changes.map((change) => [keyOf(change), change]));
  for (const change of second.changes) {
    changes.set(keyOf(change), { ...(changes.get(keyOf(change)) ?? change), after: change.after });
  }
  const deleted = [...first.deleted, ...additionsTo(first, second).deleted];
  return { actor: second.actor, changes: [...changes.values()], deleted };
}

/** Moves the `before` values of `first` by what changed between it and `next`, so that damage between two hit dice is not undone. */
export function rebased(first: Recovery, next: Recovery): Recovery {
  const found = new Map(next.changes.map((change) => [keyOf(change), change.before]));
  const changes = first.changes.map((change) => {
    const between = { ...change, before: change.after, after: found.get(keyOf(change)) ?? change.after };
    return { ...change, before: withDifference(between, change.before) };
  });
  return { ...first, changes };
}

/** The changes and deletions of `actual` that `known` does not have. */
export function additionsTo(known: Recovery | undefined, actual: Recovery): Recovery {
  const expected = new Map(known?.changes.map((change) => [keyOf(change), change.after]));
  const isNew = (change: SheetChange): boolean =>
    expected.has(keyOf(change)) ? !sameValue(expected.get(keyOf(change)), change.after) : isChanged(change);
  return {
    actor: actual.actor,
    changes: actual.changes.filter(isNew),
    deleted: actual.deleted.filter(
      ({ item, id }) => !known?.deleted.some((other) => other.id === id && other.item === item),
    ),
  };
}

export function isCoin({ item, path }: SheetField): boolean {
  return !item && COIN_PATHS.includes(path);
}

/** Adds a change's difference to a value. An empty box counts as 0. Anything else that was changed since stays as it is. */
function withDifference({ before, after }: SheetChange, value: unknown): unknown {
  if (sameValue(value, before)) return after;
  const [now, from, to] = [value ?? 0, before ?? 0, after ?? 0];
  const areNumbers = typeof now === "number" && typeof from === "number" && typeof to === "number";
  return areNumbers ? now + to - from : value;
}

const COUNT = /\.(value|temp|spent|quantity|used|exhaustion|success|failure)$/;

/**
 * Applies each change's difference to the value that `valueOf` gives, in place of the change's own `before`. No count
 * goes below 0. If any coin is among the changes, all five must be.
 */
export function appliedTo(changes: readonly SheetChange[], valueOf: (field: SheetField) => unknown): SheetChange[] {
  const purse = purseAfter(changes.filter(isCoin), valueOf);
  return changes.map((change) => {
    const before = valueOf(change);
    const coin = isCoin(change) && COINS[COIN_PATHS.indexOf(change.path)];
    const after = coin ? purse[coin] : withDifference(change, before);
    return {
      ...change,
      before,
      after: typeof after === "number" && COUNT.test(change.path) ? Math.max(0, after) : after,
    };
  });
}

function purseAfter(changes: SheetChange[], valueOf: (field: SheetField) => unknown): Purse {
  const purse = (count: (change: SheetChange) => number): Purse =>
    Object.fromEntries(
      COINS.map((coin, index) => {
        const change = changes.find(({ path }) => path === COIN_PATHS[index]);
        return [coin, change ? count(change) : 0];
      }),
    ) as Purse;

  const coinByCoin = purse((change) => Number(withDifference(change, valueOf(change))));
  if (Object.values(coinByCoin).every((count) => count >= 0)) return coinByCoin;
  // The coins to be taken have been spent, so the same sum is taken in other coins.
  const held = purse((change) => Number(valueOf(change)));
  const gain = worth(coinByCoin) - worth(held);
  for (const [coin, count] of inCoins(Math.max(0, gain))) held[coin] += count;
  return pay(held, Math.max(0, -gain)) ?? purse(() => 0);
}
