import type { Update, Writes } from "./dnd5e";
import { exhaustionIn, exhaustionOf, levelEffect, onEffectMoved, storedExhaustion } from "./exhaustion";
import { mergeInto } from "./flags";
import { bearsMark, isPriorMend, MARK, markIn, markOn, mendingLabel, newMark } from "./marks";
import { refuse, report, warn } from "./notices";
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
import { reread } from "./reread";
import { sameValue } from "./schema.rules";
import { inOneWrite, writeRecovery, writesFor } from "./sheet-writes";

// Foundry cannot call a write back. But a tab hears of every write in the server's order, so when one of its own lands
// late it knows what that overwrote, and can set it right.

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
  /** Told what a write that was held up comes to: each field from the value that it found, to the one that is due. */
  onLate?: (changes: SheetChange[]) => void;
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

export function followLateWrites(): void {
  Hooks.on("updateActor", (actor: Actor, changes: object) => {
    const debt = debts.get(actor);
    if (debt && isPriorMend(markIn(changes))) debt.givesWay = true;
    if (!watches.has(actor)) return;
    const level = exhaustionIn(changes);
    if (heard(actor, actor, ACTOR) && level !== undefined) setRight(actor, [], { levels: true });
    heardExhaustion(actor, level);
  });
  Hooks.on("updateItem", (item: Item) => {
    if (item.parent && watches.has(item.parent)) heard(item.parent, item, item.id ?? "");
  });
  onEffectMoved((actor, mark) => {
    if (mark) return;
    const level = exhaustionOf(actor);
    heardExhaustion(actor, level);
    // It was moved by hand, and this tab's own write to it is about to overwrite that.
    if (debts.get(actor)?.levels)
      setRight(actor, [{ path: EXHAUSTION, before: storedExhaustion(actor), after: level }]);
  });
}

/** Says whether the write was one of this tab's. */
function heard(actor: Actor, document: Actor | Item, id: string): boolean {
  const all = watches.get(actor) ?? [];
  const mark = markOn(document);
  const landed = all.find((watch) => watch.mark === mark && watch.pending.has(id));
  if (landed) settle(actor, landed, id);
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
  return landed !== undefined;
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

function settle(actor: Actor, { guard, pending }: Watch, id: string): void {
  const landing = pending.get(id);
  if (!landing) return;
  pending.delete(id);
  const owed = debts.get(actor)?.changes;
  // What it found may itself be the doing of an earlier late write, which has yet to be set right.
  const fields = landing.fields.map((field) => {
    const debt = owed?.get(keyOf(field));
    return debt ? { ...field, found: movedBy(debt, field.found) } : field;
  });
  const { precedence, alongside } = guard.judge({ ...landing, fields });
  if (precedence === "void") guard.writes.updateItems.length = guard.writes.deleteItems.length = 0;
  const levels = fields.some(({ path }) => path === EXHAUSTION);
  if (levels) setRight(actor, [], { levels });

  // What did not change meanwhile is as the writer meant it, and as dnd5e or another module has adjusted it.
  const isAtIssue = (field: Landed): boolean =>
    !sameValue(field.found, field.before) || owed?.has(keyOf(field)) === true;
  if (precedence !== "void" && !fields.some(isAtIssue)) return;
  const due = valuesDue(fields, precedence);
  const changes = fields.map(({ item, path }, index) => {
    const change = { item, path, before: writtenValue(actor, { item, path }), after: due[index] };
    return precedence === "void" ? change : withinLimit(actor, change);
  });
  guard.onLate?.(changes.map((change, index) => ({ ...change, before: fields[index]?.found, late: true })));
  setRight(actor, changes, { alongside });
}

function writtenValue(actor: Actor, field: Pick<SheetChange, "item" | "path">): unknown {
  return field.path === EXHAUSTION ? storedExhaustion(actor) : storedValue(actor, field);
}

/** What this tab's late writes have got wrong on an actor, by field, and what goes with setting it right. */
interface Debt {
  changes: Map<string, SheetChange>;
  alongside: Update;
  /** The effect of exhaustion has to follow the stored number. */
  levels: boolean;
  /** Another tab is setting things right too, and goes first: in step, each would keep overwriting the other. */
  givesWay?: boolean;
  paid?: Promise<void>;
}

const debts = new WeakMap<Actor, Debt>();
/** A write that sets things right can fail, or be late in its turn. */
const MOST_MENDS = 8;

/** Resolves once this tab's writes that have landed on an actor need nothing more. */
export async function whenMended(actor: Actor): Promise<void> {
  await debts.get(actor)?.paid;
}

/** Has the effect of exhaustion follow a number that an earlier write stored. */
export function finishExhaustion(actor: Actor): void {
  setRight(actor, [], { levels: true });
}

function setRight(actor: Actor, changes: SheetChange[], more: { alongside?: Update; levels?: boolean } = {}): void {
  const debt: Debt = debts.get(actor) ?? { changes: new Map(), alongside: {}, levels: false };
  for (const change of changes) {
    if (isChanged(change)) debt.changes.set(keyOf(change), change);
    else debt.changes.delete(keyOf(change));
  }
  debt.alongside = { ...debt.alongside, ...more.alongside };
  debt.levels ||= more.levels === true;
  if (debt.paid) return;
  debts.set(actor, debt);
  debt.paid = pay(actor, debt);
  debt.paid.catch(report);
}

/** One write at a time: two on their way at once would each overwrite what the other sets right. */
async function pay(actor: Actor, debt: Debt): Promise<void> {
  // The rest of the batch is heard of first.
  await Promise.resolve();
  try {
    for (let mends = 0; ; mends++) {
      while (debt.givesWay) {
        debt.givesWay = false;
        await reread(actor);
      }
      const isOwing = debt.changes.size + Object.keys(debt.alongside).length > 0;
      if (!isOwing && (!debt.levels || exhaustionOf(actor) === storedExhaustion(actor))) return;
      if (mends === MOST_MENDS) refuse("Unmended", { name: actor.name });
      await (isOwing ? mend(actor, debt) : levelEffect(actor)).catch(warn);
    }
  } finally {
    debts.delete(actor);
  }
}

async function mend(actor: Actor, debt: Debt): Promise<void> {
  const { alongside } = debt;
  const changes = [...debt.changes.values()].map((change) => stillDue(actor, change, writtenValue(actor, change)));
  // The mark makes sure of a write.
  const writes = inOneWrite(actor, writesFor(actor, changes), { ...alongside, [MARK]: "" });
  // It means nothing by itself, so whatever it leaves owing is worked out again as it lands.
  guardWrite(actor, { label: mendingLabel(), changes, writes, judge: () => ({ precedence: "void" }) });
  await writeRecovery(actor, writes);
  debt.alongside = Object.fromEntries(
    Object.entries(debt.alongside).filter(([key, value]) => alongside[key] !== value),
  );
}
