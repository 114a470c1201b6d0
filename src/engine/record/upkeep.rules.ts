import { gainsIn } from "../../platform/dnd5e/rest/gains.rules";
import { isFiled, isOpen, isShared, type Episode } from "../episode/episode.rules";
import type { Rulebook } from "../rulebook.rules";
import { FILED_KEY, filedKey, FORMAT_VERSION, type Filed } from "./format.rules";
import { absorbedIn, type Journal, type Replayed } from "./journal.rules";
import { findEpisode, undoableIn } from "./record.rules";
import { expired } from "./retention.rules";
import type { FlagWrite } from "./writes.rules";

// Keeps a record small. It deletes keys one by one, so an entry that another tab adds at the same time survives.

/** This many settled entries stay in the journal, so that two tabs that sum old entries at the same time sum the same ones. */
const CHANGES_KEPT = 24;
const FOLDED_AT_ONCE = 6;

/**
 * The cleanup that is added to a write: finished episodes are filed, old ones dropped and old changes summed. `touched`
 * are the episodes that the write adds to, and `isOwed` says whether a party still needs one.
 */
export function upkeep(
  book: Rulebook,
  journal: Journal,
  touched: ReadonlySet<string | undefined>,
  isOwed: (episode: Episode) => boolean,
): FlagWrite {
  const { record, stored, replayed, obsolete } = journal;
  const write: FlagWrite = new Map([["version", FORMAT_VERSION]]);
  if (obsolete.length > 0 || (stored.version ?? FORMAT_VERSION) < FORMAT_VERSION) {
    for (const key of obsolete) write.set(key, undefined);
    for (const [key, base] of Object.entries(stored.bases)) write.set(`bases.${key}`, base);
    for (const [key, episode] of Object.entries(stored.history)) write.set(`history.${key}`, episode);
  }

  const keys = groupedBy(Object.keys(stored.history), (key) => FILED_KEY.exec(key)?.[1]);
  const live = replayed.filter(({ entry }) => entry.events);
  const byEpisode = groupedBy(live, ({ entry }) => entry.episode);
  const filing = dueForFiling(book, journal, byEpisode).filter(({ id }) => !touched.has(id));
  for (const episode of filing) {
    for (const key of keys.get(episode.id) ?? []) write.set(`history.${key}`, undefined);
    write.set(`history.${filedKey(episode)}`, filed(episode));
    for (const [index, entry] of (byEpisode.get(episode.id) ?? []).entries()) stripEntry(write, entry, index === 0);
  }
  for (const entry of live.filter(({ entry }) => !findEpisode(record, entry.episode))) stripEntry(write, entry);

  const isBusy = (episode: Episode): boolean =>
    touched.has(episode.id) || byEpisode.has(episode.id) || write.has(`history.${filedKey(episode)}`);
  const { episodes, ...dropped } = expired(book, record, isOwed, isBusy);
  for (const key of episodes.flatMap(({ id }) => keys.get(id) ?? [])) write.set(`history.${key}`, undefined);
  const scraps = Object.keys(stored.history).filter((key) => !stored.history[key]);
  for (const key of scraps) write.set(`history.${key}`, undefined);
  if (dropped.forgotten + dropped.lost > 0) write.set("dropped", dropped);

  fold(write, journal);
  return write;
}

function groupedBy<Item>(items: Item[], keyOf: (item: Item) => string | undefined): Map<string | undefined, Item[]> {
  const groups = new Map<string | undefined, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/**
 * The finished episodes whose entries still have events. An undo needs the events, so an episode that can be undone is
 * filed only once it is old.
 */
function dueForFiling(
  book: Rulebook,
  { record, replayed }: Journal,
  byEpisode: Map<string | undefined, Replayed[]>,
): Episode[] {
  const recent = new Set(replayed.slice(-2 * CHANGES_KEPT).map(({ entry }) => entry.episode));
  const undoable = undoableIn(book, record);
  return record.episodes.filter((episode) => {
    const hasEntries = byEpisode.has(episode.id);
    const isUndoable = undoable.includes(episode.id) && (recent.has(episode.id) || !hasEntries);
    return !isOpen(episode) && !episode.queued && !isUndoable && (hasEntries || !isFiled(episode));
  });
}

export function filed(whole: Episode): Filed {
  const { id: _id, progress, request, ...episode } = whole;
  const { rules: _rules, lease: _lease, recovery, counts: _counts, hurt: _hurt, ...lasting } = episode;
  const { need: _need, outcome: _outcome, ...result } = progress;
  const gains = recovery && isShared(whole) ? gainsIn(recovery) : lasting.gains;
  // Only a leader's `start` is read again, by companions who catch up.
  const start = request.members && request.start;
  return {
    ...lasting,
    gains,
    request: { ...request, start, changes: undefined, stages: undefined, askedAt: undefined },
    result,
  };
}

/**
 * Strips a filed episode's entry down to its changes to the standing, and keeps its place in the journal. The episode's
 * first entry stays even with no changes, to show which of two competing episodes came first.
 */
function stripEntry(write: FlagWrite, { key, changes }: Replayed, isFirst = false): void {
  if (changes.length === 0 && !isFirst) write.set(`journal.${key}`, undefined);
  else {
    write.set(`journal.${key}.events`, undefined);
    write.set(`journal.${key}.settled`, changes);
  }
}

/** Sums the oldest entries into a base. A race is harmless: bases of one count are equal, and the highest is read. */
function fold(write: FlagWrite, { stored, replayed }: Journal): void {
  const unsettled = replayed.findIndex(({ entry, changes }) => entry.events && changes.length > 0);
  const foldable = new Set(unsettled < 0 ? replayed : replayed.slice(0, unsettled));
  const settled = replayed.filter(({ entry }) => !entry.events);
  const folding = settled.slice(0, -CHANGES_KEPT).filter((each) => foldable.has(each));
  const last = folding.at(-1);
  if (!last || folding.length < FOLDED_AT_ONCE) return;

  for (const key of Object.keys(stored.bases)) write.set(`bases.${key}`, undefined);
  for (const { key } of folding) write.set(`journal.${key}`, undefined);
  write.set(`bases.${absorbedIn(stored) + folding.length}`, { standing: last.record.standing });
}
