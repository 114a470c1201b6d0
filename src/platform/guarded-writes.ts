import type { Update, Writes } from "./dnd5e/documents";
import { exhaustionIn, exhaustionOf, onEffectMoved } from "./dnd5e/exhaustion";
import { mergeInto } from "./foundry/flags";
import { bearsMark, MARK, markOn, newMark } from "./marks";
import { storedValue, withWholePurse } from "./dnd5e/rest/recovery";
import {
  EXHAUSTION,
  isChanged,
  type Landed,
  type Precedence,
  type SheetChange,
  type SheetField,
} from "./dnd5e/rest/recovery.rules";

// Follows this tab's writes to a sheet until they land, and keeps track of the values that each will find there.

export interface Landing {
  part: "actor" | "item";
  fields: Landed[];
  /** Another tab's write under the same label got to this document first. */
  isSecond: boolean;
}

export interface Verdict {
  precedence: Precedence;
  /** Goes into the write that sets things right. */
  alongside?: Update;
  /** Whether another rest has refilled a field since, so that it must not be put back after all. */
  isRefilled?: (field: SheetField) => boolean;
}

export interface Guard {
  /** Names the work, and starts the mark that the writes leave on each document. */
  label: string;
  /** All that the writes set, also where that seems to change nothing. */
  changes: SheetChange[];
  /** `guardWrite` adds its mark to these, and cancels those not yet made if the first turns out void. */
  writes: Writes;
  /** Asked as the write to the actor, or to an item, lands. */
  judge(landing: Landing): Verdict;
  /**
   * Told what a write that was held up comes to: each field from the value that it found, to the one that is due.
   * What it returns goes into the write that sets things right.
   */
  onLate?: ((changes: SheetChange[]) => Update | undefined) | undefined;
}

const ACTOR = "";

interface Watch {
  guard: Guard;
  mark: string;
  /** The writes that are still on their way, by item id, with the fields that each will settle. */
  pending: Map<string, Landing & { markFound: string | undefined }>;
}

const watches = new WeakMap<Actor, Watch[]>();

/** Follows writes that are about to be made. */
export function guardWrite(actor: Actor, guard: Guard): void {
  const { writes, changes, label } = guard;
  const mark = newMark(label);
  const pending: Watch["pending"] = new Map();
  const expect = (id: string): unknown => {
    const markFound = markOn(id === ACTOR ? actor : actor.items.get(id));
    return pending.set(id, { part: id === ACTOR ? "actor" : "item", fields: [], isSecond: false, markFound });
  };
  if (Object.keys(writes.updateData).length > 0) {
    mergeInto(writes.updateData, { [MARK]: mark });
    expect(ACTOR);
  }
  const changing = new Set(changes.filter(isChanged).map(({ item }) => item));
  for (const update of writes.updateItems.filter(({ _id }) => changing.has(_id))) {
    update[MARK] = mark;
    expect(update._id);
  }
  for (const change of withWholePurse(actor, changes)) {
    const settledWith = pending.get(change.item ?? ACTOR) ?? pending.get(ACTOR);
    const found = change.path === EXHAUSTION ? change.before : storedValue(actor, change);
    settledWith?.fields.push({ ...change, found });
  }
  if (pending.size > 0) watches.set(actor, [...(watches.get(actor) ?? []), { guard, mark, pending }]);
}

/** Tells of each guarded write as it lands on a document, with the changes that it has made there. */
export function watchWrites(onLanding: (actor: Actor, guard: Guard, landing: Landing, changes: object) => void): void {
  Hooks.on("updateActor", (actor: Actor, changes: object) => {
    if (!watches.has(actor)) return;
    heard(actor, actor, ACTOR, (guard, landing) => {
      onLanding(actor, guard, landing, changes);
    });
    heardExhaustion(actor, exhaustionIn(changes));
  });
  Hooks.on("updateItem", (item: Item, changes: object) => {
    const actor = item.parent;
    if (!actor || !watches.has(actor)) return;
    heard(actor, item, item.id ?? "", (guard, landing) => {
      onLanding(actor, guard, landing, changes);
    });
  });
  onEffectMoved((actor, mark) => {
    if (!mark) heardExhaustion(actor, exhaustionOf(actor));
  });
}

function heard(
  actor: Actor,
  document: Actor | Item,
  id: string,
  onLanding: (guard: Guard, landing: Landing) => void,
): void {
  const all = watches.get(actor) ?? [];
  const mark = markOn(document);
  const landed = all.find((watch) => watch.mark === mark && watch.pending.has(id));
  const own = landed?.pending.get(id);
  landed?.pending.delete(id);
  if (landed && own) onLanding(landed.guard, own);
  for (const { guard, pending } of all) {
    const landing = pending.get(id);
    if (landing && mark !== landing.markFound && bearsMark(document, guard.label)) landing.isSecond = true;
  }
  // An update of the actor can hold its items' too, but a batch of items is announced only once all have changed.
  for (const field of pendingFields(actor).filter(({ path }) => path !== EXHAUSTION)) {
    const isAnnounced = id === ACTOR ? !isLanding(actor, field, all) : field.item === id;
    if (isAnnounced) field.found = storedValue(actor, field);
  }

  // A tab's writes arrive in order, so one that a later one has overtaken has failed.
  const hasFailed = (watch: Watch): boolean =>
    landed !== undefined && all.indexOf(watch) < all.indexOf(landed) && watch.pending.has(ACTOR) && id === ACTOR;
  const left = all.filter((watch) => watch.pending.size > 0 && !hasFailed(watch));
  if (left.length > 0) watches.set(actor, left);
  else watches.delete(actor);
}

/** The level is whichever came last: a number that the effect is about to follow, or the effect itself. */
function heardExhaustion(actor: Actor, level: unknown): void {
  for (const field of pendingFields(actor)) if (field.path === EXHAUSTION) field.found = level ?? field.found;
}

function pendingFields(actor: Actor): Landed[] {
  return (watches.get(actor) ?? []).flatMap(({ pending }) => [...pending.values()].flatMap(({ fields }) => fields));
}

/** Whether an item already holds one of these writes, and its own hook is still to come. */
function isLanding(actor: Actor, { item }: SheetChange, all: Watch[]): boolean {
  const mark = item && markOn(actor.items.get(item));
  return all.some((watch) => watch.mark === mark && watch.pending.has(item ?? ACTOR));
}
