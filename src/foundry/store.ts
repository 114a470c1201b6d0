import { append, compacted, readJournal, type Journal, type JournalWrite, type Unreadable } from "../rules/journal";
import type { Ledger, LedgerEvent } from "../rules/ledger-schema";
import type { Changes, Character } from "./dnd5e";
import { MODULE_ID } from "./module";
import { refuse } from "./notices";
import { deleting } from "./versions";

const lastRead = new WeakMap<Character, { flags: unknown; outline: string; journal: Journal | Unreadable }>();

export function storedJournal(character: Character): Journal | Unreadable {
  const flags = character.flags[MODULE_ID];
  // Should Foundry update flags in place, this still differs: each of our writes adds a key, and a macro sets the count.
  const outline = [flags?.shortRests, ...Object.keys(flags?.journal ?? {})].join();
  const known = lastRead.get(character);
  if (known && known.flags === flags && known.outline === outline) return known.journal;
  const journal = readJournal(flags, `${game.world.id}/${character.id}`);
  lastRead.set(character, { flags, outline, journal });
  return journal;
}

function journalOf(character: Character): Journal {
  const journal = storedJournal(character);
  if (!("unreadable" in journal)) return journal;
  return refuse(journal.unreadable === "newer" ? "RecordNewer" : "RecordDamaged", {
    name: character.name,
    field: journal.field,
  });
}

/** Refuses if the stored data cannot be read, so that nothing is ever written over it. */
export function ledgerOf(character: Character): Ledger {
  return journalOf(character).ledger;
}

export function readableLedgerOf(character: Character): Ledger | undefined {
  const journal = storedJournal(character);
  return "unreadable" in journal ? undefined : journal.ledger;
}

export function requireOwner(character: Character): void {
  if (!game.actors.has(character.id)) refuse("Deleted", { name: character.name });
  if (!character.isOwner) refuse("NotOwner", { name: character.name });
}

/** Stores events, with any other changes to the actor, and says whether they took effect or lost a race. */
export async function commit(character: Character, events: LedgerEvent[], alongside: Changes = {}): Promise<boolean> {
  requireOwner(character);
  const journal = journalOf(character);
  const key = foundry.utils.randomID();
  const write = append(journal, key, events);
  if (!write) return false;
  await character.update({ ...alongside, ...asUpdate(compacted(journal, write)) });
  return journalOf(character).accepted.includes(key);
}

/** Puts events into an update that dnd5e is about to make, so that both land or neither does. */
export function rideAlong(character: Character, events: LedgerEvent[], update: Changes): boolean {
  const write = append(journalOf(character), foundry.utils.randomID(), events);
  if (write) foundry.utils.mergeObject(update, asUpdate(write));
  return write !== undefined;
}

export async function eraseRecord(character: Character): Promise<void> {
  await character.update({ flags: deleting(MODULE_ID) });
}

function asUpdate({ snapshots, journal, ...plain }: JournalWrite): Changes {
  const keyed = (entries: Record<string, object | null>): Changes =>
    Object.entries(entries).reduce<Changes>(
      // Through JSON, which drops what is undefined.
      (all, [key, value]) => ({
        ...all,
        ...(value ? { [key]: JSON.parse(JSON.stringify(value)) as unknown } : deleting(key)),
      }),
      {},
    );
  return {
    // Dotted, so that it does not replace other flags in the same update.
    [`flags.${MODULE_ID}`]: { ...plain, journal: keyed(journal), ...(snapshots && { snapshots: keyed(snapshots) }) },
  };
}
