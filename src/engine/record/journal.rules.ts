import * as v from "valibot";
import { isChanged, keyOf, type SheetChange } from "../../platform/dnd5e/rest/recovery.rules";
import { isFiled, lastStep, overwrittenIn, withConflict, type Episode, type Outcome } from "../episode/episode.rules";
import { withProgress } from "../episode/progress.rules";
import type { Rulebook } from "../rulebook.rules";
import { FILED_KEY, FORMAT_VERSION, formatOf, type Filed, type Stored } from "./format.rules";
import { findEpisode, inOrder, withEpisode, type CampRecord, type Entry } from "./record.rules";
import { afterEntry, afterLateEntry, type Applied } from "./reducer.rules";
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
  /** It was turned away, or its writer had seen more steps. It lost a race, or this client has missed an entry. */
  isOutOfStep: boolean;
}

export interface Journal {
  record: CampRecord;
  stored: Stored;
  replayed: Replayed[];
  /** Entries that stand for a macro's edit of `shortRests`, or for copying the actor. The next write stores them. */
  implied: Entry[];
  /** Keys that an earlier format left, whose contents `stored` has in today's. */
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

export function readJournal(book: Rulebook, flags: unknown, home: string): Journal | Unreadable {
  if (v.is(v.object({ version: v.number() }), flags) && flags.version > FORMAT_VERSION) {
    return { unreadable: "newer", field: "version" };
  }
  const { data, obsolete } = upgraded(flags ?? {});
  const result = v.safeParse(formatOf(book), data, { abortEarly: true });
  if (!result.success) return { unreadable: "damaged", field: v.getDotPath(result.issues[0]) ?? "flags" };

  const stored = result.output;
  const { start, replayed } = replay(book, stored);
  const written = replayed.at(-1)?.record ?? start;
  const implied = impliedBy(stored, written, home);
  const record = implied.reduce((next, entry) => afterEntry(book, next, entry)?.record ?? next, written);
  return { record, stored, replayed, implied, obsolete };
}

/** How many changes the current base has absorbed. */
export function absorbedIn({ bases }: Stored): number {
  return Math.max(0, ...Object.keys(bases).map(Number));
}

function replay(book: Rulebook, stored: Stored): { start: CampRecord; replayed: Replayed[] } {
  const base = stored.bases[absorbedIn(stored)];
  const episodes = episodesIn(book, stored);
  const start: CampRecord = {
    standing: { ...newStanding(book), ...base?.standing },
    episodes,
    lastRest: episodes.findLast(({ recovery, undo, copied }) => recovery && undo !== "done" && !copied)?.id,
    ...(stored.dropped ?? { forgotten: 0, lost: 0 }),
  };

  const entries = Object.entries(stored.journal);
  // A tab that loses the race to open an episode stops. If more entries follow, it never heard of the winner and
  // really played, so its episode stands too.
  const played = new Set(
    entries.flatMap(([, { episode, events }]) => (!events?.[0] || events[0].type === "open" ? [] : [episode])),
  );
  // Others went on as if it were not there, so it is in nobody's way.
  const revived = new Set<string | undefined>();
  const mended = new Set(entries.map(([, { mends }]) => mends));
  const firstEntries = new Map(entries.map(([, { episode }], index) => [episode, index] as const).reverse());
  const afterBase = entries.findIndex(([key]) => key === base?.next);
  let record = start;
  const replayed = entries.map(([key, written], index): Replayed => {
    const entry = withKnownEpisode(record, written);
    // A filed episode is there from the start of the replay, even if it was opened after this one.
    const isLater = ({ id }: Episode): boolean => (firstEntries.get(id) ?? 0) > index;
    const stepsKnown = findEpisode(record, entry.episode)?.steps.length ?? Infinity;
    const isAhead = entry.events?.some((event) => "from" in event && (event.from ?? 0) > stepsKnown) === true;
    // All that is known of it is that it has been filed.
    const isRemnant = entry.episode === undefined && entry.changes?.length === 0;
    const applied = afterEntry(book, record, entry, (rival) => {
      if (isLater(rival) || revived.has(rival.id)) return true;
      if (played.has(entry.episode)) revived.add(entry.episode);
      return played.has(entry.episode);
    });
    const { record: after, changes } = applied ?? afterLateEntry(book, record, entry, isLater);
    // The base's writer had missed this entry, so it is applied after changes that really came later.
    const overlooked = index < afterBase && changes.length > 0 && findEpisode(after, entry.episode);
    record = overlooked ? withEpisode(after, withConflict(overlooked, { type: "outOfOrder" })) : after;
    const { overwrote } = entry;
    const harmed = overwrote && !mended.has(key) && findEpisode(record, entry.episode);
    if (harmed) record = withEpisode(record, withOverwrite(harmed, overwrote));
    return {
      key,
      entry,
      accepted: applied !== undefined,
      isOutOfStep: !applied || isAhead || isRemnant,
      record,
      changes,
    };
  });
  return { start, replayed };
}

/** A note of an overwrite has to be shown somewhere, also if its writer was behind and named an episode that is none. */
function withKnownEpisode(record: CampRecord, entry: Entry): Entry {
  const isAdrift = entry.overwrote && !findEpisode(record, entry.episode);
  return isAdrift ? { ...entry, episode: record.episodes.at(-1)?.id } : entry;
}

/** One late write can bring several notes. They know better than its entry what each field held. */
function withOverwrite(episode: Episode, noted: SheetChange[]): Episode {
  const all = [...new Map([...overwrittenIn(episode), ...noted].map((change) => [keyOf(change), change])).values()];
  return withConflict(episode, { type: "overwrite", changes: all.some(isChanged) ? all.filter(isChanged) : all });
}

function episodesIn(book: Rulebook, { history }: Stored): Episode[] {
  const episodes = new Map<string, Episode>();
  for (const [key, filed] of Object.entries(history)) {
    if (!filed) continue;
    const episode = unfiled(book, key, filed);
    const other = episodes.get(episode.id);
    episodes.set(episode.id, other ? reconciled(other, episode) : episode);
  }
  return inOrder([...episodes.values()]);
}

function unfiled(book: Rulebook, key: string, { result, ...filed }: Filed): Episode {
  const [, id = "", outcome] = FILED_KEY.exec(key) ?? [];
  const progress = { approval: filed.request.approval, ...result, need: "nothing", outcome: outcome as Outcome };
  return result ? { ...filed, id, progress } : withProgress(book, { ...filed, id, progress });
}

/** Two clients that each missed the other's writes have filed different endings. A rest that was really taken stands. */
function reconciled(first: Episode, second: Episode): Episode {
  const weight = (episode: Episode): number => (!isFiled(episode) ? 0 : episode.rest ? 2 : 1);
  const [standing, other] = weight(second) > weight(first) ? [second, first] : [first, second];
  const denial = standing.progress.outcome !== "denied" && lastStep(other.steps, "deny");
  const conflicts = [...(other.conflicts ?? []), ...(denial ? [{ type: "denial", gm: denial.gm } as const] : [])];
  return conflicts.reduce(withConflict, standing);
}

function impliedBy(
  { home: writtenFor, shortRests, published }: Stored,
  { episodes }: CampRecord,
  home: string,
): Entry[] {
  const copies = writtenFor === undefined || writtenFor === home ? [] : episodes;
  const edited = asPublished(shortRests) !== (published ?? asPublished(0));
  return [
    ...copies.map(({ id }): Entry => ({ episode: id, events: [{ type: "copied" }] })),
    ...(copies.length > 0 ? [{ changes: [{ type: "set", values: { freeAt: null } }] } satisfies Entry] : []),
    ...(edited ? [{ changes: [{ type: "set", values: { shortRests } }] } satisfies Entry] : []),
  ];
}
