import type { Update } from "../../platform/dnd5e/documents";
import { keepCrossedEdits } from "../../platform/dnd5e/rest/crossed-edits";
import type { SheetChange } from "../../platform/dnd5e/rest/recovery.rules";
import { flagUpdate, mergeInto } from "../../platform/foundry/flags";
import { attempt } from "../../platform/foundry/notices";
import { retrying } from "../../platform/foundry/retry";
import { backlogEntries } from "../party/backlog";
import { commit } from "../record/commit";
import type { Entry, RecordEvent } from "../record/record.rules";
import { prepareEntries } from "../record/store";
import type { RestingActor } from "./gate";

export type RestEntry = Entry & { episode: string; events: RecordEvent[] };

/**
 * Adds an entry to an update that is about to be made to a sheet, so that both land or neither does. `changes` are the
 * sheet's changes in that update. `false` if the record would reject the entry.
 */
export function attachEntry(
  { character, actor }: RestingActor,
  entry: RestEntry,
  update: Update,
  changes: SheetChange[],
): boolean {
  // A rest from the sheet opens its own episode, which has to come after what the party has done.
  const entries = entry.events[0]?.type === "open" ? [...backlogEntries(character), entry] : [entry];
  const prepared = prepareEntries(character, entries);
  if (!prepared) return false;
  // A wild shape or an unlinked token is another actor, so the record takes a write of its own, sent just before.
  if (actor !== character) attempt(() => retrying(() => commit(character, entries)));
  else mergeInto(update, flagUpdate(prepared.write));
  keepCrossedEdits(actor, changes, () => actor !== character || prepared.wereAccepted());
  return true;
}
