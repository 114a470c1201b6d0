import { formByUuid } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { listOf, t } from "../foundry/i18n";
import { confirm, notify, refuse } from "../foundry/notices";
import { storedValue } from "../foundry/recovery";
import { actorUpdate, restoreEmbedded } from "../foundry/replay";
import { commit, ledgerOf } from "../foundry/store";
import { changedCounts, sameValue } from "../rules/ledger-rests";
import type { Change, LastRest, Recovery } from "../rules/ledger-schema";
import { currentNight, record } from "./record";
import type { Turn } from "./turn";

const FIELD_NAMES = [
  [/\.hp\./, "hitPoints"],
  [/\.hd\./, "hitDice"],
  [/^system\.spells\./, "slots"],
  [/\.exhaustion$/, "exhaustion"],
  [/^system\.currency\./, "coins"],
  [/^system\.resources\./, "resources"],
] as const;

export function mayUndo({ character, night }: Turn): boolean {
  return night.rest?.stage === "done" && ledgerOf(character).lastRest?.night === night.id;
}

/** Takes back what a rest changed, or refuses and names what has changed again since. */
export async function undoRest(turn: Turn): Promise<void> {
  const { character, night } = turn;
  const words = { name: character.name };
  if (!undoable(turn) || !(await confirm(t("Confirm.UndoTitle"), t("Confirm.Undo", words)))) return;
  const plan = undoable(turn);
  if (!plan || !(await commit(character, [{ type: "undo", night: night.id, stage: "begun" }]))) return;

  const { actor, recovery } = plan;
  await restoreEmbedded(actor, recovery);
  const restored = actorUpdate(recovery.changes, "before");
  if (actor !== character) await actor.update(restored);
  const done = await record(
    character,
    [{ type: "undo", night: night.id, stage: "done" }],
    actor === character ? restored : {},
  );
  if (done) notify("info", t("Notice.Undone", words));
}

function undoable({ character, night }: Turn): { actor: Character; recovery: Recovery } | undefined {
  const { lastRest } = ledgerOf(character);
  if (lastRest?.night !== night.id) return undefined;
  const actor = formByUuid(character, lastRest.recovery.actor) ?? refuse("UndoFormGone", { name: character.name });
  const changes = lastRest.recovery.changes.filter(({ before, after }) => !sameValue(before, after));

  // An undo that a reload cut short has already put some values back.
  const resumed = currentNight(character, night.id)?.undo === "begun";
  const isAt = (change: Change, value: unknown): boolean => sameValue(storedValue(actor, change), value);
  const moved = changes.filter((change) => !isAt(change, change.after) && !(resumed && isAt(change, change.before)));
  const names = new Set([...moved.map((change) => nameOf(actor, change)), ...movedCounts(character, lastRest)]);
  if (names.size > 0) refuse("UndoChanged", { name: character.name, changes: listOf([...names]) });
  return { actor, recovery: { ...lastRest.recovery, changes } };
}

function movedCounts(character: Character, lastRest: LastRest): string[] {
  const { standing } = ledgerOf(character);
  return changedCounts(lastRest)
    .filter((key) => !sameValue(standing[key], lastRest.after[key]))
    .map((key) => t(`Field.${key}`));
}

function nameOf(actor: Character, { item, path }: Change): string {
  const field = FIELD_NAMES.find(([pattern]) => pattern.test(path))?.[1];
  if (field) return t(`Field.${field}`);
  return item ? (actor.items.get(item)?.name ?? t("Field.deletedItem")) : path;
}
