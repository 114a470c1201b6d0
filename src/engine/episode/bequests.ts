import { findCharacter } from "../../platform/characters";
import { keepOnDeleting, keptOfDeleted } from "../../platform/deleted-actors";
import type { Character } from "../../platform/dnd5e";
import { report } from "../../platform/notices";
import { rulebook } from "../installed";
import { filedKey, FORMAT_VERSION } from "../record/format.rules";
import { readJournal } from "../record/journal.rules";
import { readableRecordOf } from "../record/store";
import { filed } from "../record/writes.rules";
import { isOwedToAnyone } from "./companions";
import { isOpen } from "./episode.rules";
import { withSteps } from "./progress.rules";
import { isShareable, type Led } from "./share.rules";

// A deleted leader's record would take with it what their companions are owed, so that part of it is kept.

export function registerBequests(): void {
  keepOnDeleting((actor) => {
    const leader = findCharacter(actor.id ?? undefined);
    return leader === actor ? bequestOf(leader) : undefined;
  }, report);
}

/** A record of only the episodes that a leader's companions have yet to take. */
function bequestOf(leader: Character): object | undefined {
  const owed = (readableRecordOf(leader)?.episodes ?? []).filter(
    (episode) => isShareable(episode) && isOwedToAnyone(episode),
  );
  const history = owed
    .map((episode) =>
      isOpen(episode) ? withSteps(rulebook(), { ...episode, rest: undefined }, [{ type: "end" }]) : episode,
    )
    .map((episode) => [filedKey(episode), filed(episode)] as const);
  // Through JSON, which drops what is undefined.
  const record = JSON.stringify({ version: FORMAT_VERSION, history: Object.fromEntries(history) });
  return history.length > 0 ? (JSON.parse(record) as object) : undefined;
}

/** The episodes that deleted leaders have left. */
export function bequests(): Led[] {
  return keptOfDeleted().flatMap(([leader, kept]) => {
    const journal = readJournal(rulebook(), kept, "");
    return "record" in journal ? journal.record.episodes.map((episode) => ({ leader, episode })) : [];
  });
}
