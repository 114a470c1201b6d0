import { findCharacter, playersOf } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import type { Secret } from "../../platform/foundry/dice.rules";
import { isGM, me } from "../../platform/foundry/users";
import { secrecyOf } from "../../platform/foundry/versions";
import { stagesOf } from "../installed";
import { episodeOfDeletedLeader } from "../party/deleted-leaders";
import { asItStands, shareIn } from "../party/owed";
import { findEpisode } from "../record/record.rules";
import { readableRecordOf } from "../record/store";
import type { Ruleset } from "../ruleset/ruleset.rules";
import { ruleset } from "../ruleset/settings";
import type { EpisodeSnapshot } from "../seams";
import { isOpen, type Episode, type Need } from "./episode.rules";

/** Finds an episode as it stands now. `undefined` if the character or episode is gone, or the record is unreadable. */
export function snapshotOf(characterId: string | undefined, episodeId: string): EpisodeSnapshot | undefined {
  const character = findCharacter(characterId);
  const record = character && readableRecordOf(character);
  const episode = record && findEpisode(record, episodeId);
  return episode && { character, episode: asItStands(character, episode) };
}

/**
 * The leader's episode for a companion's share, which has no dice or approval of its own. The share itself if the
 * leader's is gone.
 */
export function asLed(episode: Episode): Episode {
  const { leader } = episode.request;
  return (leader && (snapshotOf(leader, episode.id)?.episode ?? episodeOfDeletedLeader(episode))) || episode;
}

/** The world's ruleset, with the values that the episode has frozen in place of today's. */
export function rulesOf({ rules }: Episode): Ruleset {
  return { ...ruleset(), ...rules };
}

/** Whether this user can answer the episode, and it waits for one of these. */
export function awaits({ character, episode }: EpisodeSnapshot, ...needs: Need[]): boolean {
  return character.isOwner && needs.includes(episode.progress.need);
}

/** The one GM whom a stage waits for, if one does. */
export function gmAwaited(episode: Episode): { gm: string; since: number } | undefined {
  const stages = isOpen(episode) ? stagesOf(episode) : [];
  return stages.map((stage) => stage.waitsFor?.(episode)).find(Boolean);
}

/** Whether the players cannot go on until a GM answers, or until they go ahead without one. */
export function needsGmsAnswer(episode: Episode): boolean {
  return episode.progress.need === "approval" || gmAwaited(episode) !== undefined;
}

export function isGmsTurn(episode: Episode): boolean {
  return needsGmsAnswer(episode) || stagesOf(episode).some((stage) => stage.callsGm?.(episode));
}

/** Whether this user is playing the character, and so should get its dialogs. A GM who only approves is not. */
export function isPlaying({ character, episode }: EpisodeSnapshot): boolean {
  return !isGM() || (episode.user === me().id && !isHandedOver(episode)) || playersOf(character).length === 0;
}

/** Whether the GM who started an episode has left the playing of it to the character's player. */
export function isHandedOver({ request }: Episode): boolean {
  return "handedOver" in request && request.handedOver === true;
}

/** A GM's habit of rolling in private must not hide a player's night from that player. */
export function secrecyIn(snapshot: EpisodeSnapshot): Secret | undefined {
  return isPlaying(snapshot) ? secrecyOf() : undefined;
}

/** The companions who still exist, without the dead who are carried. */
export function companionsIn({ request }: Episode): Character[] {
  return (request.members ?? []).flatMap(({ id, carried }) => (!carried && findCharacter(id)) || []);
}

/** The leader, and the companions who have neither skipped the rest nor left the episode. */
export function campersOf({ character, episode }: EpisodeSnapshot): Character[] {
  const isOut = (companion: Character): boolean =>
    shareIn(episode, companion)?.progress.outcome === "withdrawn" ||
    readableRecordOf(companion)?.standing.skips.includes(episode.id) === true;
  return [character, ...companionsIn(episode).filter((companion) => !isOut(companion))];
}
