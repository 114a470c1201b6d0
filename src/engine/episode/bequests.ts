import { saveBeforeDeletion, savedFromDeletedActors } from "../../platform/foundry/deleted-actors";
import { isCharacter, type Character } from "../../platform/dnd5e/documents";
import { rulebook } from "../installed";
import { filedKey, FORMAT_VERSION } from "../record/format.rules";
import { readJournal } from "../record/journal.rules";
import { readableRecordOf } from "../record/store";
import { filed } from "../record/upkeep.rules";
import { isOwedToAnyone } from "./companions";
import { isOpen } from "./episode.rules";
import { withSteps } from "./progress.rules";
import { isShareable, type Led } from "./share.rules";

// A deleted leader's record would take with it what their companions are owed, so that part of it is kept.

export function registerBequests(): void {
  saveBeforeDeletion({
    unsaved: (actor) => (isCharacter(actor) && !actor.pack && !actor.isPolymorphed ? bequestOf(actor) : undefined),
    isWanted: (kept) => episodesIn(kept).some(({ episode }) => isOwedToAnyone(episode)),
  });
}

/** A record of only the episodes that a leader's companions have yet to take, and that nobody has kept. */
function bequestOf(leader: Character): object | undefined {
  const kept = new Set(bequests().map(({ episode }) => episode.id));
  const owed = (readableRecordOf(leader)?.episodes ?? []).filter(
    (episode) => isShareable(episode) && isOwedToAnyone(episode) && !kept.has(episode.id),
  );
  const history = owed
    .map((episode) =>
      isOpen(episode) ? withSteps(rulebook(), { ...episode, rest: undefined }, [{ type: "end" }]) : episode,
    )
    .map((episode) => [filedKey(episode), filed(episode)] as const);
  return history.length > 0 ? { version: FORMAT_VERSION, history: Object.fromEntries(history) } : undefined;
}

function episodesIn([leader, kept]: [string, unknown]): Led[] {
  const journal = readJournal(rulebook(), kept, "");
  return "record" in journal ? journal.record.episodes.map((episode) => ({ leader, episode })) : [];
}

/** The episodes that deleted leaders have left. Several users may have kept the same. */
export function bequests(): Led[] {
  const all = savedFromDeletedActors().flatMap(episodesIn);
  return [...new Map(all.map((led) => [led.episode.id, led])).values()];
}
