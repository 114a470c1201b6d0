import { combined, rebased } from "../../platform/dnd5e/rest/recovery.rules";
import {
  isFiled,
  isOpen,
  lastStep,
  overwrittenIn,
  withConflict,
  type Conflict,
  type Episode,
  type RestGiven,
  type Step,
} from "../episode/episode.rules";
import { withProgress, withSteps } from "../episode/progress.rules";
import { daysSleptIn, endOf, tookTime } from "../episode/time.rules";
import { kindRulesOf, type Rulebook } from "../rulebook.rules";
import { REST_LANE, withEpisode, type CampRecord, type EventOf } from "./record.rules";
import { afterChanges, differing, keysOf, picked, type Change, type Standing } from "./standing.rules";

// These events are stored inside dnd5e's own writes, so they report what has happened. Each counts once, whatever the
// episode was waiting for.

/** The record after an event, and the changes that the event makes to the standing. */
export interface Effect {
  record: CampRecord;
  changes?: Change[];
}

/** The changes that an episode makes to the standing, once: when its rest begins, or when it ends without one. */
export function conclusionOf(book: Rulebook, episode: Episode): Change[] {
  const until = tookTime(episode) ? endOf(book, episode) : undefined;
  const time: Change[] = until === undefined || until === episode.request.begins ? [] : [{ type: "time", until }];
  return [...(kindRulesOf(book, episode).concluded?.(episode) ?? []), ...(episode.request.changes ?? []), ...time];
}

export function afterResting(
  book: Rulebook,
  record: CampRecord,
  before: Episode,
  event: EventOf<"hitDie" | "rested">,
): Effect | undefined {
  const { standing } = record;
  if (before.rest && before.rest.stage !== "spent") return undefined;
  // A late write for an ended episode counts only if that was not undone, and the character has taken no rest since.
  if (!isOpen(before) && (before.undo ?? (event.rests ?? standing.rests) !== standing.rests)) return undefined;
  // If one of this rest's writes was rejected, its later writes are rejected too.
  if (!isOpen(before) && !before.rest && overwrittenIn(before).length > 0) return undefined;
  // Another rest used up the last short rest while this write was on its way.
  if (!before.rest && event.rests !== standing.rests && standing.shortRests >= (event.limit ?? Infinity))
    return undefined;

  // An undo takes back what the hit dice healed, and not damage or healing between the dice.
  const earlier =
    before.recovery && event.type === "hitDie" ? rebased(before.recovery, event.recovery) : before.recovery;
  const recovery = combined(earlier, event.recovery);
  const resting: Episode =
    event.type === "hitDie"
      ? { ...before, recovery, rest: { length: "short", stage: "spent" } }
      : {
          ...before,
          recovery,
          rest: { length: event.length, stage: "applying", paid: event.paid },
          steps: [...before.steps, ...(event.steps ?? [])],
          lease: event.lease ?? before.lease,
        };
  const denial = lastStep(before.steps, "deny");
  const conflict: Conflict = denial ? { type: "denial", gm: denial.gm } : { type: "outOfOrder" };
  let episode = withProgress(book, before.progress.ended ? withConflict(resting, conflict) : resting);

  // The first hit die has already counted the rest.
  const changes = before.rest ? [] : restChanges(book, episode, event.counted);
  if (!before.rest) episode = { ...episode, counts: countsBetween(standing, afterChanges(book, standing, changes)) };

  const cleared = afterEndingOthers(book, record, {
    length: event.type === "hitDie" ? "short" : event.length,
    actor: recovery.actor,
  });
  return { record: { ...withEpisode(cleared, episode), lastRest: episode.id }, changes };
}

interface CompletedRest {
  length: RestGiven;
  /** The form that rested. A filed rest does not store it. */
  actor?: string;
}

/** Ends the open episodes that a completed rest makes pointless. */
export function afterEndingOthers(book: Rulebook, record: CampRecord, rest: CompletedRest): CampRecord {
  return record.episodes
    .filter((other) => endsOther(book, rest, other))
    .map((other) => endedEarly(book, other, { type: "end", cause: "otherRest" }))
    .reduce(withEpisode, record);
}

export function restChanges(book: Rulebook, episode: Episode, counted: boolean): Change[] {
  const length = episode.rest?.length ?? "none";
  const days = daysSleptIn(book, episode) || undefined;
  const rest: Change = { type: "rest", length, counted: (counted && length === "short") || undefined, days };
  return [...conclusionOf(book, episode), rest];
}

export function afterFinishing(
  book: Rulebook,
  record: CampRecord,
  episode: Episode,
  event: EventOf<"finished">,
): Effect | undefined {
  if (episode.rest?.stage !== "applying") return undefined;
  const recovery = event.recovery ? combined(episode.recovery, event.recovery) : episode.recovery;
  const rest = { ...episode.rest, stage: "done" } as const;
  return { record: withEpisode(record, withProgress(book, { ...episode, recovery, rest })) };
}

export function afterUndo(
  book: Rulebook,
  record: CampRecord,
  episode: Episode,
  { stage }: EventOf<"undo">,
): Effect | undefined {
  if (episode.undo === "done" || episode.rest?.stage === "applying") return undefined;
  const over = isOpen(episode) ? endedEarly(book, episode, { type: "end" }) : episode;
  if (stage === "begun") return { record: withEpisode(record, { ...over, undo: stage }) };
  return {
    record: {
      ...withEpisode(record, { ...over, undo: stage }),
      ...(record.lastRest === episode.id && { lastRest: undefined }),
    },
    changes: [{ type: "set", values: valuesToRestore(episode, record.standing) }],
  };
}

/** The fields of the standing that an undo sets back. One that has changed again since stays as it is. */
export function valuesToRestore({ counts }: Episode, standing: Standing): Partial<Standing> {
  const { before = {}, after = {} } = counts ?? {};
  const changedSince = differing(after, standing);
  return picked(
    before,
    keysOf(before).filter((key) => !changedSince.includes(key)),
  );
}

/** A copy of an actor keeps its counts and history. Open episodes end on the copy and continue on the original. */
export function afterCopying(book: Rulebook, record: CampRecord, episode: Episode): Effect {
  const over = isOpen(episode) ? endedEarly(book, episode, { type: "end" }) : episode;
  return { record: { ...withEpisode(record, { ...over, copied: true }), lastRest: undefined } };
}

/** Whether a member skipped a party's rest, and the record still has all that is needed to take that back. */
export function isPutBackable(episode: Episode): boolean {
  const { request, progress, steps, rest, copied } = episode;
  // Before format 3, skipping ended the episode with no rest at all.
  const wasSkipped = lastStep(steps, "skip") ? !isOpen(episode) && !isFiled(episode) : progress.ended === true && !rest;
  const isLeadersOwn = request.members !== undefined && progress.gives !== undefined && !isFiled(episode);
  return wasSkipped && !copied && (request.leader !== undefined || isLeadersOwn);
}

/** Offers a skipped rest to the member again. The skipped day's changes have already been undone. */
export function afterPuttingBack(book: Rulebook, record: CampRecord, episode: Episode): Effect | undefined {
  if (!isPutBackable(episode)) return undefined;
  // A companion with no share on record is owed one again.
  if (isFiled(episode) || (episode.request.leader && !episode.rest))
    return { record: { ...record, episodes: record.episodes.filter((each) => each !== episode) } };
  const { rest: _rest, recovery: _recovery, counts: _counts, undo: _undo, lease: _lease, ...unrested } = episode;
  const firstOwn = episode.steps.findIndex(({ type }) => type === "skip" || type === "end");
  return { record: withEpisode(record, withProgress(book, { ...unrested, steps: episode.steps.slice(0, firstOwn) })) };
}

function endsOther(book: Rulebook, { length, actor }: CompletedRest, other: Episode): boolean {
  // A rest of one form does not replace an unfinished rest of another form.
  if (!isOpen(other) || (other.rest?.stage === "applying" && other.recovery?.actor !== actor)) return false;
  // The party's rest also moves its members and their clock, so it stays to be taken or skipped.
  if (other.request.start && other.progress.gives && !other.rest) return false;
  // A long rest gives all that any earlier rest would have given.
  if (length === "long") return other.rest !== undefined || kindRulesOf(book, other).lane === REST_LANE;
  // A short rest ends one that has only spent hit dice. A poor night, or one cut off in mid-write, stays to be finished.
  return other.rest?.stage === "spent" && !kindRulesOf(book, other).overnight;
}

function endedEarly(book: Rulebook, episode: Episode, end: Step): Episode {
  const { rest } = episode;
  if (rest?.stage === "applying") return withProgress(book, { ...episode, rest: { ...rest, stage: "done" } });
  return withSteps(book, episode, [end]);
}

/**
 * The values that an undo restores. `rests` is left out: it must only grow, because the reducer uses it to detect an
 * outdated write.
 */
export function countsBetween(before: Standing, after: Standing): NonNullable<Episode["counts"]> {
  const keys = differing(after, before).filter((key) => key !== "rests");
  return { before: picked(before, keys), after: picked(after, keys) };
}
