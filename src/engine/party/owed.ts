import { charactersWithFlags, findCharacter } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { shareAGroup } from "../../platform/dnd5e/groups";
import { cached } from "../../platform/foundry/cache";
import { ownFlags } from "../../platform/foundry/flags";
import { isOpen, lastStep, type Episode } from "../episode/episode.rules";
import { rulebook } from "../installed";
import { isRestOrLeg, nextSerial, openEpisode, type CampRecord } from "../record/record.rules";
import type { Standing } from "../record/standing.rules";
import { readableRecordOf, recordOf } from "../record/store";
import { episodesOfDeletedLeaders } from "./deleted-leaders";
import {
  asLeftBehind,
  hasResult,
  isInPlay,
  isLeftBehind,
  isOwedTo,
  offersRest,
  recordWith,
  type LedEpisode,
} from "./share.rules";
import { isPlausibleSerial, isVouchedFor, mayLead } from "./trust";

// What a party did is read from its leader's record, until each companion has put their share on their own.

const possibleLeaders = cached("actors", (_world: undefined) => charactersWithFlags());

/** Those who list a character as a companion, or else share a group with them: format 1 had no such list. */
function pastLeadersOf(character: Character): Character[] {
  const { id } = character;
  return possibleLeaders(undefined).filter(
    (leader) => ownFlags(leader)?.companions?.[id] ?? (leader !== character && shareAGroup(character, leader)),
  );
}

/** A record's episodes by id. */
const episodesById = cached(
  "actors",
  (record: CampRecord) => new Map(record.episodes.map((episode) => [episode.id, episode])),
);

export function shareIn({ id }: Episode, companion: Character): Episode | undefined {
  const record = readableRecordOf(companion);
  return record && episodesById(record).get(id);
}

/** What others have led with this character along, and the character's record has not closed. Oldest first. */
export const ledWith = cached("actors", (character: Character): LedEpisode[] => {
  const record = recordOf(character);
  const isOwed = (episode: Episode): boolean =>
    isOwedTo(character.id, record, episode, episodesById(record).get(episode.id)) &&
    isPlausibleSerial(episode.serial, nextSerial(record));
  const ofLeaders = pastLeadersOf(character).flatMap((leader) => {
    const episodes = readableRecordOf(leader)?.episodes ?? [];
    const owed = episodes.filter(isOwed).map((episode) => ({ leader: leader.id, episode }));
    const isTrusted = leader !== character && mayLead(leader, character);
    return isTrusted ? owed : owed.filter((led) => isVouchedFor(character, led));
  });
  const ofDeleted = episodesOfDeletedLeaders().filter((led) => isOwed(led.episode) && isVouchedFor(character, led));
  return [...ofLeaders, ...ofDeleted].sort((a, b) => a.episode.serial - b.episode.serial);
});

/** The same episodes, as they count for this character after what else the party has done. */
const unansweredBy = cached("actors", (character: Character): LedEpisode[] =>
  ledWith(character).map(({ leader, episode }) => ({
    leader,
    episode: isRestOrLeg(rulebook(), episode)
      ? endedIfLeftBehind(episode, [character, findCharacter(leader) ?? character])
      : withoutOutdatedStart(episode, character),
  })),
);

/** One member can start a quest just as another sets out. The leg then says where the party is. */
function withoutOutdatedStart(episode: Episode, character: Character): Episode {
  return isCrossed(episode, character) ? { ...episode, request: { ...episode.request, start: undefined } } : episode;
}

/** Whether a character is in a rest or a leg that was asked for at the same moment as an episode, and so has its serial. */
export function isCrossed({ id, serial }: Episode, character: Character): boolean {
  return [...recordOf(character).episodes, ...ledWith(character).map(({ episode }) => episode)].some(
    (other) =>
      other.serial === serial &&
      other.id !== id &&
      isRestOrLeg(rulebook(), other) &&
      (isOpen(other) || hasResult(other)),
  );
}

function isAbandoned({ episode }: LedEpisode): boolean {
  return !isOpen(episode) && !hasResult(episode);
}

/** The party's episodes that a character has yet to take or skip, oldest first. */
export const owedTo = cached("actors", (character: Character) =>
  unansweredBy(character).filter((led) => !isAbandoned(led)),
);

/** Other members' requests that came to nothing for this character, because the party went on to something else. */
export function abandonedFor(character: Character): LedEpisode[] {
  return unansweredBy(character).filter(isAbandoned);
}

/** Ends an episode that a companion has ended for all, or that these members have left for a later one. */
function endedIfLeftBehind(episode: Episode, members: Character[]): Episode {
  if (!isInPlay(episode)) return episode;
  const companions = (episode.request.members ?? []).flatMap(({ id }) => findCharacter(id) ?? []);
  const isLeft =
    companions.some((companion) => lastStep(shareIn(episode, companion)?.steps ?? [], "end")?.forAll) ||
    members.flatMap(ledWith).some((later) => isLeftBehind(rulebook(), episode, later.episode));
  return isLeft ? asLeftBehind(rulebook(), episode) : episode;
}

/** A leader's episode as everyone sees it. Once the party has gone on without the leader it is over, whatever their record says. */
export function asItStands(leader: Character, episode: Episode): Episode {
  return episode.request.members ? endedIfLeftBehind(episode, [leader]) : episode;
}

/** A character's episodes as they stand, oldest first. None if the record cannot be read. */
export const episodesOf = cached("actors", (character: Character): Episode[] =>
  (readableRecordOf(character)?.episodes ?? []).map((episode) => asItStands(character, episode)),
);

/**
 * All that a character's record has yet to count, oldest first: what they are owed, the rest of a party that they led,
 * and their own queued episodes. A request that is no rest or leg counts only once it is over.
 */
export const backlogOf = cached("actors", (character: Character): LedEpisode[] => {
  const own = recordOf(character).episodes.filter((episode) =>
    episode.queued ? !isOpen(episode) : episode.request.members && isOpen(episode) && hasResult(episode),
  );
  const owed = owedTo(character).filter(({ episode }) => hasResult(episode) || isRestOrLeg(rulebook(), episode));
  return [...owed, ...own.map((episode) => ({ leader: character.id, episode }))].sort(
    (a, b) => a.episode.serial - b.episode.serial,
  );
});

/** A character's record with their backlog counted. */
export const fullRecordOf = cached("actors", (character: Character) =>
  recordWith(rulebook(), recordOf(character), backlogOf(character), character.id),
);

/** Where a character stands, counting what the party did with them along. */
export function standingOf(character: Character): Standing {
  return fullRecordOf(character).standing;
}

/** The party's rests that a member has yet to take or skip, oldest first. */
export const owedRests = cached("actors", (character: Character): LedEpisode[] =>
  backlogOf(character).filter(({ episode }) => offersRest(episode, character.id)),
);

/** Whether an old episode must stay in a character's history, because someone has yet to catch up on it. */
export function isStillNeeded(character: Character, episode: Episode): boolean {
  const { leader, members = [] } = episode.request;
  // Dropping a share raises `forgotten`, which would write off every earlier share too.
  if (leader) return (owedTo(character)[0]?.episode.serial ?? Infinity) <= episode.serial;
  return members.some(({ id }) => {
    const companion = findCharacter(id);
    const record = companion && readableRecordOf(companion);
    // A companion whose record cannot be read may still be owed it.
    return record ? isOwedTo(id, record, episode, episodesById(record).get(episode.id)) : companion !== undefined;
  });
}

/** Whether an episode is open, and the party has neither gone on without it nor had it undone. */
export function isStillOpen(character: Character, episode: Episode): boolean {
  const isUndone = (led: LedEpisode): boolean => led.episode.id === episode.id && led.episode.undoneForAll === true;
  return isOpen(asItStands(character, episode)) && !ledWith(character).some(isUndone);
}

/** The character's episode that is still open in a lane. */
export function openInLane(character: Character, lane: string): Episode | undefined {
  const open = openEpisode(rulebook(), recordOf(character), lane);
  return open && isStillOpen(character, open) ? open : undefined;
}
