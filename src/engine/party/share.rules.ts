import { isOpen, type Asked, type Episode, type Step } from "../episode/episode.rules";
import { episodeFrom, withSteps } from "../episode/progress.rules";
import { endOf } from "../episode/time.rules";
import { inOrder, isRestOrLeg, type CampRecord, type EventOf } from "../record/record.rules";
import { started } from "../record/reducer.rules";
import { restChanges } from "../record/rest-events.rules";
import { afterChanges, picked, type Change } from "../record/standing.rules";
import { kindRulesOf, type Rulebook } from "../rulebook.rules";

// A party's episode is played on its leader's record, and stores where the party starts. A companion's share is an
// episode with the same id on their own record. It starts from that same place, so members cannot drift apart.

/** A party's episode, with the id of the character on whose record it was played. */
export interface LedEpisode {
  leader: string;
  episode: Episode;
}

export function memberIn({ request }: Episode, characterId: string): NonNullable<Asked["members"]>[number] | undefined {
  return request.members?.find(({ id }) => id === characterId);
}

/** Whether a party's episode has come to something that its companions share. */
export function hasResult({ progress: { need, gives, rolled, outcome } }: Episode): boolean {
  return gives !== undefined || (need === "nothing" && (rolled === true || outcome === "done"));
}

/** Whether the party is still playing it. A leader who has yet to take their own rest holds nobody up. */
export function isInPlay(episode: Episode): boolean {
  return isOpen(episode) && !hasResult(episode);
}

/** Whether a companion has yet to take or skip a party's episode. `share` is their own episode with its id. */
export function isOwedTo(
  characterId: string,
  record: CampRecord,
  episode: Episode,
  share: Episode | undefined,
): boolean {
  const member = memberIn(episode, characterId);
  if (!member || episode.copied || !(isOpen(episode) || hasResult(episode))) return false;
  if (share) return isOpen(share);
  if (episode.undoneForAll && !episode.progress.gives) return false;
  if (member.rests === undefined) return episode.serial > record.forgotten;
  const hasGoneOn = !episode.progress.gives && record.episodes.some(({ at }) => at > episode.at);
  return member.rests === record.standing.rests && !hasGoneOn;
}

/** Whether a party's episode offers this member a rest, which they must take or skip. Anything else counts by itself. */
export function offersRest(episode: Episode, characterId: string): boolean {
  return episode.progress.gives !== undefined && !episode.undoneForAll && !memberIn(episode, characterId)?.carried;
}

/** Whether the party has gone on to `later` and left an episode unfinished. Of two that crossed, the one that was played stands. */
export function isLeftBehind(book: Rulebook, episode: Episode, later: Episode): boolean {
  const wasPlayed = ({ progress, rest }: Episode): boolean => (progress.rolled ?? rest) !== undefined;
  const isAhead =
    later.serial > episode.serial || (later.serial === episode.serial && !wasPlayed(episode) && wasPlayed(later));
  return (
    isAhead &&
    isInPlay(episode) &&
    isRestOrLeg(book, episode) &&
    isRestOrLeg(book, later) &&
    later.request.start !== undefined
  );
}

export function asLeftBehind(book: Rulebook, episode: Episode): Episode {
  return withSteps(book, episode, [{ type: "end", cause: "wentOn" }]);
}

/** The event that opens a companion's share. */
export function shareOpening(
  book: Rulebook,
  { leader, episode }: LedEpisode,
  user: string,
  more: Partial<Asked> = {},
): EventOf<"open"> {
  const { at, serial, request, undoneForAll } = episode;
  const plan = kindRulesOf(book, episode).share?.(episode);
  if (!plan) throw new RangeError(`An episode of the kind "${request.kind}" cannot be shared`);
  const { begins, start } = request;
  const lasts = begins === undefined ? undefined : (endOf(book, episode) ?? begins) - begins;
  const shared = { ...plan, approval: "needless" as const, stages: [], begins, lasts, leader, start, ...more };
  const steps: Step[] | undefined = undoneForAll ? [{ type: "end", cause: "undone" }] : undefined;
  return { type: "open", at, user, serial, request: shared, steps };
}

/** What the steps of a party's episode change in each companion's standing. */
export function sharedChanges(book: Rulebook, episode: Episode): Change[] {
  return book.stages.flatMap((stage) => stage.shared?.(episode) ?? []);
}

/**
 * A member's record as it will be once they have caught up. A rest's `heldBack` fields are the exception: those change
 * only when the rest is really taken.
 */
export function recordWith(
  book: Rulebook,
  own: CampRecord,
  backlog: readonly LedEpisode[],
  characterId: string,
): CampRecord {
  if (backlog.length === 0) return own;
  const heldBack = book.standing.flatMap((part) => part.heldBack ?? []);
  const episodes = new Map(own.episodes.map((episode) => [episode.id, episode]));
  let { standing } = own;
  for (const led of backlog) {
    const stored = episodes.get(led.episode.id);
    let episode = stored ?? episodeFrom(book, led.episode.id, shareOpening(book, led, ""));
    if (!stored || stored.queued) {
      const { stamped, changes } = started(book, standing, episode);
      standing = afterChanges(book, standing, [...(stored ? [] : sharedChanges(book, led.episode)), ...changes]);
      episode = stamped;
    }
    const { gives } = led.episode.progress;
    if (gives && !led.episode.undoneForAll && !episode.rest) {
      const isTaken = offersRest(led.episode, characterId) && !standing.skips.includes(episode.id);
      const length =
        isTaken && kindRulesOf(book, episode).isWithinReach?.(episode, standing) !== false ? gives : "none";
      episode = { ...episode, rest: { length, stage: "done" } };
      standing = { ...afterChanges(book, standing, restChanges(book, episode, false)), ...picked(standing, heldBack) };
    }
    episodes.set(episode.id, episode);
  }
  return { ...own, standing, episodes: inOrder([...episodes.values()]) };
}
