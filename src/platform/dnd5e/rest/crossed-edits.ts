import { attempt } from "../../foundry/notices";
import { storedValue, withWholePurse } from "./recovery";
import { appliedTo, isChanged, isCoin, keyOf, type SheetChange } from "./recovery.rules";
import { singleWriteFor, writeToSheet } from "./sheet-writes";

// Foundry writes whole values, so taking 2 gp from a purse of 5 erases a gift that reaches the server just before.
// A tab hears of writes in the server's order, so it hears of that gift before its own write is answered, and restores it.

interface PendingWrite {
  changes: SheetChange[];
  /** The latest value of each field that this tab has heard of, by key. */
  heard: Map<string, unknown>;
  isCounted(): boolean;
}

const pendingWrites = new WeakMap<Actor, PendingWrite>();

/**
 * Watches the coins and the carried items in this tab's next rest write to an actor. `isCounted` is asked once that write
 * has landed. If it is false, the write was a duplicate, and the other user's values are restored with nothing taken.
 */
export function keepCrossedEdits(actor: Actor, all: SheetChange[], isCounted: () => boolean): void {
  const taken = all.filter((change) => isChanged(change) && (isCoin(change) || change.withActor));
  const changes = withWholePurse(actor, taken);
  const heard = new Map(changes.map((change) => [keyOf(change), change.before]));
  pendingWrites.set(actor, { changes, heard, isCounted });
}

export function watchCrossedEdits(): void {
  Hooks.on("updateActor", (actor: Actor, _changes: object, options: object, userId: string) => {
    if (userId === game.user.id && "isRest" in options) restoreEdits(actor);
    else noteValues(actor);
  });
  Hooks.on("updateItem", ({ parent }: Item) => {
    if (parent) noteValues(parent);
  });
}

function noteValues(actor: Actor): void {
  const pending = pendingWrites.get(actor);
  for (const change of pending?.changes ?? []) pending?.heard.set(keyOf(change), storedValue(actor, change));
}

function restoreEdits(actor: Actor): void {
  const pending = pendingWrites.get(actor);
  pendingWrites.delete(actor);
  if (!pending) return;
  const edits = pending.changes.map((change) => ({ ...change, after: pending.heard.get(keyOf(change)) }));
  if (!edits.some(isChanged)) return;
  const due = pending.isCounted() ? appliedTo(pending.changes, (field) => pending.heard.get(keyOf(field))) : edits;
  const changes = due
    .map((change) => ({ ...change, before: storedValue(actor, change) }))
    .filter((change) => isChanged(change) && (!change.item || actor.items.has(change.item)));
  attempt(() => writeToSheet(actor, singleWriteFor(actor, changes)));
}
