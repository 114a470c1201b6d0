import { gainsIn } from "../../platform/dnd5e/rest/gains.rules";
import { isFiled, isOpen, isShared, type Episode } from "../episode/episode.rules";
import type { Rulebook } from "../rulebook.rules";
import { FILED_KEY, filedKey, FORMAT_VERSION, type Filed } from "./format.rules";
import { absorbedIn, type Journal, type Replayed } from "./journal.rules";
import { findEpisode } from "./record.rules";
import { expired } from "./retention.rules";
import type { FlagWrite } from "./writes.rules";

// Keeps a record small. Nothing here removes what its writer has not seen: a client can miss a broadcast.

/** Changes stay in the journal this long, so that one that a client missed keeps its place among them. */
const CHANGES_KEPT = 24;
const FOLDED_AT_ONCE = 6;
/** A backlog is filed a little at a time, so that no write is large. */
const FILED_AT_ONCE = 4;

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
  const byEpisode = entriesByEpisode(live);
  const due = dueForFiling(journal, byEpisode, upgrading).filter(({ id }) => !touched.has(id));
  const filing = upgrading ? due : due.slice(0, FILED_AT_ONCE);
  for (const episode of filing) {
    for (const key of keysIn(journal, episode.id)) write.set(`history.${key}`, undefined);
    write.set(`history.${filedKey(episode)}`, filed(episode));
    for (const [index, entry] of (byEpisode.get(episode.id) ?? []).entries()) settle(write, entry, index === 0);
  }
  // Not at once: a tab that never heard of the first click plays its own on.
  for (const entry of live.filter((each) => isSecondClick(each) && (upgrading || !isRecent(journal, each))))
    settle(write, entry);

  const clicks = live.filter(isSecondClick).flatMap(({ entry }) => entry.events ?? []);
  const isBusy = ({ id, serial }: Episode): boolean =>
    touched.has(id) || byEpisode.has(id) || clicks.some((event) => event.type === "open" && event.serial <= serial);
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

function entriesByEpisode(live: Replayed[]): Map<string | undefined, Replayed[]> {
  const grouped = new Map<string | undefined, Replayed[]>();
  for (const each of live) grouped.set(each.entry.episode, [...(grouped.get(each.entry.episode) ?? []), each]);
  return grouped;
}

function isRecent({ replayed }: Journal, entry: Replayed): boolean {
  return replayed.lastIndexOf(entry) >= replayed.length - 2 * CHANGES_KEPT;
}

function dueForFiling(journal: Journal, byEpisode: Map<string | undefined, Replayed[]>, upgrading: boolean): Episode[] {
  const { record, replayed } = journal;
  const over = record.episodes.flatMap((episode) => {
    const entries = byEpisode.get(episode.id) ?? [];
    if (isOpen(episode) || (entries.length === 0 && isFiled(episode))) return [];
    const [first = -1, last = -1] = [entries[0], entries.at(-1)].map((entry) => entry && replayed.indexOf(entry));
    const isFresh = entries.some((entry) => isRecent(journal, entry));
    // A second click counts too, as it is turned away only while its rival is seen to have been open at the time.
    const isContested =
      entries.some(({ isOutOfStep }) => isOutOfStep) || replayed.slice(first, last).some(isSecondClick);
    return {
      episode,
      first,
      last,
      isStale: entries.length > 0 && !isFresh,
      waits: !upgrading && isFresh && isContested,
    };
  });
  // Filing waits where this client may have missed an entry. So does any later rest, which may be what ended that one.
  const waitsFrom = Math.min(...over.filter(({ waits }) => waits).map(({ first }) => first));
  return (
    over
      .filter(({ episode, last, waits }) => !waits && !(episode.rest && last > waitsFrom))
      // An undo needs the last rest's entries.
      .filter(({ episode, isStale }) => episode.id !== record.lastRest || isStale)
      .map(({ episode }) => episode)
  );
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
