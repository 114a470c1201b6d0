import { formByUuid } from "../../platform/dnd5e/characters";
import { confirm } from "../../platform/foundry/dialogs";
import type { Character } from "../../platform/dnd5e/documents";
import { guardWrite } from "../../platform/guarded-writes";
import { listOf, t } from "../../platform/foundry/i18n";
import { finishExhaustion, whenMended } from "../../platform/late-writes";
import { notify, refuse } from "../../platform/foundry/notices";
import { allStillDue, storedValue } from "../../platform/dnd5e/rest/recovery";
import { EXHAUSTION, isChanged, reversed, type SheetChange } from "../../platform/dnd5e/rest/recovery.rules";
import { restoreDeleted } from "../../platform/dnd5e/rest/restore";
import { sameValue } from "../../platform/schema.rules";
import { inOneWrite, writeRecovery, writesFor } from "../../platform/dnd5e/rest/sheet-writes";
import { isStranded } from "../../platform/stranded-exhaustion";
import { isGM } from "../../platform/foundry/users";
import { overwrittenIn, type Episode } from "../episode/episode.rules";
import { rulebook } from "../installed";
import { commitTo, currentEpisode } from "../record/commit";
import { differing } from "../record/standing.rules";
import { recordOf } from "../record/store";
import type { Action, Seen } from "../seams";
import { fieldName } from "./field-names";
import { followUp } from "./follow-up";
import { send } from "./sending";

export function mayUndo({ character, episode }: Seen): boolean {
  return isGM() && episode.progress.need !== "finish" && recordOf(character).lastRest === episode.id;
}

/** Takes back what a rest changed, or refuses and names what has changed again since. */
export const undo: Action = {
  id: "undo",
  footer: true,
  offered: mayUndo,
  button: () => ({ label: t("Action.undo"), icon: "rotate-left", weight: "minor" }),
  async run(seen) {
    const { name } = seen.character;
    if (!undoable(seen.character, seen.episode.id)) return;
    if ((await confirm(t("Confirm.UndoTitle"), t("Confirm.Undo", { name }))) && (await undoRest(seen)))
      notify("info", t("Notice.Undone", { name }));
  },
};

/** Resolves to whether this call took the rest back. */
export async function undoRest({ character, episode: { id } }: Seen): Promise<boolean> {
  const actor = undoable(character, id);
  const { rests } = recordOf(character).standing;
  if (!actor || !(await commitTo(character, id, { type: "undo", stage: "begun", rests }))) return false;
  // Only now has the rest stopped: its player may have spent another die, or finished it, meanwhile.
  const { recovery, counts } = currentEpisode(character, id) ?? {};
  if (!recovery) return false;

  // What cannot land with the record comes first, so an undo that is cut off is not yet on record as done.
  const changes = recovery.changes.filter(isChanged);
  const apart = changes.filter((change) => landsApart(character, actor, change));
  const last = changes.filter((change) => !apart.includes(change)).map(reversed);
  const toPutBack = apart.filter((change) => !isAt(actor, change, change.before)).map(reversed);
  // Another try at this undo may have moved the number of exhaustion, and not yet its effect.
  const unwritten = toPutBack.filter((change) => !isStranded(actor, change));
  if (unwritten.length < toPutBack.length) finishExhaustion(actor);
  const first = allStillDue(actor, unwritten);
  const firstWrites = inOneWrite(actor, writesFor(actor, first));
  const isDue = (): boolean => recordOf(character).lastRest === id;
  await restoreDeleted(actor, recovery.deleted);
  guardWrite(actor, {
    label: `${id}/undo`,
    changes: first,
    writes: firstWrites,
    judge: ({ isSecond }) => ({ precedence: isDue() && !isSecond ? "adds" : "void" }),
  });
  await writeRecovery(actor, firstWrites);
  await whenMended(actor);
  if (isDue()) await followUp(character, id);

  const done = { type: "undo", stage: "done", rests, counts } as const;
  if (last.length === 0) return commitTo(character, id, done);
  // Play may have gone on while the writes before this one were on their way.
  const written = { ...recovery, changes: allStillDue(actor, last), deleted: [] };
  const writes = inOneWrite(actor, writesFor(actor, written.changes));
  if (!send({ character, actor }, { episode: id, events: [done] }, { work: "undone", recovery: written, writes }))
    return false;
  await writeRecovery(actor, writes);
  return !isDue();
}

/** Gives the form that took the rest. Refuses if anything has changed again since. */
function undoable(character: Character, id: string): Character | undefined {
  const episode = recordOf(character).lastRest === id ? currentEpisode(character, id) : undefined;
  if (!episode?.recovery) return undefined;
  const actor = formByUuid(character, episode.recovery.actor) ?? refuse("UndoFormGone", { name: character.name });
  const changes = episode.recovery.changes.filter(isChanged);

  // An undo that a reload cut short has already put some values back.
  const isBack = (change: SheetChange): boolean =>
    episode.undo === "begun" && landsApart(character, actor, change) && isAt(actor, change, change.before);
  const moved = changes.filter((change) => !isAt(actor, change, change.after) && !isBack(change));
  // What a late write overwrote is not what the record would put back.
  const inDoubt = [...moved, ...overwrittenIn(episode)];
  const names = new Set([...inDoubt.map((change) => fieldName(actor, change)), ...movedCounts(character, episode)]);
  if (names.size > 0) refuse("UndoChanged", { name: character.name, changes: listOf([...names]) });
  return actor;
}

/** A wild shape is another actor, and exhaustion's effect a document of its own. */
function landsApart(character: Character, actor: Character, { path }: SheetChange): boolean {
  return actor !== character || path === EXHAUSTION;
}

function isAt(actor: Character, change: SheetChange, value: unknown): boolean {
  return sameValue(storedValue(actor, change), value);
}

function movedCounts(character: Character, { counts }: Episode): string[] {
  const guarded = rulebook().standing.flatMap((part) => part.guarded ?? []);
  return differing(counts?.after ?? {}, recordOf(character).standing)
    .filter((key) => guarded.includes(key))
    .map((key) => t(`Field.${key}`));
}
