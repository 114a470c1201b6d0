import { charactersWithFlags, findCharacter } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { shareAGroup } from "../../platform/dnd5e/groups";
import { cached } from "../../platform/foundry/cache";
import { ownFlags } from "../../platform/foundry/flags";
import { isOpen, type Episode } from "../episode/episode.rules";
import { rulebook } from "../installed";
import { isRestOrLeg, nextSerial, type CampRecord } from "../record/record.rules";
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
const unansweredBy = cached("actors", (character: Character): LedEpisode[] => {
  const record = recordOf(character);
  const isOwed = (episode: Episode): boolean =>
    isOwedTo(character.id, record, episode, episodesById(record).get(episode.id)) &&
    isPlausibleSerial(episode.serial, nextSerial(record));
  const ofLeaders = possibleLeaders(undefined).flatMap((leader) => {
    const isTrusted = leader !== character && mayLead(leader, character);
    // Format 1 did not list a leader's companions.
    const mayHaveLed = ownFlags(leader)?.companions?.[character.id] ?? (isTrusted && shareAGroup(leader, character));
    const episodes = (mayHaveLed && readableRecordOf(leader)?.episodes) || [];
    const owed = episodes.filter(isOwed).map((episode) => ({ leader: leader.id, episode }));
    return isTrusted ? owed : owed.filter((led) => isVouchedFor(character, led));
  });
  const ofDeleted = episodesOfDeletedLeaders().filter((led) => isOwed(led.episode) && isVouchedFor(character, led));
  const all = [...ofLeaders, ...ofDeleted].sort((a, b) => a.episode.serial - b.episode.serial);
  return all.map(({ leader, episode }) => ({ leader, episode: endedIfLeftBehind(episode, all) }));
});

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

function endedIfLeftBehind(episode: Episode, others: readonly LedEpisode[]): Episode {
  const isLeft = isInPlay(episode) && others.some((other) => isLeftBehind(rulebook(), episode, other.episode));
  return isLeft ? asLeftBehind(rulebook(), episode) : episode;
}

/** A leader's episode as everyone sees it. Once the party has gone on without the leader it is over, whatever their record says. */
export function asItStands(leader: Character, episode: Episode): Episode {
  return episode.request.members && isInPlay(episode) ? endedIfLeftBehind(episode, owedTo(leader)) : episode;
}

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
