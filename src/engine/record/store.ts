import { isInWorld } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { eraseFlags, ownFlags } from "../../platform/foundry/flags";
import { refuse } from "../../platform/foundry/notices";
import { randomId } from "../../platform/foundry/users";
import { rulebook } from "../installed";
import { readJournal, type Journal, type Unreadable } from "./journal.rules";
import type { CampRecord, Entry } from "./record.rules";
import { appending, type FlagWrite } from "./writes.rules";

const lastRead = new WeakMap<Character, { flags: unknown; outline: string; journal: Journal | Unreadable }>();

export function storedJournal(character: Character): Journal | Unreadable {
  const flags = ownFlags(character);
  // Foundry may change the flags in place, so the cache also compares the keys and the count. Every write changes one
  // of those.
  const outline = [flags?.shortRests, ...Object.keys(flags?.journal ?? {})].join();
  const known = lastRead.get(character);
  if (known && known.flags === flags && known.outline === outline) return known.journal;
  const earlier = known && "record" in known.journal ? known.journal : undefined;
  const journal = readJournal(rulebook(), flags, character.id, earlier);
  lastRead.set(character, { flags, outline, journal });
  return journal;
}

/** Refuses if the stored data cannot be read, so that nothing is ever written over it. */
export function journalOf(character: Character): Journal {
  const journal = storedJournal(character);
  if (!("unreadable" in journal)) return journal;
  return refuse(journal.unreadable === "newer" ? "RecordNewer" : "RecordDamaged", {
    name: character.name,
    field: journal.field,
  });
}

export function recordOf(character: Character): CampRecord {
  return journalOf(character).record;
}

export function readableRecordOf(character: Character): CampRecord | undefined {
  const journal = storedJournal(character);
  return "unreadable" in journal ? undefined : journal.record;
}

export function requireOwner(character: Character): void {
  if (!isInWorld(character)) refuse("Deleted", { name: character.name });
  if (!character.isOwner) refuse("NotOwner", { name: character.name });
}

/** Entries that are ready to be written. */
export interface PreparedEntries {
  write: FlagWrite;
  /** Once the write has landed: whether the last of them took effect. */
  wereAccepted(): boolean;
}

/** `undefined` if the record as this tab has it would reject one of the entries. */
export function prepareEntries(character: Character, entries: Entry[]): PreparedEntries | undefined {
  // The letter keeps a key from being all digits, which JavaScript would put first.
  const keyed = new Map(entries.map((entry) => [`e${randomId(8)}`, entry]));
  const write = appending(rulebook(), journalOf(character), keyed, character.id);
  const wereAccepted = (): boolean =>
    journalOf(character).replayed.some(({ key, accepted }) => accepted && key === [...keyed.keys()].at(-1));
  return write && { write, wereAccepted };
}

export async function eraseRecord(character: Character): Promise<void> {
  await eraseFlags(character);
}
