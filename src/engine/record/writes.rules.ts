import type { Rulebook } from "../rulebook.rules";
import { FORMAT_VERSION } from "./format.rules";
import { asPublished, type Journal } from "./journal.rules";
import { findEpisode, type Entry } from "./record.rules";
import { afterEntry } from "./reducer.rules";

// Turns new entries into a write to the actor's flags.

/** Paths under the module's flags, each with its new value. `undefined` deletes. */
export type FlagWrite = Map<string, unknown>;

/** The write that adds entries, by key, or `undefined` if the record would reject one of them. */
export function appending(
  book: Rulebook,
  { record: before, stored, implied }: Journal,
  entries: Map<string, Entry>,
  home: string,
): FlagWrite | undefined {
  const [firstKey = ""] = entries.keys();
  const write: FlagWrite = new Map(implied.map((entry, index) => [`journal.${firstKey}i${index}`, entry]));
  let record = before;
  for (const [key, entry] of entries) {
    const applied = afterEntry(book, record, entry);
    if (!applied) return undefined;
    record = applied.record;
    write.set(`journal.${key}`, entry);
    for (const { id } of findEpisode(record, entry.episode)?.request.members ?? []) write.set(`companions.${id}`, true);
  }
  const { shortRests } = record.standing;
  if (stored.version === undefined) write.set("version", FORMAT_VERSION);
  // Written only when it differs, or this write would overwrite a count that a macro sets at the same time.
  if (stored.shortRests !== shortRests || stored.published !== asPublished(shortRests)) {
    write.set("shortRests", shortRests).set("published", asPublished(shortRests));
  }
  return write.set("home", home);
}
