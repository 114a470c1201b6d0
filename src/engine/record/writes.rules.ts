import { gainsIn } from "../../platform/gains.rules";
import { isOpen, isShared, type Episode } from "../episode/episode.rules";
import type { Rulebook } from "../rulebook.rules";
import { FILED_KEY, filedKey, FORMAT_VERSION, type Filed } from "./format.rules";
import { absorbedIn, asPublished, type Journal, type Replayed } from "./journal.rules";
import { findEpisode, type Entry } from "./record.rules";
import { afterEntry } from "./reducer.rules";
import { expired } from "./retention.rules";

// What to write to a record's flags. Nothing here removes what its writer has not seen: a client can miss a broadcast.

/** Changes stay in the journal this long, so that one that a client missed keeps its place among them. */
const CHANGES_KEPT = 24;
const FOLDED_AT_ONCE = 6;
/** A backlog is filed a little at a time, so that no write is large. */
const FILED_AT_ONCE = 4;

/** Paths under the module's flags, each with its new value. `undefined` deletes. */
export type FlagWrite = Map<string, unknown>;

/** The write that adds entries, by key, or `undefined` if the record would already turn one away. */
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
  // Only when it differs, or this write would take back a count that a macro sets meanwhile.
  if (stored.shortRests !== shortRests || stored.published !== asPublished(shortRests)) {
    write.set("shortRests", shortRests).set("published", asPublished(shortRests));
  }
  return write.set("home", home);
}

/** Takes back a write that has only just landed: its entries, and the count that it published. */
export function retracting({ record, replayed }: Journal, landed: FlagWrite): FlagWrite {
  const entries = [...landed.keys()].filter((path) => path.startsWith("journal."));
  const before = replayed.findLast(({ key }) => !landed.has(`journal.${key}`))?.record ?? record;
  const { shortRests } = before.standing;
  const write: FlagWrite = new Map(entries.map((path) => [path, undefined]));
  return write.set("shortRests", shortRests).set("published", asPublished(shortRests));
}

/**
 * The upkeep that goes along with a write: finished episodes are filed, old ones dropped and old changes summed up.
 * `touched` are the episodes that the write adds to, and `isOwed` says whether a party still needs one.
 */
export function upkeep(
  book: Rulebook,
  journal: Journal,
  touched: ReadonlySet<string | undefined>,
  isOwed: (episode: Episode) => boolean,
): FlagWrite {
  const { record, stored, replayed, obsolete } = journal;
  const write: FlagWrite = new Map([["version", FORMAT_VERSION]]);
  const upgrading = obsolete.length > 0 || (stored.version ?? FORMAT_VERSION) < FORMAT_VERSION;
  if (upgrading) {
    for (const key of obsolete) write.set(key, undefined);
    for (const [key, base] of Object.entries(stored.bases)) write.set(`bases.${key}`, base);
    for (const [key, episode] of Object.entries(stored.history)) write.set(`history.${key}`, episode);
  }

  const live = replayed.filter(({ entry }) => entry.events);
  const entriesOf = (id: string): Replayed[] => live.filter(({ entry }) => entry.episode === id);
  const isRecent = (entry: Replayed): boolean => replayed.lastIndexOf(entry) >= replayed.length - 2 * CHANGES_KEPT;
  // A second click counts too, as it is turned away only while its rival is seen to have been open at the time.
  const isContested = (entries: Replayed[]): boolean => {
    const [first = 0, last = 0] = [entries[0], entries.at(-1)].map((entry) => entry && live.indexOf(entry));
    return entries.some(({ isOutOfStep }) => isOutOfStep) || live.slice(first, last).some(isSecondClick);
  };
  const isWaiting = ({ id }: Episode): boolean =>
    !upgrading && isContested(entriesOf(id)) && entriesOf(id).some(isRecent);
  const waiting = new Set(
    record.episodes.filter((episode) => !isOpen(episode) && isWaiting(episode)).map(({ id }) => id),
  );
  const waitsFrom = live.findIndex(({ entry }) => waiting.has(entry.episode ?? ""));
  const isDue = (episode: Episode): boolean => {
    const entries = entriesOf(episode.id);
    if (isOpen(episode) || touched.has(episode.id) || (entries.length === 0 && !episode.request.stages)) return false;
    // Filing waits where this client may have missed an entry. So does any later rest, which may be what ended that one.
    const isLaterRest = episode.rest && waitsFrom >= 0 && entries.some((entry) => live.indexOf(entry) > waitsFrom);
    if (waiting.has(episode.id) || isLaterRest) return false;
    // An undo needs the last rest's entries.
    return episode.id !== record.lastRest || (entries.length > 0 && !entries.some(isRecent));
  };

  const filing = record.episodes.filter(isDue).slice(0, upgrading ? undefined : FILED_AT_ONCE);
  for (const episode of filing) {
    for (const key of keysIn(journal, episode.id)) write.set(`history.${key}`, undefined);
    write.set(`history.${filedKey(episode)}`, filed(episode));
    for (const [index, entry] of entriesOf(episode.id).entries()) settle(write, entry, index === 0);
  }
  // Not at once: a tab that never heard of the first click plays its own on.
  for (const entry of live.filter((each) => isSecondClick(each) && (upgrading || !isRecent(each))))
    settle(write, entry);

  const clicks = live.filter(isSecondClick).flatMap(({ entry }) => entry.events ?? []);
  const isBusy = ({ id, serial }: Episode): boolean =>
    touched.has(id) ||
    entriesOf(id).length > 0 ||
    clicks.some((event) => event.type === "open" && event.serial <= serial);
  const { episodes, ...dropped } = expired(
    book,
    record,
    isOwed,
    (episode) => isBusy(episode) || filing.includes(episode),
  );
  for (const key of episodes.flatMap(({ id }) => keysIn(journal, id))) write.set(`history.${key}`, undefined);
  // To a client that has missed an episode's filing, a later change to it looks like a scrap too.
  const scraps = Object.keys(stored.history).filter(
    (key) => !stored.history[key] && !findEpisode(record, FILED_KEY.exec(key)?.[1]),
  );
  for (const key of scraps) write.set(`history.${key}`, undefined);
  if (dropped.forgotten + dropped.lost > 0) write.set("dropped", dropped);

  fold(write, journal);
  return write;
}

export function filed(whole: Episode): Filed {
  const { id: _id, progress, request, ...episode } = whole;
  const { rules: _rules, lease: _lease, recovery, counts: _counts, hurt: _hurt, ...lasting } = episode;
  const { need: _need, outcome: _outcome, ...result } = progress;
  const gains = recovery && isShared(whole) ? gainsIn(recovery) : lasting.gains;
  return { ...lasting, gains, request: { ...request, stages: undefined, askedAt: undefined }, result };
}

function keysIn({ stored }: Journal, id: string): string[] {
  return Object.keys(stored.history).filter((key) => key.startsWith(id) && FILED_KEY.exec(key)?.[1] === id);
}

function isSecondClick({ entry, accepted, record }: Replayed): boolean {
  return !accepted && entry.events?.[0]?.type === "open" && !findEpisode(record, entry.episode);
}

/**
 * Once its episode is filed, an entry keeps only its changes to the standing, in the same place in the journal.
 * An episode's first entry stays even without any, to say which of two rivals came first.
 */
function settle(write: FlagWrite, { key, changes }: Replayed, isFirst = false): void {
  if (changes.length === 0 && !isFirst) write.set(`journal.${key}`, undefined);
  else {
    write.set(`journal.${key}.events`, undefined);
    write.set(`journal.${key}.settled`, changes);
  }
}

/** Sums the oldest entries into a base. A race is harmless: bases of one count are equal, and the highest is read. */
function fold(write: FlagWrite, { stored, replayed }: Journal): void {
  const unsettled = replayed.findIndex(({ entry, changes }) => entry.events && changes.length > 0);
  const settled = replayed.filter(({ entry }) => !entry.events);
  const folding = settled.slice(0, -CHANGES_KEPT).filter((each) => unsettled < 0 || replayed.indexOf(each) < unsettled);
  const last = folding.at(-1);
  if (!last || folding.length < FOLDED_AT_ONCE) return;

  for (const key of Object.keys(stored.bases)) write.set(`bases.${key}`, undefined);
  for (const { key } of folding) write.set(`journal.${key}`, undefined);
  const next = replayed.slice(replayed.indexOf(last) + 1).find(({ changes }) => changes.length > 0)?.key;
  write.set(`bases.${absorbedIn(stored) + folding.length}`, { standing: last.record.standing, next });
}
