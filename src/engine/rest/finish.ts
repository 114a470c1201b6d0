import { formByUuid } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { alignStoredExhaustion } from "../../platform/dnd5e/exhaustion";
import { appliedToSheet, storedValue } from "../../platform/dnd5e/rest/recovery";
import {
  EXHAUSTION,
  HIT_DICE,
  HIT_POINTS,
  isChanged,
  keyOf,
  type SheetChange,
} from "../../platform/dnd5e/rest/recovery.rules";
import { writesFor, writeToSheet } from "../../platform/dnd5e/rest/sheet-writes";
import { sameValue } from "../../platform/schema.rules";
import type { Episode } from "../episode/episode.rules";
import { commitTo, currentEpisode } from "../record/commit";
import { recordOf } from "../record/store";
import type { EpisodeSnapshot } from "../seams";
import { followUp } from "./follow-up";

/** Completes a rest that was cut off between dnd5e's writes, from the values that its first write recorded. */
export async function finishRest({ character, episode: { id } }: EpisodeSnapshot): Promise<boolean> {
  const episode = currentEpisode(character, id);
  const actor = formByUuid(character, episode?.recovery?.actor);
  if (episode?.recovery && actor) {
    const missing = missingChanges(character, actor, episode);
    if (missing.some(({ path }) => path === EXHAUSTION)) await alignStoredExhaustion(actor);
    const usedUp = episode.recovery.deleted.filter(({ type, id }) => type === "Item" && actor.items.has(id));
    await writeToSheet(actor, {
      ...writesFor(appliedToSheet(actor, missing)),
      deleteItems: usedUp.map(({ id }) => id),
    });
  }
  await followUp(character, id);
  return commitTo(character, id, { type: "finished" });
}

/** dnd5e writes the actor, then exhaustion's effect, then the items. A write has landed if any of its values has moved. */
function missingChanges(character: Character, actor: Character, { rest, recovery, serial }: Episode): SheetChange[] {
  // Each hit die had writes of its own.
  const isFromHitDie = ({ path }: SheetChange): boolean =>
    rest?.length === "short" && [HIT_POINTS, HIT_DICE].includes(path);
  const changes = (recovery?.changes ?? []).filter((change) => isChanged(change) && !isFromHitDie(change));
  const exhaustion = changes.filter(({ path }) => path === EXHAUSTION);
  const items = changes.filter(({ item, withActor }) => item && !withActor);
  // The character's own update carried the record, so that one is known to have landed.
  const ofActor =
    actor === character ? [] : changes.filter((change) => !exhaustion.includes(change) && !items.includes(change));

  const hasMoved = (change: SheetChange): boolean => {
    const [now, before, after] = [storedValue(actor, change), change.before, change.after];
    return sameValue(now, after) || (Number(now) - Number(before)) * (Number(after) - Number(before)) > 0;
  };
  const exists = ({ item }: SheetChange): boolean => !item || actor.items.has(item);
  // A GM can give a short rest in the meantime. What that refilled is no longer missing, and shows nothing about this write.
  const later = recordOf(character).episodes.filter((other) => other.serial > serial && !other.undo);
  const laterChanges = later.flatMap((other) => other.recovery?.changes ?? []);
  const isRefilled = (change: SheetChange): boolean =>
    laterChanges.some((other) => keyOf(other) === keyOf(change) && sameValue(other.after, change.after));
  return [ofActor, exhaustion, items.filter((change) => !isRefilled(change))]
    .filter((write) => !write.filter(exists).some(hasMoved))
    .flat();
}
