import type { Update } from "./dnd5e/documents";
import { exhaustionIn, exhaustionOf, levelEffect, onEffectMoved, storedExhaustion } from "./dnd5e/exhaustion";
import { guardWrite, watchWrites, type Guard, type Landing, type Verdict } from "./guarded-writes";
import { isOwnMark, isPriorMend, MARK, markIn, mendingLabel } from "./marks";
import { refuse, report, warn } from "./foundry/notices";
import { stillDue, storedValue, withinLimit } from "./dnd5e/rest/recovery";
import {
  EXHAUSTION,
  isChanged,
  keyOf,
  leftAfterRefill,
  reversed,
  shiftedBy,
  valuesDue,
  type Landed,
  type SheetChange,
} from "./dnd5e/rest/recovery.rules";
import { reread } from "./foundry/reread";
import { sameValue } from "./schema.rules";
import { inOneWrite, writeRecovery, writesFor } from "./dnd5e/rest/sheet-writes";

// Foundry cannot call a write back. But a tab hears of every write in the server's order, so when one of its own lands
// late it knows what that overwrote, and can set it right.

export function followLateWrites(): void {
  watchWrites(settle);
  Hooks.on("updateActor", (actor: Actor, changes: object) => {
    const debt = debts.get(actor);
    const mark = debt && markIn(changes);
    if (!debt || typeof mark !== "string" || isOwnMark(mark)) return;
    debt.hasRival = true;
    debt.givesWay ||= isPriorMend(mark);
  });
  onEffectMoved((actor, mark) => {
    // It was moved by hand, and this tab's own write to it is about to overwrite that.
    const moved = { path: EXHAUSTION, before: storedExhaustion(actor), after: exhaustionOf(actor) };
    if (!mark && debts.get(actor)?.levels) setRight(actor, [moved]);
  });
}

function settle(actor: Actor, guard: Guard, landing: Landing, written: object): void {
  const owed = stillOwed(debts.get(actor));
  // What it found may itself be the doing of an earlier late write, which has yet to be set right.
  const fields = landing.fields.map((field) => {
    const debt = owed.get(keyOf(field));
    return debt ? { ...field, found: shiftedBy(debt, field.found) } : field;
  });
  const { precedence, ...more } = guard.judge({ ...landing, fields });
  if (precedence === "void") guard.writes.updateItems.length = guard.writes.deleteItems.length = 0;
  if (fields.some(({ path }) => path === EXHAUSTION) || exhaustionIn(written) !== undefined) finishExhaustion(actor);

  // What did not change meanwhile is as the writer meant it, and as dnd5e or another module has adjusted it.
  const isAtIssue = (field: Landed): boolean => !sameValue(field.found, field.before) || owed.has(keyOf(field));
  if (precedence !== "void" && !fields.some(isAtIssue)) return;
  const due = valuesDue(fields, precedence);
  const changes = fields.map(({ item, path }, index) => {
    const change = { item, path, before: writtenValue(actor, { item, path }), after: due[index] };
    return precedence === "void" ? change : withinLimit(actor, change);
  });
  const asLanded = changes.map((change, index) => ({ ...change, before: fields[index]?.found, late: true }));
  setRight(actor, changes, precedence === "void" ? more : { alongside: guard.onLate?.(asLanded) });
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
  /** Another tab has written to the sheet since, and may have something to set right too. */
  hasRival?: boolean;
  /** That tab goes first: in step, each would keep overwriting the other. */
  givesWay?: boolean;
  isRefilled?: Verdict["isRefilled"];
  paid?: Promise<void>;
}

const debts = new WeakMap<Actor, Debt>();
/** A write that sets things right can fail, or be late in its turn. */
const MOST_MENDS = 8;

/** A refill lets a debt off once. Whatever is owed after that comes from overwriting the refill. */
function stillOwed(debt: Debt | undefined): Debt["changes"] {
  if (!debt) return new Map();
  const refilled = [...debt.changes].filter(([, change]) => debt.isRefilled?.(change));
  for (const [key, change] of refilled) {
    const left = leftAfterRefill(change);
    if (left !== change) delete debt.isRefilled;
    if (isChanged(left)) debt.changes.set(key, left);
    else debt.changes.delete(key);
  }
  return debt.changes;
}

/** Whether an actor's sheet has values that this tab knows to be wrong, and is setting right. */
export function isMending(actor: Actor): boolean {
  return (debts.get(actor)?.changes.size ?? 0) > 0;
}

/** Resolves once this tab's writes that have landed on an actor need nothing more. */
export async function whenMended(actor: Actor): Promise<void> {
  await debts.get(actor)?.paid;
}

export function putBack(actor: Actor, changes: SheetChange[]): Promise<void> {
  setRight(actor, changes.map(reversed));
  return whenMended(actor);
}

/** Has the effect of exhaustion follow the stored number. */
export function finishExhaustion(actor: Actor): void {
  setRight(actor, [], { levels: true });
}

function setRight(
  actor: Actor,
  changes: SheetChange[],
  more: Omit<Verdict, "precedence"> & { levels?: boolean } = {},
): void {
  const debt: Debt = debts.get(actor) ?? { changes: new Map(), alongside: {}, levels: false };
  for (const change of changes) {
    if (isChanged(change)) debt.changes.set(keyOf(change), change);
    else debt.changes.delete(keyOf(change));
  }
  debt.alongside = { ...debt.alongside, ...more.alongside };
  debt.isRefilled ??= more.isRefilled;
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
      const write = nextWrite(actor, debt);
      // What would take a count past its bounds may fit once the other tab has put back its part.
      const awaitsRoom = debt.hasRival === true && debt.changes.size > 0 && mends < MOST_MENDS;
      if (write && mends === MOST_MENDS) refuse("Unmended", { name: actor.name });
      if (!write && awaitsRoom) await reread(actor);
      else if (!write || (await write().catch(warn)) === false) return;
    }
  } finally {
    debts.delete(actor);
  }
}

function nextWrite(actor: Actor, debt: Debt): (() => Promise<unknown>) | undefined {
  const changes = [...stillOwed(debt).values()].map((change) => stillDue(actor, change, writtenValue(actor, change)));
  if (changes.some(isChanged) || Object.keys(debt.alongside).length > 0) return () => mend(actor, debt, changes);
  return debt.levels && exhaustionOf(actor) !== storedExhaustion(actor) ? () => levelEffect(actor) : undefined;
}

async function mend(actor: Actor, debt: Debt, changes: SheetChange[]): Promise<void> {
  const { alongside } = debt;
  // The mark makes sure of a write.
  const writes = inOneWrite(actor, writesFor(actor, changes), { ...alongside, [MARK]: "" });
  // It means nothing by itself, so whatever it leaves owing is worked out again as it lands.
  guardWrite(actor, { label: mendingLabel(), changes, writes, judge: () => ({ precedence: "void" }) });
  await writeRecovery(actor, writes);
  debt.alongside = Object.fromEntries(
    Object.entries(debt.alongside).filter(([key, value]) => alongside[key] !== value),
  );
}
