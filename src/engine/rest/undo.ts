import { formByUuid } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { alignStoredExhaustion } from "../../platform/dnd5e/exhaustion";
import { appliedToSheet } from "../../platform/dnd5e/rest/recovery";
import { isChanged, reversed, type SheetChange } from "../../platform/dnd5e/rest/recovery.rules";
import { restoreDeleted } from "../../platform/dnd5e/rest/restore";
import { singleWriteFor, writeToSheet } from "../../platform/dnd5e/rest/sheet-writes";
import { confirm } from "../../platform/foundry/dialogs";
import { listOf, t } from "../../platform/foundry/i18n";
import { notify, refuse } from "../../platform/foundry/notices";
import { isGM } from "../../platform/foundry/users";
import type { Episode } from "../episode/episode.rules";
import { commitTo, currentEpisode } from "../record/commit";
import { recordOf } from "../record/store";
import type { Action, Seen } from "../seams";
import { describeChange } from "./field-names";
import { followUp } from "./follow-up";
import { attachEntry, type RestEntry } from "./sending";

export function mayUndo({ character, episode }: Seen): boolean {
  return isGM() && episode.progress.need !== "finish" && recordOf(character).lastRest === episode.id;
}

/** Takes back what a rest gave or cost, from the sheet as it is now. */
export const undo: Action = {
  id: "undo",
  footer: true,
  offered: mayUndo,
  button: () => ({ label: t("Action.undo"), icon: "rotate-left", weight: "minor" }),
  async run(seen) {
    const { name } = seen.character;
    const actor = restedForm(seen);
    const values = listOf(changesToUndo(actor, seen.episode).map((change) => describeChange(actor, change)));
    if ((await confirm(t("Confirm.UndoTitle"), `${t("Confirm.Undo", { name })} ${values}`)) && (await undoRest(seen)))
      notify("info", t("Notice.Undone", { name }));
  },
};

function restedForm({ character, episode }: Seen): Character {
  return formByUuid(character, episode.recovery?.actor) ?? refuse("UndoFormGone", { name: character.name });
}

function changesToUndo(actor: Character, { recovery }: Episode): SheetChange[] {
  const changes = (recovery?.changes ?? []).filter(isChanged).map(reversed);
  return appliedToSheet(actor, changes);
}

/** Says whether this call took the rest back. */
export async function undoRest(seen: Seen): Promise<boolean> {
  const {
    character,
    episode: { id },
  } = seen;
  const actor = restedForm(seen);
  // This ends a short rest whose player is still rolling hit dice.
  if (!(await commitTo(character, id, { type: "undo", stage: "begun" }))) return false;
  const episode = currentEpisode(character, id);
  if (!episode?.recovery) return false;

  // These writes can be repeated, so they come first. An undo that is cut off is then simply run again.
  await restoreDeleted(actor, episode.recovery.deleted);
  await followUp(character, id);
  await alignStoredExhaustion(actor);

  const changes = changesToUndo(actor, episode);
  const writes = singleWriteFor(actor, changes);
  const entry: RestEntry = { episode: id, events: [{ type: "undo", stage: "done" }] };
  if (!attachEntry({ character, actor }, entry, writes.updateData, changes)) return false;
  await writeToSheet(actor, writes);
  return true;
}
