import type { Character, Update } from "../../platform/dnd5e/documents";
import { sendWrite } from "../../platform/foundry/connection";
import { flagUpdate } from "../../platform/foundry/flags";
import { callHook } from "../../platform/foundry/hooks";
import { isOpen, type Episode, type Step } from "../episode/episode.rules";
import { kindOf, rulebook } from "../installed";
import { isStillNeeded } from "../party/owed";
import { findEpisode, type Entry, type RecordEvent } from "./record.rules";
import { journalOf, prepareEntries, recordOf, requireOwner } from "./store";
import { upkeep } from "./upkeep.rules";

export function currentEpisode(character: Character, id: string): Episode | undefined {
  return findEpisode(recordOf(character), id);
}

/** Stores entries in one write, with any other changes to the actor. `false` if an earlier write made them invalid. */
export async function commit(character: Character, entries: Entry[], alongside: Update = {}): Promise<boolean> {
  requireOwner(character);
  const journal = journalOf(character);
  const prepared = prepareEntries(character, entries);
  if (!prepared) return false;
  const touched = new Set(entries.map(({ episode }) => episode));
  const cleanup = upkeep(rulebook(), journal, touched, (episode) => isStillNeeded(character, episode));
  await sendWrite(() => character.update({ ...alongside, ...flagUpdate(new Map([...cleanup, ...prepared.write])) }));
  if (!prepared.wereAccepted()) return false;

  for (const id of touched) {
    const before = findEpisode(journal.record, id);
    const after = findEpisode(recordOf(character), id);
    if (after && (!before || isOpen(before))) announceOutcome(character, after);
  }
  return true;
}

export function commitTo(character: Character, episode: string, ...events: RecordEvent[]): Promise<boolean> {
  return commit(character, [{ episode, events }]);
}

/** Adds one step to an episode, unless another step has been stored since this one was read. */
export function commitStep(character: Character, { id, steps }: Episode, step: Step): Promise<boolean> {
  return commitTo(character, id, { type: "steps", from: steps.length, steps: [step] });
}

function announceOutcome(character: Character, episode: Episode): void {
  const { outcome } = episode.progress;
  if (!outcome || kindOf(episode).historyOnly) return;
  callHook("make-camp.nightFinished", character, { night: episode.id, way: episode.request.kind, outcome });
}
