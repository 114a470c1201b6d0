import { tookPlace } from "../../engine/episode/episode.rules";
import { companionsIn } from "../../engine/episode/snapshot";
import type { Field } from "../../engine/episode/view";
import type { EpisodeSnapshot } from "../../engine/seams";
import { listOf, numeral, t } from "../../platform/foundry/i18n";
import { isAway } from "../../platform/foundry/users";
import type { HistoryRow } from "../shared/history-view";
import { attentionView, callsForGm, snapshotsIn, needsGm, namedRow, type AttentionView } from "./attention-view";
import type { Progress } from "./bulk";
import { charactersView, type CharactersState, type CharactersView } from "./characters-view";
import { filterFields, matching, roster, sorted, type Listed } from "./roster";

export const TABS = ["attention", "characters", "history"] as const;
export type Tab = (typeof TABS)[number];

export interface LedgerState extends CharactersState {
  tab: Tab;
  /** How many rows of each list are drawn. */
  shown: number;
  progress: Progress | undefined;
}

export interface LedgerView {
  tab: Tab;
  tabs: { id: Tab; label: string; count: string; shown: boolean }[];
  away: Field;
  filters: Field[];
  progress: (Progress & { text: string }) | undefined;
  noMatch: boolean;
  /** How many rows of this tab the search and the filters hide, in words. */
  hidden: string | undefined;
  hasMore: boolean;
  attention?: AttentionView;
  characters?: CharactersView;
  history?: { rows: HistoryRow[] };
}

export function firstTab(): Tab {
  return snapshotsIn(roster(), needsGm).length > 0 ? "attention" : "characters";
}

export function ledgerView(state: LedgerState): LedgerView {
  const { values, tab, shown, progress } = state;
  const everyone = roster();
  const listed = sorted(matching(everyone, values), state.order);
  const pressing = snapshotsIn(listed, needsGm).filter(callsForGm);
  const rowsOf = (some: Listed[]): number =>
    tab === "characters" ? some.length : (tab === "history" ? historyOf(some) : snapshotsIn(some, needsGm)).length;
  const hidden = listed.length < everyone.length ? rowsOf(everyone) - rowsOf(listed) : 0;
  const lengths: number[] = [];
  const page = <Row>(rows: Row[]): Row[] => {
    lengths.push(rows.length);
    return rows.slice(0, shown);
  };
  return {
    tab,
    tabs: TABS.map((id) => {
      const count = id === "attention" && pressing.length > 0 ? numeral(pressing.length) : "";
      return { id, label: t(`Ledger.Tab.${id}`), count, shown: id === tab };
    }),
    away: { type: "checkbox", name: "away", label: t("Ledger.IAmAway"), value: isAway() },
    filters: filterFields(everyone, values),
    progress: progress && { ...progress, text: t("Ledger.Progress", { ...progress }) },
    noMatch: listed.length === 0 && everyone.length > 0,
    hidden: hidden > 0 ? t("Ledger.Hidden", { count: numeral(hidden) }) : undefined,
    ...(tab === "attention" && { attention: attentionView(listed, pressing, state.expanded, page) }),
    ...(tab === "characters" && { characters: charactersView(listed, page(listed), state) }),
    ...(tab === "history" && { history: { rows: page(historyOf(listed)).map(rowForEveryoneIn) } }),
    hasMore: lengths.some((length) => length > shown),
  };
}

/** Newest first. A party's episode is listed once: from its leader's record if that is listed, or else a companion's. */
function historyOf(listed: Listed[]): EpisodeSnapshot[] {
  const rows = new Map<string, EpisodeSnapshot>();
  for (const snapshot of snapshotsIn(listed, tookPlace)) {
    const { leader } = snapshot.episode.request;
    const key = `${leader ?? snapshot.character.id}.${snapshot.episode.id}`;
    if (!leader || !rows.has(key)) rows.set(key, snapshot);
  }
  return [...rows.values()].reverse().sort((a, b) => b.episode.at - a.episode.at);
}

function rowForEveryoneIn(snapshot: EpisodeSnapshot): HistoryRow {
  return namedRow(snapshot, listOf([snapshot.character, ...companionsIn(snapshot.episode)].map(({ name }) => name)));
}
