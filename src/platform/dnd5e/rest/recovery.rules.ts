import * as v from "valibot";
import { COINS, inCoins, pay, worth, type Purse } from "../purse.rules";
import { optionalBoolean, sameValue, text } from "../../schema.rules";

export const restLength = v.picklist(["long", "short"]);
export type RestLength = v.InferOutput<typeof restLength>;

/** The paths that a stored recovery may write: system data, other modules' flags, and of ours only an item's `used`. */
export const TRACKED_PATH = /^(system\.|flags\.(?!make-camp(?!\.used$)))/;
export const HIT_POINTS = "system.attributes.hp.value";
export const EXHAUSTION = "system.attributes.exhaustion";
export const HIT_DICE = "system.hd.spent";
const BEAST_HIT_DICE = "system.attributes.hd.spent";
export const QUANTITY = "system.quantity";
export const COIN_PATHS = COINS.map((coin) => `system.currency.${coin}`);

/** One value that a rest changed, on the actor or on one of its items. */
export const sheetChange = v.object({
  item: v.optional(text),
  path: v.pipe(text, v.regex(TRACKED_PATH)),
  before: v.unknown(),
  after: v.unknown(),
  /** Its write was held up, and found another value than the one that is on record. */
  late: optionalBoolean,
  /** It is an item's, and lands in the write to the actor. */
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

export function isChanged({ before, after }: SheetChange): boolean {
  return !sameValue(before, after);
}

export function reversed(change: SheetChange): SheetChange {
  return { ...change, before: change.after, after: change.before };
}

/** Two parts of one rest as a whole: each value's first `before`, and its last `after`. One in another form starts afresh. */
export function combined(first: Recovery | undefined, second: Recovery): Recovery {
  if (first?.actor !== second.actor) return second;
  const changes = new Map(first.changes.map((change) => [keyOf(change), change]));
  for (const change of second.changes) {
    const earlier = change.late ? undefined : changes.get(keyOf(change));
    if (!earlier?.late) changes.set(keyOf(change), { ...(earlier ?? change), after: change.after });
  }
  const deleted = [...first.deleted, ...beyond(first, second).deleted];
  return { actor: second.actor, changes: [...changes.values()], deleted };
}

/** A part of a rest, with whatever else has moved its values before the next part counted as having come first. */
export function rebased(first: Recovery, next: Recovery): Recovery {
  const found = new Map(next.changes.map((change) => [keyOf(change), change.before]));
  const changes = first.changes.map((change) => {
    const between = { ...change, before: change.after, after: found.get(keyOf(change)) ?? change.after };
    return { ...change, before: shiftedBy(between, change.before) };
  });
  return { ...first, changes };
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

/**
 * How a write that was held up combines with what happened meanwhile. "prevails": its values stand. "adds": its
 * differences are added. "void": it is taken back. Coins, quantities and exhaustion take the difference unless it is void.
 */
export type Precedence = "prevails" | "adds" | "void";

const COUNT = /\.(value|temp|spent|quantity|used|exhaustion|currency\.\w+)$/;
const STOCK = /^system\.(attributes\.exhaustion|quantity)$/;

/** What is left of a change that has yet to be made, once a rest has given back all that it can. */
export function leftAfterRefill(change: SheetChange): SheetChange {
  const { path, before, after } = change;
  // The rest found no level of exhaustion to take, and so takes one of these.
  if (path === EXHAUSTION && before === 0) return { ...change, after: Math.max(0, Number(after) - 1) };
  const isFilled = !STOCK.test(path) && !COIN_PATHS.includes(path) && path.startsWith("system.");
  return isFilled ? { ...change, after: before } : change;
}

/** The value that each field should have, had the write been planned at the moment that it landed. */
export function valuesDue(landed: readonly Landed[], precedence: Precedence): unknown[] {
  const purse = purseDue(landed);
  return landed.map(({ item, path, before, after, found }) => {
    if (precedence === "void") return found;
    const coin = item ? undefined : COINS[COIN_PATHS.indexOf(path)];
    if (coin) return purse[coin];
    const change = { item, path, before, after };
    return precedence === "adds" || STOCK.test(path) ? movedBy(change, found) : after;
  });
}

/** A value with a change's difference made to it. Anything but a number stays, once someone else has changed it. */
export function shiftedBy({ before, after }: SheetChange, value: unknown): unknown {
  if (sameValue(value, before)) return after;
  const areNumbers = typeof value === "number" && typeof before === "number" && typeof after === "number";
  return areNumbers ? value + after - before : value;
}

/** As `shiftedBy`, for a value that goes on a sheet, where no count is below zero. */
export function movedBy(change: SheetChange, value: unknown): unknown {
  const shifted = shiftedBy(change, value);
  return typeof shifted === "number" && COUNT.test(change.path) ? Math.max(0, shifted) : shifted;
}

/** A hit die that lands after another, or on other healing, could be wasted. */
export function isCrossedDie({ path, before, found }: Landed): boolean {
  return [HIT_POINTS, HIT_DICE, BEAST_HIT_DICE].includes(path) && Number(found) > Number(before);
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
