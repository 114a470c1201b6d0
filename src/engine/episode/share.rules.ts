import { REST_LANE, findEpisode, withEpisode, type CampRecord, type Entry } from "../record/record.rules";
import { afterEntry } from "../record/reducer.rules";
import { restChanges } from "../record/rest-events.rules";
import { afterChanges, picked, type Standing } from "../record/standing.rules";
import { kindRulesOf, type Rulebook } from "../rulebook.rules";
import { isOpen, type Asked, type Episode, type Step } from "./episode.rules";
import { endOf } from "./time.rules";

// A companion's share of a party's episode is an episode of their own, with the same id, on their own actor.

/** A party's episode, with the id of the character on whose record it was played. */
export interface Led {
  leader: string;
  episode: Episode;
}

export function isMember({ request }: Episode, characterId: string): boolean {
  return request.members?.some(({ id }) => id === characterId) === true;
}

/** Whether a party's episode has come to something that its companions share. */
export function isShareable({ progress: { need, gives, rolled, outcome } }: Episode): boolean {
  return gives !== undefined || (need === "nothing" && (rolled === true || outcome === "done"));
}

/** Whether a companion has yet to take a party's episode, or to stay out of it. */
export function isOwedTo(characterId: string, record: CampRecord, episode: Episode): boolean {
  const member = episode.request.members?.find(({ id }) => id === characterId);
  if (!member || episode.copied || !(isOpen(episode) || isShareable(episode))) return false;
  const share = findEpisode(record, episode.id);
  if (share) return isOpen(share);
  if (member.rests === undefined) return episode.serial > record.forgotten;
  const goneOn = !episode.progress.gives && record.episodes.some(({ at }) => at > episode.at);
  return member.rests === record.standing.rests && !goneOn;
}

/** Whether an episode offers a rest, or still may. A companion must take such a share; any other counts by itself. */
export function holdsRest(book: Rulebook, episode: Episode): boolean {
  return kindRulesOf(book, episode).lane === REST_LANE && (isOpen(episode) || episode.progress.gives !== undefined);
}

/** The entry that opens a companion's share. With `steps`, it can end it too. */
export function shareEntry(
  book: Rulebook,
  { leader, episode }: Led,
  user: string,
  steps?: Step[],
  taking: Pick<Asked, "token" | "late"> = {},
): Entry {
  const { id, at, serial, request } = episode;
  const plan = kindRulesOf(book, episode).share?.(episode);
  if (!plan) throw new RangeError(`An episode of the kind "${request.kind}" cannot be shared`);
  const { begins } = request;
  const lasts = begins === undefined ? undefined : (endOf(book, episode) ?? begins) - begins;
  const shared = { ...plan, approval: "needless" as const, stages: [], begins, lasts, leader, ...taking };
  const changes = book.stages.flatMap((stage) => stage.shared?.(episode) ?? []);
  const events = [{ type: "open" as const, at, user, serial, request: shared, steps }];
  return { episode: id, events, changes: changes.length > 0 ? changes : undefined };
}

/** Where a companion stands with what they are owed counted in, except for the `heldBack` fields of untaken rests. */
export function standingWith(book: Rulebook, own: CampRecord, owed: readonly Led[]): Standing {
  return recordWith(book, own, owed).standing;
}

/** A companion's record with the shares that they are owed put in. Those that hold a rest are still open. */
export function recordWith(book: Rulebook, own: CampRecord, owed: readonly Led[]): CampRecord {
  const heldBack = book.standing.flatMap((part) => part.heldBack ?? []);
  const shared = owed.filter(({ episode }) => isShareable(episode));
  return shared.reduce((record, led) => {
    const opened = afterEntry(book, record, shareEntry(book, led, ""))?.record ?? record;
    const share = findEpisode(opened, led.episode.id);
    const length = share?.progress.gives;
    if (!share || !length || share.rest) return opened;
    if (kindRulesOf(book, share).isWithinReach?.(share, opened.standing) === false) return opened;
    const rested: Episode = { ...share, rest: { length, stage: "done" } };
    const standing = afterChanges(book, opened.standing, restChanges(book, rested, false));
    return { ...withEpisode(opened, rested), standing: { ...standing, ...picked(opened.standing, heldBack) } };
  }, own);
}
