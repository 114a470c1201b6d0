import * as v from "valibot";
import { withBoundedHistory } from "./history";
import { afterEvent, movedTo, NEW_LEDGER } from "./ledger";
import { ledger as ledgerSchema, ledgerEvent, type Ledger, type LedgerEvent } from "./ledger-schema";
import { count, text } from "./night-schema";

// Foundry has no compare-and-set, but it merges objects in the order in which writes reach the server. So every write
// adds an entry under a new key and overwrites nothing. Replaying the entries in key order gives each client the same
// ledger, and of two that answer the same step, the first wins.

const FORMAT_VERSION = 1;
const ENTRIES_BEFORE_SNAPSHOT = 5;

const entry = v.object({
  home: text,
  events: v.array(ledgerEvent),
  /** What the same write put in the `shortRests` flag. */
  published: v.optional(count),
});
type Entry = v.InferOutput<typeof entry>;

const snapshot = v.object({ ledger: ledgerSchema, published: count });
type Snapshot = v.InferOutput<typeof snapshot>;

let lastSnapshot: { json: string; parsed: Snapshot } | undefined;

/** A snapshot outlasts several writes, and reading it again would be most of the work of each. */
const rememberedSnapshot = v.lazy((input) => {
  const json = JSON.stringify(input);
  const known = lastSnapshot?.json === json ? lastSnapshot.parsed : undefined;
  if (known)
    return v.pipe(
      v.unknown(),
      v.transform(() => known),
    );
  return v.pipe(
    snapshot,
    v.transform((parsed) => (lastSnapshot = { json, parsed }).parsed),
  );
});

const stored = v.strictObject({
  version: v.optional(v.literal(FORMAT_VERSION)),
  shortRests: v.optional(count, 0),
  /** Keyed by how many entries each has absorbed; the highest is current. */
  snapshots: v.optional(v.record(v.pipe(text, v.regex(/^\d+$/)), rememberedSnapshot), {}),
  journal: v.optional(v.record(text, entry), {}),
});

export interface Journal extends Snapshot {
  /** The entries that took effect, of those not yet absorbed. */
  accepted: string[];
  entryKeys: string[];
  snapshotKeys: string[];
  absorbed: number;
  /** A macro changed the `shortRests` flag. It stands, and the next entry says so. */
  edited: boolean;
}

export interface Unreadable {
  unreadable: "newer" | "damaged";
  /** The first field at fault. */
  field: string;
}

/** `null` deletes a key. */
export interface JournalWrite {
  version: number;
  shortRests?: number;
  snapshots?: Record<string, Snapshot | null>;
  journal: Record<string, Entry | null>;
}

export function readJournal(flags: unknown, home: string): Journal | Unreadable {
  if (v.is(v.object({ version: v.number() }), flags) && flags.version > FORMAT_VERSION) {
    return { unreadable: "newer", field: "version" };
  }
  const result = v.safeParse(stored, flags ?? {}, { abortEarly: true });
  if (!result.success) return { unreadable: "damaged", field: v.getDotPath(result.issues[0]) ?? "flags" };

  const { shortRests, snapshots, journal } = result.output;
  const snapshotKeys = Object.keys(snapshots);
  const absorbed = Math.max(0, ...snapshotKeys.map(Number));
  let { ledger, published } = snapshots[absorbed] ?? { ledger: NEW_LEDGER, published: 0 };
  const accepted: string[] = [];
  for (const [key, next] of Object.entries(journal)) {
    const after = afterEvents(movedTo(ledger, next.home), next.events);
    if (after) accepted.push(key);
    ledger = after ?? ledger;
    published = next.published ?? published;
  }

  const edited = shortRests !== published;
  if (edited) ledger = { ...ledger, standing: { ...ledger.standing, shortRests } };
  const entryKeys = Object.keys(journal);
  return { ledger: movedTo(ledger, home), published: shortRests, accepted, entryKeys, snapshotKeys, absorbed, edited };
}

/** The write that adds an entry, or `undefined` if the ledger would already turn it away. */
export function append(journal: Journal, key: string, events: LedgerEvent[]): JournalWrite | undefined {
  const { ledger, edited } = journal;
  const after = afterEvents(ledger, events);
  if (!after) return undefined;

  const { shortRests } = after.standing;
  const publishes = edited || shortRests !== journal.published || journal.absorbed + journal.entryKeys.length === 0;
  const edit: LedgerEvent[] = edited ? [{ type: "correct", correction: { shortRests: journal.published } }] : [];
  return {
    version: FORMAT_VERSION,
    ...(publishes && { shortRests }),
    journal: {
      [key]: { home: ledger.home, events: [...edit, ...events], ...(publishes && { published: shortRests }) },
    },
  };
}

/**
 * Adds a snapshot to a write when the journal has grown. A client has always seen a prefix of the server's order, so
 * two snapshots of the same length are equal, and one that arrives late is simply not the highest.
 */
export function compacted(journal: Journal, write: JournalWrite): JournalWrite {
  const { entryKeys, snapshotKeys, absorbed, ledger, published, edited } = journal;
  if (entryKeys.length < ENTRIES_BEFORE_SNAPSHOT || edited) return write;
  const deleting = (keys: string[]): Record<string, null> => Object.fromEntries(keys.map((key) => [key, null]));
  return {
    ...write,
    snapshots: {
      ...deleting(snapshotKeys),
      [absorbed + entryKeys.length]: { ledger: withBoundedHistory(ledger), published },
    },
    journal: { ...deleting(entryKeys), ...write.journal },
  };
}

/** An entry takes effect whole or not at all. */
function afterEvents(ledger: Ledger, events: LedgerEvent[]): Ledger | undefined {
  return events.reduce<Ledger | undefined>((next, event) => next && afterEvent(next, event), ledger);
}
