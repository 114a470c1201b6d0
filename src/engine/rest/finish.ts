import { formByUuid } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { guardWrite } from "../../platform/guarded-writes";
import { finishExhaustion, whenMended } from "../../platform/late-writes";
import { bearsMark } from "../../platform/marks";
import { stillDue } from "../../platform/dnd5e/rest/recovery";
import { HIT_DICE, HIT_POINTS, isChanged, type SheetChange } from "../../platform/dnd5e/rest/recovery.rules";
import { writeRecovery, writesFor } from "../../platform/dnd5e/rest/sheet-writes";
import { isStranded } from "../../platform/stranded-exhaustion";
import type { Episode } from "../episode/episode.rules";
import { commitTo, currentEpisode } from "../record/commit";
import type { Replayed } from "../record/journal.rules";
import { findEpisode } from "../record/record.rules";
import { journalOf } from "../record/store";
import type { Seen } from "../seams";
import { followUp } from "./follow-up";
import { release, takeLease } from "./lease";
import { noteRefills, refillsOf } from "./refills";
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

async function writeWhatIsMissing(character: Character, actor: Character, episode: Episode): Promise<void> {
  const { id, rest, recovery: { changes: planned = [], deleted = [] } = {} } = episode;
  const label = `${id}/rest`;
  const refillsFor = (item = ""): string[] => refillsOf(actor.items.get(item));
  const since = restsSince(character, id);
  // The items are written together, and last.
  const isAllWritten = planned.some(({ item }) => refillsFor(item).includes(id));
  const actorWritten =
    actor === character || isAllWritten || bearsMark(actor, label) || planned.some(({ late }) => late);
  const isWritten = ({ item, path, withActor, late }: SheetChange): boolean => {
    // Each hit die had a write of its own, and a late change went on record as it was made.
    if (late || (rest?.length === "short" && [HIT_POINTS, HIT_DICE].includes(path))) return true;
    return item && !withActor ? isAllWritten || refillsFor(item).some((rest) => since.has(rest)) : actorWritten;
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
  noteRefills({ character, actor }, id, writes);
  if (actorWritten && planned.some((change) => isStranded(actor, change))) finishExhaustion(actor);
  await writeRecovery(actor, writes);
  await whenMended(actor);
}

/** The ids of the rests that were written after this one, and still stand. */
function restsSince(character: Character, id: string): Set<string | undefined> {
  const { record, replayed } = journalOf(character);
  const isRest = ({ entry, changes }: Replayed): boolean =>
    entry.events?.at(-1)?.type === "rested" || changes.some(({ type }) => type === "rest");
  const rests = replayed.flatMap((each) => (each.accepted && isRest(each) ? [each.entry.episode] : []));
  return new Set(rests.slice(rests.lastIndexOf(id) + 1).filter((each) => !findEpisode(record, each)?.undo));
}
