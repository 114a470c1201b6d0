import { isFiled, isOpen, lastStep, withConflict, type Episode, type Step } from "../episode/episode.rules";
import { episodeFrom, withSteps } from "../episode/progress.rules";
import { kindRulesOf, stageRulesOf, type Rulebook } from "../rulebook.rules";
import {
  findEpisode,
  isRestOrLeg,
  SHEET_LANE,
  withEpisode,
  type CampRecord,
  type Entry,
  type EventOf,
  type RecordEvent,
} from "./record.rules";
import {
  afterCopying,
  afterEndingOthers,
  afterFinishing,
  afterPuttingBack,
  afterResting,
  afterUndo,
  conclusionOf,
  countsBetween,
  type Effect,
} from "./rest-events.rules";
import { afterChanges, type Change, type Standing } from "./standing.rules";

/** A record, with the changes to its standing that brought it about. */
export interface Applied {
  record: CampRecord;
  changes: Change[];
}

type EpisodeTest = (episode: Episode) => boolean;

/**
 * The record after an entry, or `undefined` if the entry is rejected because an earlier one took its place.
 * `isIgnored` names the episodes that cannot block an opening or an undo.
 */
export function afterEntry(
  book: Rulebook,
  before: CampRecord,
  entry: Entry,
  isIgnored: EpisodeTest = () => false,
): Applied | undefined {
  const { episode: id = "", events = [], changes = [] } = entry;
  // A filed rest has no events left, but must still close the episodes that were open when it was taken.
  const rest = changes.find((change) => change.type === "rest");
  const start = rest ? afterEndingOthers(book, before, rest) : before;
  let applied = changed(book, { record: start, changes: [] }, { record: start, changes });
  for (const event of events) {
    const { record } = applied;
    const episode = findEpisode(record, id);
    const effect =
      event.type === "open"
        ? afterOpening(book, record, id, event, isIgnored)
        : episode && afterEvent(book, record, episode, event, isIgnored);
    if (!effect) return undefined;
    applied = changed(book, applied, effect);
  }
  return { ...applied, record: withLegCounts(book, before.standing, applied.record, id) };
}

/** Notes on a leg all that its entries change in the standing, for an undo. */
function withLegCounts(book: Rulebook, before: Standing, record: CampRecord, id: string): CampRecord {
  const leg = before === record.standing ? undefined : findEpisode(record, id);
  if (!leg || !kindRulesOf(book, leg).isLeg || isFiled(leg) || leg.undo) return record;
  const added = countsBetween(before, record.standing);
  const counts = {
    before: { ...added.before, ...leg.counts?.before },
    after: { ...leg.counts?.after, ...added.after },
  };
  return withEpisode(record, { ...leg, counts });
}

/** Most rejected entries are second clicks, and have no effect. A denial, or a write to the sheet, is kept as a conflict. */
export function afterRejectedEntry(book: Rulebook, record: CampRecord, { episode: id, events = [] }: Entry): Applied {
  const episode = findEpisode(record, id);
  const denial = events.flatMap((event) => (event.type === "steps" ? (lastStep(event.steps, "deny") ?? []) : []))[0];
  const resting = events.find((event) => event.type === "rested" || event.type === "hitDie");
  const unchanged = { record, changes: [] };
  const overwriter = resting && (episode ?? rejectedSheetRest(book, record, id, events[0]));
  if (overwriter) {
    const overwrite = { type: "overwrite", changes: resting.recovery.changes } as const;
    return { record: withEpisode(record, withConflict(overwriter, overwrite)), changes: [] };
  }
  if (!episode || !denial || episode.progress.outcome === "denied") return unchanged;
  return changed(book, unchanged, {
    record: withEpisode(record, withConflict(episode, { type: "denial", gm: denial.gm })),
    changes: verdictOn(book, episode, denial),
  });
}

/** A rest from the sheet opens its own episode. A rejected one still needs that episode, to show its conflict. */
function rejectedSheetRest(book: Rulebook, record: CampRecord, id = "", first?: RecordEvent): Episode | undefined {
  if (first?.type !== "open") return undefined;
  const ended = afterOpening(book, record, id, { ...first, steps: [{ type: "end", cause: "otherRest" }] }, () => false);
  return ended && findEpisode(ended.record, id);
}

function changed(book: Rulebook, soFar: Applied, { record, changes = [] }: Effect): Applied {
  const standing = afterChanges(book, record.standing, changes);
  return { record: { ...record, standing }, changes: [...soFar.changes, ...changes] };
}

function afterEvent(
  book: Rulebook,
  record: CampRecord,
  episode: Episode,
  event: Exclude<RecordEvent, { type: "open" }>,
  isIgnored: EpisodeTest,
): Effect | undefined {
  const noting = (change: Partial<Episode>): Effect => ({ record: withEpisode(record, { ...episode, ...change }) });
  switch (event.type) {
    case "steps":
      return afterSteps(book, record, episode, event);
    case "lease":
      return isOpen(episode) && episode.lease?.id === event.replaces ? noting({ lease: event.lease }) : undefined;
    case "hitPoints":
      return noting({ hitPoints: event.hitPoints });
    case "requeue":
      return noting({ serial: event.serial, queued: true, request: { ...episode.request, start: undefined } });
    case "dequeue":
      return episode.queued ? afterStarting(book, record, { ...episode, queued: undefined }) : undefined;
    case "undoForAll": {
      // The party has meanwhile begun something that starts where the leg ended.
      const hasCrossed = (other: Episode): boolean =>
        other.serial >= (event.unheard ?? Infinity) && Boolean(other.request.members && other.request.start);
      return record.episodes.some((other) => hasCrossed(other) && !isIgnored(other))
        ? undefined
        : noting({ undoneForAll: true });
    }
    case "release":
      return episode.lease?.id === event.lease ? noting({ lease: undefined }) : undefined;
    case "hitDie":
    case "rested":
      return afterResting(book, record, episode, event);
    case "hurt":
      return episode.rest?.stage === "spent" ? noting({ hurt: true }) : undefined;
    case "conflict":
      return noting(withConflict(episode, event.conflict));
    case "finished":
      return afterFinishing(book, record, episode, event);
    case "undo":
      return afterUndo(book, record, episode, event);
    case "copied":
      return afterCopying(book, record, episode);
    case "putBack":
      return afterPuttingBack(book, record, episode);
    case "review":
      return noting({ reviewer: episode.reviewer ?? event.gm });
    case "clock":
      return episode.clock && !event.set ? undefined : noting({ clock: { target: event.target, set: event.set } });
  }
}

/** An open episode blocks its lane. So does a finished one that the writer had not heard of: the opening is then a second click. */
function blocks(book: Rulebook, rival: Episode, opening: Pick<Episode, "serial" | "request">): boolean {
  const { lane, historyOnly } = kindRulesOf(book, opening);
  if (lane === SHEET_LANE || opening.request.leader !== undefined) return false;
  const isCrossed = rival.serial >= opening.serial && !rival.request.leader;
  // A party does one thing at a time, also when its leader asks for something else before a leg or a night is stored.
  if (isCrossed && opening.request.start && isRestOrLeg(book, rival)) return true;
  return !historyOnly && kindRulesOf(book, rival).lane === lane && (isOpen(rival) || isCrossed);
}

function afterOpening(
  book: Rulebook,
  record: CampRecord,
  id: string,
  opening: EventOf<"open">,
  isIgnored: EpisodeTest,
): Effect | undefined {
  const kind = kindRulesOf(book, opening);
  // Two tabs that start a rest from the sheet at once give it the same id, so it counts as one.
  if (findEpisode(record, id)) return kind.lane === SHEET_LANE ? { record } : undefined;

  if (record.episodes.some((other) => blocks(book, other, opening) && !isIgnored(other))) return undefined;

  const episode = episodeFrom(book, id, opening);
  return episode.queued ? { record: withEpisode(record, episode) } : afterStarting(book, record, episode);
}

function afterStarting(book: Rulebook, record: CampRecord, episode: Episode): Effect {
  const { stamped, changes } = started(book, record.standing, episode);
  return { record: withEpisode(record, stamped), changes };
}

/** The changes that opening an episode makes to the standing, and the episode with each standing part's stamp added. */
export function started(book: Rulebook, standing: Standing, episode: Episode): { stamped: Episode; changes: Change[] } {
  const { start } = episode.request;
  const joining: Change[] = start ? [{ type: "join", values: start }] : [];
  const own = [
    ...(kindRulesOf(book, episode).opened?.(episode) ?? []),
    ...(isOpen(episode) ? [] : conclusionOf(book, episode)),
  ];
  const joined = afterChanges(book, standing, joining);
  const stamps = book.standing.map(({ stamp }) => stamp?.of(joined) ?? stamp?.of(afterChanges(book, joined, own)));
  return { stamped: Object.assign({ ...episode }, ...stamps) as Episode, changes: [...joining, ...own] };
}

/** The writer has checked that the steps fit. They are not checked again, so a later version of the code cannot reject them. */
function afterSteps(book: Rulebook, record: CampRecord, before: Episode, event: EventOf<"steps">): Effect | undefined {
  if (before.steps.length !== event.from || ["nothing", "finish"].includes(before.progress.need)) return undefined;
  let episode: Episode = { ...before, rules: event.rules ?? before.rules };
  const changes: Change[] = [];
  for (const step of event.steps) {
    const next = withSteps(book, episode, [step]);
    changes.push(...verdictOn(book, next, step));
    changes.push(...stageRulesOf(book, next).flatMap((stage) => stage.stepped?.(next, step) ?? []));
    episode = next;
  }
  if (!isOpen(episode) && !episode.rest && !episode.queued) changes.push(...conclusionOf(book, episode));
  return { record: withEpisode(record, episode), changes };
}

function verdictOn(book: Rulebook, episode: Episode, { type }: Step): Change[] {
  if (type !== "approve" && type !== "deny") return [];
  return [{ type: "verdict", lane: kindRulesOf(book, episode).lane, denied: type === "deny" }];
}
