import { needsGm, tookPlace } from "../../engine/episode/episode.rules";
import type { Field } from "../../engine/episode/view";
import { numeral, t } from "../../platform/foundry/i18n";
import { isAway } from "../../platform/foundry/users";
import type { HistoryRow } from "../shared/history-view";
import { attentionView, episodesOf, namedRow, type AttentionView } from "./attention-view";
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
  hasMore: boolean;
  attention?: AttentionView;
  characters?: CharactersView;
  history?: { rows: HistoryRow[] };
}

export function firstTab(): Tab {
  return episodesOf(roster(), needsGm).length > 0 ? "attention" : "characters";
}

export function ledgerView(state: LedgerState): LedgerView {
  const { values, tab, shown, progress } = state;
  const everyone = roster();
  const listed = sorted(matching(everyone, values), state.order);
  const backlog = episodesOf(listed, needsGm).length;
  const lengths: number[] = [];
  const page = <Row>(rows: Row[]): Row[] => {
    lengths.push(rows.length);
    return rows.slice(0, shown);
  };
  return {
    tab,
    tabs: TABS.map((id) => {
      const count = id === "attention" && backlog > 0 ? numeral(backlog) : "";
      return { id, label: t(`Ledger.Tab.${id}`), count, shown: id === tab };
    }),
    away: { type: "checkbox", name: "away", label: t("Ledger.IAmAway"), value: isAway() },
    filters: filterFields(everyone, values),
    progress: progress && { ...progress, text: t("Ledger.Progress", { ...progress }) },
    noMatch: listed.length === 0 && everyone.length > 0,
    ...(tab === "attention" && { attention: attentionView(listed, state.expanded, page) }),
    ...(tab === "characters" && { characters: charactersView(listed, page(listed), state) }),
    ...(tab === "history" && { history: { rows: page(newestFirst(listed)).map(namedRow) } }),
    hasMore: lengths.some((length) => length > shown),
  };
}

function newestFirst(listed: Listed[]): ReturnType<typeof episodesOf> {
  return episodesOf(listed, tookPlace)
    .reverse()
    .sort((a, b) => b.episode.at - a.episode.at);
}
