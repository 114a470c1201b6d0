import type { Update, Writes } from "./dnd5e";
import { EXHAUSTION_EFFECT, exhaustionIn, exhaustionOf } from "./exhaustion";
import { mergeInto } from "./flags";
import { MODULE_ID } from "./module";
import { attempt, report } from "./notices";
import { stillDue, storedValue, withinLimit } from "./recovery";
import {
  COIN_PATHS,
  EXHAUSTION,
  isChanged,
  keyOf,
  movedBy,
  valuesDue,
  type Landed,
  type Precedence,
  type SheetChange,
} from "./recovery.rules";
import { sameValue } from "./schema.rules";
import { inOneWrite, writeRecovery, writesFor } from "./sheet-writes";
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
  /** `guardWrite` adds its mark to these, and cancels those not yet made if the first turns out void. */
  writes: Writes;
  /** Asked as the write to the actor, or to an item, lands. */
  judge(part: "actor" | "item", fields: Landed[]): Verdict;
  /** Told what a write that was held up comes to: each field from the value that it found, to the one that is due. */
  onLate?: (changes: SheetChange[]) => void;
}

const MARK = `flags.${MODULE_ID}.rest`;
const ACTOR = "";

/** Tells a document's latest marked write from every other. */
export function markOn(document: Actor | Item | undefined): string | undefined {
  return document?.flags[MODULE_ID]?.rest;
}

/** Whether a document's latest marked write was made under this label. */
export function bearsMark(document: Actor | Item | undefined, label: string): boolean {
  return markOn(document)?.split("/")[0] === label;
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
  const owed = debts.get(actor)?.changes;
  // What it found may itself be the doing of an earlier late write, which has yet to be set right.
  const fields = (pending.get(part) ?? []).map((field) => {
    const debt = field.path === EXHAUSTION ? undefined : owed?.get(keyOf(field));
    return debt ? { ...field, found: movedBy(debt, field.found) } : field;
  });
  pending.delete(part);
  const { precedence, alongside } = guard.judge(part === ACTOR ? "actor" : "item", fields);
  if (precedence === "void") guard.writes.updateItems.length = guard.writes.deleteItems.length = 0;

  // What did not change meanwhile is as the writer meant it, and as dnd5e or another module has adjusted it.
  const isAtIssue = (field: Landed): boolean =>
    !sameValue(field.found, field.before) || owed?.has(keyOf(field)) === true;
  if (precedence !== "void" && !fields.some(isAtIssue)) return;
  const due = valuesDue(fields, precedence);
  const changes = fields.map(({ item, path }, index) => {
    const change = { item, path, before: storedValue(actor, { item, path }), after: due[index] };
    return precedence === "void" ? change : withinLimit(actor, change);
  });
  guard.onLate?.(changes.map((change, index) => ({ ...change, before: fields[index]?.found, late: true })));
  setRight(actor, changes, alongside);
}

/** What this tab's late writes have got wrong on an actor, by field, and what goes with setting it right. */
interface Debt {
  changes: Map<string, SheetChange>;
  alongside: Update;
}

const debts = new WeakMap<Actor, Debt>();
/** A write that sets things right can fail, or be late in its turn. */
const MOST_MENDS = 5;

/** One write at a time: two on their way at once would each overwrite what the other sets right. */
function setRight(actor: Actor, changes: SheetChange[], alongside: Update = {}): void {
  const running = debts.get(actor);
  const debt = running ?? { changes: new Map<string, SheetChange>(), alongside: {} };
  for (const change of changes) {
    // Exhaustion is corrected even when it looks right, since dnd5e's own write to the effect is still to come.
    if (isChanged(change) || change.path === EXHAUSTION) debt.changes.set(keyOf(change), change);
    else debt.changes.delete(keyOf(change));
  }
  debt.alongside = { ...debt.alongside, ...alongside };
  if (running) return;

  debts.set(actor, debt);
  attempt(async () => {
    // The rest of the batch is heard of first.
    await Promise.resolve();
    for (let mends = 0; mends < MOST_MENDS && debt.changes.size + Object.keys(debt.alongside).length > 0; mends++) {
      await mend(actor, debt).catch(report);
    }
    debts.delete(actor);
  });
}

async function mend(actor: Actor, debt: Debt): Promise<void> {
  const { alongside } = debt;
  const exhaustion = debt.changes.get(keyOf({ path: EXHAUSTION }));
  const changes = [...debt.changes.values()]
    .filter((change) => change !== exhaustion)
    .map((change) => stillDue(actor, change));
  // The mark makes sure of a write, and by the time that is back, dnd5e's own to the effect has landed.
  const writes = inOneWrite(actor, writesFor(actor, changes), { ...alongside, [MARK]: "" });
  // It means nothing by itself, so whatever it leaves owing is worked out again as it lands.
  guardWrite(actor, { label: "mended", changes, writes, judge: () => ({ precedence: "void" }) });
  await writeRecovery(actor, writes);
  debt.alongside = Object.fromEntries(
    Object.entries(debt.alongside).filter(([key, value]) => alongside[key] !== value),
  );
  if (!exhaustion || debt.changes.get(keyOf(exhaustion)) !== exhaustion) return;

  debt.changes.delete(keyOf(exhaustion));
  const level = [{ ...exhaustion, before: exhaustionOf(actor) }].filter(isChanged);
  const toLevel = writesFor(actor, level);
  guardWrite(actor, { label: "mended", changes: level, writes: toLevel, judge: () => ({ precedence: "yields" }) });
  await writeRecovery(actor, toLevel);
}
