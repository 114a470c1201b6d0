import { isKind, needsGmsAttention, type Episode } from "../../engine/episode/episode.rules";
import { isGmsTurn } from "../../engine/episode/snapshot";
import { summaryOf } from "../../engine/episode/summary";
import { unusualIn } from "../../engine/episode/unusual";
import type { EpisodeRef } from "../../engine/episode/view";
import { readableRecordOf } from "../../engine/record/store";
import type { EpisodeSnapshot } from "../../engine/seams";
import { isUnderground } from "../../features/campsite/site-conditions";
import { placeIn } from "../../features/place/place.rules";
import { formatDate } from "../../platform/foundry/dates";
import { listOf, plural, t } from "../../platform/foundry/i18n";
import { historyRow, refOf, type HistoryRow } from "../shared/history-view";
import type { Listed } from "./roster";

/** What needs the GM: requests, then what is unusual, then the quiet rest. */
export interface AttentionView {
  warnings: string[];
  waiting: (EpisodeRef & { name: string })[];
  unusual: (HistoryRow & { conflicts: string[]; reviewLabel: string })[];
  quiet: QuietLine[];
  hasBacklog: boolean;
  isEmpty: boolean;
}

/** All of one character's quiet episodes. */
interface QuietLine {
  id: string;
  name: string;
  player: string;
  gist: string;
  since: string;
  reviewLabel: string;
  history: HistoryRow[] | undefined;
}

export function snapshotsIn(listed: Listed[], which: (episode: Episode) => boolean): EpisodeSnapshot[] {
  return listed.flatMap(({ character, episodes }) => episodes.filter(which).map((episode) => ({ character, episode })));
}

export function quietOf({ character, episodes }: Listed): Episode[] {
  return episodes.filter((episode) => needsGmsAttention(episode) && !callsForGm({ character, episode }));
}

export function needsGm(episode: Episode): boolean {
  return isGmsTurn(episode) || needsGmsAttention(episode);
}

/** Whether a GM is told of it: it is their turn, or it went ahead and is unusual. */
export function callsForGm(snapshot: EpisodeSnapshot): boolean {
  return isGmsTurn(snapshot.episode) || (needsGmsAttention(snapshot.episode) && unusualIn(snapshot).length > 0);
}

/** A row for a list that has many characters in it. Its tags say what is unusual. */
export function namedRow(snapshot: EpisodeSnapshot, names = snapshot.character.name): HistoryRow {
  const row = historyRow(snapshot);
  return { ...row, title: `${names} · ${row.title}`, tags: unusualIn(snapshot) };
}

/** `pressing` are the episodes that call for the GM. `page` cuts a list to what is shown of it. */
export function attentionView(
  listed: Listed[],
  pressing: EpisodeSnapshot[],
  expanded: string | undefined,
  page: <Row>(rows: Row[]) => Row[],
): AttentionView {
  const oldestFirst = (a: EpisodeSnapshot, b: EpisodeSnapshot): number => a.episode.at - b.episode.at;
  const conflictsFirst = (a: EpisodeSnapshot, b: EpisodeSnapshot): number =>
    Number(!a.episode.conflicts) - Number(!b.episode.conflicts);
  const waiting = pressing.filter(({ episode }) => !needsGmsAttention(episode)).sort(oldestFirst);
  const unusual = pressing
    .filter(({ episode }) => needsGmsAttention(episode))
    .sort(oldestFirst)
    .sort(conflictsFirst);
  const isPressing = new Set(pressing.map(({ episode }) => episode));
  const quiet = grouped(
    snapshotsIn(listed, (episode) => needsGmsAttention(episode) && !isPressing.has(episode)),
    ({ character }) => character,
  );
  return {
    warnings: listed.flatMap(lossOf),
    waiting: page(waiting).map((snapshot) => ({ ...refOf(snapshot), name: snapshot.character.name })),
    unusual: page(unusual).map((snapshot) => ({
      ...namedRow(snapshot),
      conflicts: summaryOf(snapshot).conflicts,
      reviewLabel: reviewLabel(snapshot.character.name),
    })),
    quiet: page(listed.filter(({ character }) => quiet.has(character))).map((each) =>
      quietLine(each, quiet.get(each.character) ?? [], each.character.id === expanded),
    ),
    hasBacklog: unusual.length + quiet.size > 0,
    isEmpty: pressing.length + quiet.size === 0,
  };
}

/** What can go ahead without a GM's approval: these kinds, with nights underground counted apart. */
const COUNTED_KINDS = ["campsite", "underground", "inn", "free", "safe", "travel", "quest"] as const;

function countText(kind: string, count: number): string {
  return plural(`Ledger.Count.${COUNTED_KINDS.find((each) => each === kind) ?? "request"}`, count);
}

function quietLine({ character, name, player }: Listed, quiet: EpisodeSnapshot[], expanded: boolean): QuietLine {
  const byKind = grouped(quiet, ({ episode }) =>
    isKind(episode, "campsite") && isUnderground(placeIn(episode)) ? "underground" : episode.request.kind,
  );
  return {
    id: character.id,
    name,
    player,
    gist: listOf([...byKind].map(([kind, { length }]) => countText(kind, length))),
    since: t("Ledger.Since", { date: formatDate(quiet[0]?.episode.at ?? 0) }),
    reviewLabel: reviewLabel(name),
    history: expanded ? quiet.map((snapshot) => ({ ...historyRow(snapshot), tags: [] })) : undefined,
  };
}

function reviewLabel(name: string): string {
  return `${t("Action.review")}: ${name}`;
}

function lossOf({ character, name }: Listed): string[] {
  const lost = readableRecordOf(character)?.lost ?? 0;
  return lost > 0 ? [`${name}: ${plural("Ledger.Lost", lost)}`] : [];
}

function grouped<Key>(all: EpisodeSnapshot[], keyOf: (snapshot: EpisodeSnapshot) => Key): Map<Key, EpisodeSnapshot[]> {
  const groups = new Map(all.map((snapshot): [Key, EpisodeSnapshot[]] => [keyOf(snapshot), []]));
  for (const snapshot of all) groups.get(keyOf(snapshot))?.push(snapshot);
  return groups;
}
