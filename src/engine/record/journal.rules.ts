import * as v from "valibot";
import { sameValue } from "../../platform/schema.rules";
import type { Episode, Outcome } from "../episode/episode.rules";
import { withProgress } from "../episode/progress.rules";
import type { Rulebook } from "../rulebook.rules";
import { FILED_KEY, FORMAT_VERSION, formatOf, type Filed, type Stored } from "./format.rules";
import { inOrder, type CampRecord, type Entry } from "./record.rules";
import { afterEntry, afterRejectedEntry, type Applied } from "./reducer.rules";
import { newStanding } from "./standing.rules";
import { upgraded } from "./upgrade.rules";

// Foundry has no compare-and-set, but it merges objects in the order in which writes reach the server. So every write
// adds an entry under a new key and overwrites nothing. Replaying the entries in key order gives each client the same
// record, and of two that answer the same step, the first wins.

/** An entry as it was replayed, with the record after it. */
export interface Replayed extends Applied {
  key: string;
  entry: Entry;
  accepted: boolean;
}

export interface Journal {
  record: CampRecord;
  stored: Stored;
  replayed: Replayed[];
  /** Entries that stand for a macro's edit of `shortRests`, or for copying the actor. The next write stores them. */
  implied: Entry[];
  /** Keys from an earlier format. `stored` has their contents in the current format. */
  obsolete: string[];
}

export interface Unreadable {
  unreadable: "newer" | "damaged";
  /** The first field at fault. */
  field: string;
}

export function asPublished(shortRests: number): string {
  return `#${shortRests}`;
}

/** `earlier` is the last reading of the same flags. It saves work, and never changes the result. */
export function readJournal(book: Rulebook, flags: unknown, home: string, earlier?: Journal): Journal | Unreadable {
  if (v.is(v.object({ version: v.number() }), flags) && flags.version > FORMAT_VERSION) {
    return { unreadable: "newer", field: "version" };
  }
  const { data, obsolete } = upgraded(flags ?? {});
  const result = v.safeParse(formatOf(book), data, { abortEarly: true });
  if (!result.success) return { unreadable: "damaged", field: v.getDotPath(result.issues[0]) ?? "flags" };

  const stored = result.output;
  const { record: written, replayed } = replay(
    book,
    stored,
    earlier && onlyAddsTo(earlier, stored) ? earlier.replayed : [],
  );
  const implied = impliedBy(stored, written, home);
  const record = implied.reduce((next, entry) => afterEntry(book, next, entry)?.record ?? next, written);
  return { record, stored, replayed, implied, obsolete };
}

/** How many entries the current base replaces. */
export function absorbedIn({ bases }: Stored): number {
  return Math.max(0, ...Object.keys(bases).map(Number));
}

/** Most writes only add entries. An entry or a filed episode that has not changed is parsed to the same object. */
function onlyAddsTo({ stored: before, replayed }: Journal, now: Stored): boolean {
  const [entries, history] = [Object.entries(now.journal), Object.entries(now.history)];
  return (
    replayed.every(({ key, entry }, index) => entries[index]?.[0] === key && entries[index][1] === entry) &&
    entries.slice(replayed.length).every(([, entry]) => !isStripped(entry)) &&
    history.length === Object.keys(before.history).length &&
    history.every(([key, filed]) => filed && filed === before.history[key]) &&
    sameValue([before.bases, before.dropped], [now.bases, now.dropped])
  );
}

/** Whether the entry's episode has been filed, which leaves the entry only its changes to the standing. */
function isStripped({ episode, events }: Entry): boolean {
  return episode !== undefined && !events;
}

/** Replays the entries that come after those in `known`. */
function replay(book: Rulebook, stored: Stored, known: Replayed[]): Pick<Journal, "record" | "replayed"> {
  const entries = Object.entries(stored.journal);
  const filedAt = new Map(
    entries.flatMap(([, entry], index) => (isStripped(entry) ? [[entry.episode, index] as const] : [])).reverse(),
  );
  const replayed = [...known];
  let record = known.at(-1)?.record ?? startOf(book, stored);
  for (const [key, entry] of entries.slice(known.length)) {
    // Filed episodes are in the record from the start of the replay, including those opened after this entry.
    const wasOpenedLater = ({ id }: Episode): boolean => (filedAt.get(id) ?? 0) > replayed.length;
    const applied = afterEntry(book, record, entry, wasOpenedLater);
    const result = applied ?? afterRejectedEntry(book, record, entry);
    record = result.record;
    replayed.push({ key, entry, accepted: applied !== undefined, ...result });
  }
  return { record, replayed };
}

/** The record before the journal's first entry. */
function startOf(book: Rulebook, stored: Stored): CampRecord {
  const episodes = episodesIn(book, stored);
  return {
    standing: { ...newStanding(book), ...stored.bases[absorbedIn(stored)]?.standing },
    episodes,
    lastRest: episodes.findLast(({ recovery, undo, copied }) => recovery && undo !== "done" && !copied)?.id,
    ...(stored.dropped ?? { forgotten: 0, lost: 0 }),
  };
}

/** A filed episode stays the same object from one read to the next, so that what is worked out from it can be cached. */
const unfiledEpisodes = new WeakMap<Filed, { key: string; episode: Episode }>();

function episodesIn(book: Rulebook, { history }: Stored): Episode[] {
  const episodes = new Map<string, Episode>();
  for (const [key, filed] of Object.entries(history)) {
    if (!filed) continue;
    const known = unfiledEpisodes.get(filed);
    const episode = known?.key === key ? known.episode : unfiled(book, key, filed);
    unfiledEpisodes.set(filed, { key, episode });
    // Two tabs can file one episode under different outcomes. A rest that was really taken comes first.
    if (!episodes.get(episode.id)?.rest) episodes.set(episode.id, episode);
  }
  return inOrder([...episodes.values()]);
}

function unfiled(book: Rulebook, key: string, { result, ...filed }: Filed): Episode {
  const [, id = "", outcome] = FILED_KEY.exec(key) ?? [];
  const progress = { approval: filed.request.approval, ...result, need: "nothing", outcome: outcome as Outcome };
  return result ? { ...filed, id, progress } : withProgress(book, { ...filed, id, progress });
}

function impliedBy(
  { home: writtenFor, shortRests, published }: Stored,
  { episodes }: CampRecord,
  home: string,
): Entry[] {
  // Earlier formats put the world's id before the actor's. A copy of the whole world is not a copy of the actor.
  const copies = writtenFor === undefined || writtenFor.split("/").at(-1) === home ? [] : episodes;
  const edited = asPublished(shortRests) !== (published ?? asPublished(0));
  return [
    ...copies.map(({ id }): Entry => ({ episode: id, events: [{ type: "copied" }] })),
    ...(copies.length > 0 ? [{ changes: [{ type: "set", values: { freeAt: null } }] } satisfies Entry] : []),
    ...(edited ? [{ changes: [{ type: "set", values: { shortRests } }] } satisfies Entry] : []),
  ];
}
