import type { Update, Writes } from "./dnd5e";
import { EXHAUSTION_EFFECT, exhaustionIn, exhaustionOf } from "./exhaustion";
import { mergeInto } from "./flags";
import { MODULE_ID } from "./module";
import { attempt } from "./notices";
import { storedValue, withinLimit } from "./recovery";
import {
  COIN_PATHS,
  EXHAUSTION,
  isChanged,
  valuesDue,
  type Landed,
  type Precedence,
  type SheetChange,
} from "./recovery.rules";
import { writeRecovery, writesFor } from "./replay";
import { randomId } from "./users";

// Foundry cannot call a write back. But a tab hears of every write in the server's order, so when one of its own lands
// late it knows what that overwrote, and can set it right.

export interface Verdict {
  precedence: Precedence;
  /** Goes into the write that sets things right. */
  alongside?: Update;
}

export interface Guard {
  /** Starts the mark that the writes leave on each document. */
  label: string;
  /** All that the writes set, also where that seems to change nothing. */
  changes: SheetChange[];
  /** They are marked here, and any that have not been made are cancelled once the first is void. */
  writes: Writes;
  /** Asked as the write to the actor, or to an item, lands. */
  judge(part: "actor" | "item", fields: Landed[]): Verdict;
  /** Told what a write that was held up comes to: each field from the value that it found, to the one that is due. */
  onLate?: (changes: SheetChange[]) => void;
}

const MARK = `flags.${MODULE_ID}.rest`;
const ACTOR = "";

/** Whether a document's latest marked write was made under this label. */
export function bearsMark(document: Actor | Item | undefined, label: string): boolean {
  return document?.flags[MODULE_ID]?.rest?.split("/")[0] === label;
}

interface Watch {
  guard: Guard;
  mark: string;
  /** The fields that each write still on its way will settle, by item id. */
  pending: Map<string, Landed[]>;
}

const watches = new WeakMap<Actor, Watch[]>();
let listening = false;

/** Follows writes that are about to be made. */
export function guardWrite(actor: Actor, guard: Guard): void {
  const { writes, changes, label } = guard;
  const mark = `${label}/${randomId(4)}`;
  const pending = new Map<string, Landed[]>();
  if (Object.keys(writes.updateData).length > 0) {
    mergeInto(writes.updateData, { [MARK]: mark });
    pending.set(ACTOR, []);
  }
  const changing = new Set(changes.filter(isChanged).map(({ item }) => item));
  for (const update of writes.updateItems.filter(({ _id }) => changing.has(_id))) {
    update[MARK] = mark;
    pending.set(update._id, []);
  }
  for (const change of withWholePurse(actor, changes)) {
    const settledWith = pending.get(change.item ?? ACTOR) ?? pending.get(ACTOR);
    settledWith?.push({ ...change, found: storedValue(actor, change) });
  }

  if (pending.size > 0) watches.set(actor, [...(watches.get(actor) ?? []), { guard, mark, pending }]);
  if (!listening) listen();
}

/** A payment may have to be made again in other coins. */
function withWholePurse(actor: Actor, changes: SheetChange[]): SheetChange[] {
  const untouched = COIN_PATHS.filter((path) => !changes.some((change) => !change.item && change.path === path));
  if (untouched.length === COIN_PATHS.length) return changes;
  const unchanged = (path: string): SheetChange => {
    const value = storedValue(actor, { path });
    return { path, before: value, after: value };
  };
  return [...changes, ...untouched.map(unchanged)];
}

function listen(): void {
  listening = true;
  Hooks.on("updateActor", (actor: Actor, changes: object) => {
    if (!watches.has(actor)) return;
    heard(actor, actor, ACTOR);
    heardExhaustion(actor, exhaustionIn(changes));
  });
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ id, parent }: ActiveEffect) => {
      if (id === EXHAUSTION_EFFECT && parent instanceof Actor) heardExhaustion(parent, exhaustionOf(parent));
    });
  }
  Hooks.on("updateItem", (item: Item) => {
    if (item.parent && watches.has(item.parent)) heard(item.parent, item, item.id ?? "");
  });
}

function heard(actor: Actor, document: Actor | Item, part: string): void {
  const all = watches.get(actor) ?? [];
  const mark = document.flags[MODULE_ID]?.rest;
  const landed = all.find((watch) => watch.mark === mark && watch.pending.has(part));
  if (landed) settle(actor, landed, part);
  // An update of the actor can hold its items' too, but a batch of items is announced only once all have changed.
  for (const field of pendingFields(actor).filter(({ path }) => path !== EXHAUSTION)) {
    const isAnnounced = part === ACTOR ? !isLanding(actor, field, all) : field.item === part;
    if (isAnnounced) field.found = storedValue(actor, field);
  }

  // A tab's writes arrive in order, so one that a later one has overtaken has failed.
  const hasFailed = (watch: Watch): boolean =>
    landed !== undefined && all.indexOf(watch) < all.indexOf(landed) && watch.pending.has(ACTOR) && part === ACTOR;
  const left = all.filter((watch) => watch.pending.size > 0 && !hasFailed(watch));
  if (left.length > 0) watches.set(actor, left);
  else watches.delete(actor);
}

/** The level is whichever came last: a number that the effect is about to follow, or the effect itself. */
function heardExhaustion(actor: Actor, level: unknown): void {
  for (const field of pendingFields(actor)) if (field.path === EXHAUSTION) field.found = level ?? field.found;
}

function pendingFields(actor: Actor): Landed[] {
  return (watches.get(actor) ?? []).flatMap(({ pending }) => [...pending.values()].flat());
}

/** Whether an item already holds one of these writes, and its own hook is still to come. */
function isLanding(actor: Actor, { item }: SheetChange, all: Watch[]): boolean {
  const mark = item && actor.items.get(item)?.flags[MODULE_ID]?.rest;
  return all.some((watch) => watch.mark === mark && watch.pending.has(item ?? ACTOR));
}

function settle(actor: Actor, { guard, pending }: Watch, part: string): void {
  const fields = pending.get(part) ?? [];
  pending.delete(part);
  const { precedence, alongside } = guard.judge(part === ACTOR ? "actor" : "item", fields);
  if (precedence === "void") guard.writes.updateItems.length = guard.writes.deleteItems.length = 0;

  const due = valuesDue(fields, precedence);
  // What did not change meanwhile is as the writer meant it, and as dnd5e or another module has adjusted it.
  const isAtIssue =
    precedence === "void" || fields.some(({ found, before }) => isChanged({ path: "", before, after: found }));
  const changes = fields.map(({ item, path }, index) => {
    const change = { item, path, before: storedValue(actor, { item, path }), after: due[index] };
    return precedence === "void" ? change : withinLimit(actor, change);
  });
  if (isAtIssue)
    guard.onLate?.(changes.map((change, index) => ({ ...change, before: fields[index]?.found, late: true })));
  // Exhaustion that looks right is about to be moved by dnd5e.
  const wrong = changes.filter((change) => isChanged(change) || change.path === EXHAUSTION);
  if (isAtIssue) setRight(actor, wrong, alongside);
}

const corrections = new WeakMap<Actor, { changes: SheetChange[]; alongside: Update }>();

/** What one batch of writes got wrong is set right together, by a write that is guarded in its turn. */
function setRight(actor: Actor, changes: SheetChange[], alongside: Update = {}): void {
  const waiting = corrections.get(actor);
  corrections.set(actor, {
    changes: [...(waiting?.changes ?? []), ...changes],
    alongside: { ...waiting?.alongside, ...alongside },
  });
  if (waiting) return;
  attempt(async () => {
    await Promise.resolve();
    const correction = corrections.get(actor) ?? { changes, alongside };
    corrections.delete(actor);
    const exhaustion = correction.changes.findLast(({ path }) => path === EXHAUSTION);
    const others = correction.changes.filter(({ path }) => path !== EXHAUSTION);
    // The mark makes sure of a write, and by the time that is back, dnd5e's own to the effect has landed.
    await mend(actor, others, { ...correction.alongside, ...(exhaustion && { [MARK]: "" }) });
    if (exhaustion) await mend(actor, [{ ...exhaustion, before: exhaustionOf(actor) }].filter(isChanged));
  });
}

async function mend(actor: Actor, changes: SheetChange[], alongside: Update = {}): Promise<void> {
  const writes = writesFor(actor, changes);
  Object.assign(writes.updateData, alongside);
  guardWrite(actor, { label: "mended", changes, writes, judge: () => ({ precedence: "yields" }) });
  await writeRecovery(actor, writes);
}
