import { formByUuid } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { alignStoredExhaustion } from "../../platform/dnd5e/exhaustion";
import { appliedToSheet } from "../../platform/dnd5e/rest/recovery";
import { isChanged, reversed, type SheetChange } from "../../platform/dnd5e/rest/recovery.rules";
import { restoreDeleted } from "../../platform/dnd5e/rest/restore";
import { singleWriteFor, writeToSheet } from "../../platform/dnd5e/rest/sheet-writes";
import { sendWrite } from "../../platform/foundry/connection";
import { listOf, t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import type { Episode } from "../episode/episode.rules";
import { features } from "../installed";
import { commitTo, currentEpisode } from "../record/commit";
import { valuesToRestore } from "../record/rest-events.rules";
import { recordOf } from "../record/store";
import type { EpisodeSnapshot } from "../seams";
import { describeChange } from "./field-names";
import { followUp } from "./follow-up";
import { attachEntry, type RestEntry } from "./sending";

/** What an undo would change for one character, with the values before and after. Empty if nothing. */
export function describeUndo(snapshot: EpisodeSnapshot, name = snapshot.character.name): string[] {
  const { character, episode } = snapshot;
  const actor = restedForm(snapshot);
  const standing = recordOf(character).standing;
  const restored = { ...standing, ...valuesToRestore(episode, standing) };
  const others = features().list.flatMap((feature) => feature.describeChange?.(standing, restored) ?? []);
  const elsewhere = features().restEffects.flatMap((effect) => effect.describeUndo?.(episode) ?? []);
  return [...describeChanges(actor, changesToUndo(actor, episode), others, name), ...elsewhere];
}

/** One sentence for an actor, or none if nothing changes. `others` are the changes that are not on its sheet. */
export function describeChanges(
  actor: Actor,
  changes: SheetChange[],
  others: string[] = [],
  name = actor.name,
): string[] {
  const values = [...changes.filter(isWorthNaming).map((change) => describeChange(actor, change)), ...others];
  return values.length > 0 ? [t("Refusal.Obstacle", { name, reason: listOf(values) })] : [];
}

/** An empty box and a 0 read the same. */
function isWorthNaming({ before, after }: SheetChange): boolean {
  return (before ?? 0) !== (after ?? 0);
}

function restedForm({ character, episode }: EpisodeSnapshot): Character {
  if (!episode.recovery) return character;
  return formByUuid(character, episode.recovery.actor) ?? refuse("UndoFormGone", { name: character.name });
}

function changesToUndo(actor: Character, { recovery }: Episode): SheetChange[] {
  const changes = (recovery?.changes ?? []).filter(isChanged).map(reversed);
  return appliedToSheet(actor, changes);
}

/** Takes back one character's rest or leg, and says whether this call did so. */
export async function undoRest(snapshot: EpisodeSnapshot): Promise<boolean> {
  const {
    character,
    episode: { id },
  } = snapshot;
  const actor = restedForm(snapshot);
  // This ends a short rest whose player is still rolling hit dice.
  if (!(await commitTo(character, id, { type: "undo", stage: "begun" }))) return false;
  const episode = currentEpisode(character, id);
  if (!episode) return false;

  // These writes can be repeated, so they come first. An undo that is cut off is then simply run again.
  await sendWrite(() => restoreDeleted(actor, episode.recovery?.deleted ?? []));
  await followUp(character, id);
  await alignStoredExhaustion(actor);

  const changes = changesToUndo(actor, episode);
  const writes = singleWriteFor(actor, changes);
  const entry: RestEntry = { episode: id, events: [{ type: "undo", stage: "done" }] };
  if (!attachEntry({ character, actor }, entry, writes.updateData, changes)) return false;
  await writeToSheet(actor, writes);
  return true;
}
