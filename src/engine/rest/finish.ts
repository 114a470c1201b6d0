import { formByUuid } from "../../platform/characters";
import type { Character } from "../../platform/dnd5e";
import { guardWrite } from "../../platform/guarded-writes";
import { finishExhaustion, whenMended } from "../../platform/late-writes";
import { bearsMark } from "../../platform/marks";
import { stillDue } from "../../platform/recovery";
import { HIT_DICE, HIT_POINTS, isChanged, type SheetChange } from "../../platform/recovery.rules";
import { writeRecovery, writesFor } from "../../platform/sheet-writes";
import { isStranded } from "../../platform/stranded-exhaustion";
import type { Episode } from "../episode/episode.rules";
import { commitTo, currentEpisode } from "../record/commit";
import { recordOf } from "../record/store";
import type { Seen } from "../seams";
import { followUp } from "./follow-up";
import { release, takeLease } from "./lease";
import { isRefillDue, notingLate, voided } from "./sending";

/** Completes a rest that was cut off between dnd5e's writes, from the values that the first one recorded. */
export async function finishRest(seen: Seen): Promise<boolean> {
  const {
    character,
    episode: { id },
  } = seen;
  const lease = await takeLease(seen);
  if (!lease) return false;
  try {
    const episode = currentEpisode(character, id);
    const actor = formByUuid(character, episode?.recovery?.actor);
    if (episode && actor) await writeWhatIsMissing(character, actor, episode);
    await followUp(character, id);
    return await commitTo(character, id, { type: "finished" });
  } finally {
    release(lease);
  }
}

/** Only their marks tell writes that never landed from uses that have been spent again since. */
async function writeWhatIsMissing(character: Character, actor: Character, episode: Episode): Promise<void> {
  const { id, rest, recovery: { changes: planned = [], deleted = [] } = {} } = episode;
  const label = `${id}/rest`;
  const items = planned.flatMap(({ item, withActor }) => (withActor ? [] : (actor.items.get(item ?? "") ?? [])));
  // The items are written together, and last. A later rest may have refilled them, and left its own mark.
  const bearOwnMark = items.some((item) => bearsMark(item, label));
  const itemsWritten =
    bearOwnMark || items.every((item) => bearsMark(item, `${recordOf(character).lastRest ?? id}/rest`));
  const actorWritten = actor === character || bearOwnMark || bearsMark(actor, label);
  const isWritten = ({ item, path, withActor, late }: SheetChange): boolean => {
    // Each hit die had a write of its own, and a late change went on record as it was made.
    if (late || (rest?.length === "short" && [HIT_POINTS, HIT_DICE].includes(path))) return true;
    return item && !withActor ? itemsWritten : actorWritten;
  };

  const missing = planned.filter((change) => isChanged(change) && !isWritten(change));
  const due = missing.map((change) => stillDue(actor, change));
  const spent = deleted.filter(({ type, id }) => type === "Item" && actor.items.has(id));
  const writes = { ...writesFor(actor, due), deleteItems: spent.map((item) => item.id) };
  guardWrite(actor, {
    label,
    // A refill is judged against its plan, so that the record learns what it found.
    changes: [...due.filter(({ item }) => !item), ...missing.filter(({ item }) => item)],
    writes,
    onLate: notingLate({ character, actor }, id),
    judge: (landing) =>
      isRefillDue(character, id, landing) ? { precedence: "adds" } : voided({ character, actor }, id),
  });
  if (actorWritten && planned.some((change) => isStranded(actor, change))) finishExhaustion(actor);
  await writeRecovery(actor, writes);
  await whenMended(actor);
}
