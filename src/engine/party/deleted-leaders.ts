import { findCharacter } from "../../platform/dnd5e/characters";
import { isCharacter, type Character } from "../../platform/dnd5e/documents";
import { cached } from "../../platform/foundry/cache";
import { saveBeforeDeletion, savedFromDeletedActors } from "../../platform/foundry/deleted-actors";
import { isOpen, type Episode } from "../episode/episode.rules";
import { rulebook } from "../installed";
import { filedKey, FORMAT_VERSION } from "../record/format.rules";
import { readJournal } from "../record/journal.rules";
import { findEpisode } from "../record/record.rules";
import { readableRecordOf } from "../record/store";
import { filed } from "../record/upkeep.rules";
import { asLeftBehind, hasResult, isOwedTo, type LedEpisode } from "./share.rules";

// Companions read a party's dice, and what they are owed, from the leader's record. So when a leader is deleted, the
// party's episodes are saved for as long as any companion needs them.

export function registerDeletedLeaders(): void {
  saveBeforeDeletion({
    unsaved: (actor) => (isCharacter(actor) && !actor.pack && !actor.isPolymorphed ? recordToSave(actor) : undefined),
    isWanted: (saved) => episodesIn(saved).some(({ episode }) => isNeeded(episode)),
  });
}

function isNeeded(episode: Episode): boolean {
  return (episode.request.members ?? []).some(({ id }) => {
    const companion = findCharacter(id);
    const record = companion && readableRecordOf(companion);
    if (!record) return companion !== undefined;
    return findEpisode(record, episode.id) !== undefined || isOwedTo(id, record, episode, undefined);
  });
}

/** A record of the party's episodes that nobody has saved yet. One that is still in play ends here. */
function recordToSave(leader: Character): object | undefined {
  const saved = new Set(
    savedFromDeletedActors()
      .flatMap(episodesIn)
      .map(({ episode }) => episode.id),
  );
  const history = (readableRecordOf(leader)?.episodes ?? [])
    .map((episode) => (isOpen(episode) ? asLeftBehind(rulebook(), { ...episode, rest: undefined }) : episode))
    .filter((episode) => hasResult(episode) && isNeeded(episode) && !saved.has(episode.id))
    .map((episode) => [filedKey(episode), filed(episode)] as const);
  return history.length > 0 ? { version: FORMAT_VERSION, history: Object.fromEntries(history) } : undefined;
}

function episodesIn([leader, saved]: [string, unknown]): LedEpisode[] {
  const journal = readJournal(rulebook(), saved, "");
  return "record" in journal ? journal.record.episodes.map((episode) => ({ leader, episode })) : [];
}

/** By id. Several users may have saved the same episode. */
const savedEpisodes = cached("groups", (_world: undefined) => {
  const all = savedFromDeletedActors().flatMap(episodesIn);
  return new Map(all.map((led) => [led.episode.id, led]));
});

export function episodesOfDeletedLeaders(): LedEpisode[] {
  return [...savedEpisodes(undefined).values()];
}

export function episodeOfDeletedLeader({ id, request }: Episode): Episode | undefined {
  const led = savedEpisodes(undefined).get(id);
  return led && led.leader === request.leader ? led.episode : undefined;
}
