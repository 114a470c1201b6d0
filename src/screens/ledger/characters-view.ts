import { isOpen } from "../../engine/episode/episode.rules";
import { pastEpisodes } from "../../engine/episode/history";
import type { Field, Values } from "../../engine/episode/view";
import { kindOf } from "../../engine/installed";
import type { Standing } from "../../engine/record/standing.rules";
import { storedJournal } from "../../engine/record/store";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { knownSettlements } from "../../features/travel/settlements.rules";
import { distance, distanceUnit, fromMiles } from "../../platform/dnd5e/units";
import { formatDate } from "../../platform/foundry/dates";
import { listOf, t } from "../../platform/foundry/i18n";
import { historyRow, type HistoryRow } from "../shared/history-view";
import type { Listed, Order } from "./roster";

export interface CharactersView {
  columns: Column[];
  allTicked: boolean;
  selection: string;
  shortRestLimit: number;
  /** Whether these parts of the game are switched on. */
  quests: boolean;
  travel: boolean;
  /** The columns that an unreadable record's problem stands in for. */
  problemSpan: number;
  rows: CharacterRow[];
}

interface Column {
  label: string;
  /** Absent if the list cannot be sorted by it. */
  by?: Order["by"];
  sort?: "ascending" | "descending" | undefined;
}

type CharacterRow = Pick<Listed, "name" | "player"> & { id: string; ticked: boolean; lastPlayed: string } & (
    Counts | { problem: string }
  );

interface Counts extends Pick<Listed, "quest" | "settlement"> {
  shortRests: number;
  freeRest: boolean;
  away: string;
  open: string;
  details: Details | undefined;
}

/** What an expanded row adds. */
interface Details {
  fields: Field[];
  notes: string[];
  history: HistoryRow[];
}

export interface CharactersState {
  values: Values;
  order: Order;
  expanded: string | undefined;
}

/** `shown` is the first page of `listed`. */
export function charactersView(
  listed: Listed[],
  shown: Listed[],
  { values, order, expanded }: CharactersState,
): CharactersView {
  const sortable = (by: Order["by"], label: string): Column => ({
    label,
    by,
    sort: order.by !== by ? undefined : order.descending ? "descending" : "ascending",
  });
  const { shortRests, quests, travel } = rulesetOrDefault();
  const ticked = listed.filter(({ character }) => values[character.id]).length;
  return {
    columns: [
      sortable("name", t("Column.Character")),
      sortable("player", t("Column.Player")),
      sortable("lastPlayed", t("Column.LastPlayed")),
      { label: t("Standing.ShortRestsTaken") },
      ...(quests ? [{ label: t("Ledger.FreeRestUnused") }, sortable("quest", t("Column.Quest"))] : []),
      ...(travel ? [sortable("settlement", t("Field.settlement"))] : []),
      { label: t("Column.Open") },
    ],
    allTicked: ticked > 0 && ticked === listed.length,
    selection: t("Ledger.Selected", { count: ticked, total: listed.length }),
    shortRestLimit: shortRests,
    quests,
    travel,
    problemSpan: 2 + (quests ? 2 : 0) + (travel ? 1 : 0),
    rows: shown.map((each) => {
      const { character, name, player, lastPlayed } = each;
      const { id } = character;
      const row = {
        id,
        name,
        player,
        ticked: Boolean(values[id]),
        lastPlayed: lastPlayed ? formatDate(lastPlayed) : "",
      };
      return { ...row, ...(each.standing ? countsOf(each, each.standing, id === expanded) : problemOf(each)) };
    }),
  };
}

function problemOf({ character }: Listed): { problem: string } {
  const journal = storedJournal(character);
  const problem = "unreadable" in journal && t(`Ledger.Unreadable.${journal.unreadable}`, { field: journal.field });
  return { problem: problem || "" };
}

function countsOf(listed: Listed, standing: Standing, expanded: boolean): Counts {
  const { quest, settlement, episodes } = listed;
  return {
    shortRests: standing.shortRests,
    freeRest: !standing.freeRestUsed,
    quest,
    settlement,
    away: standing.miles > 0 ? distance(standing.miles) : "",
    open: listOf(episodes.filter(isOpen).map((episode) => kindOf(episode).title(episode))),
    details: expanded ? detailsOf(listed, standing) : undefined,
  };
}

function detailsOf({ character, episodes }: Listed, standing: Standing): Details {
  const { id } = character;
  const rules = rulesetOrDefault();
  const closed = listOf(standing.closedInns);
  const known = rules.travel && listOf(knownSettlements(standing, rules));
  const fields: Field[] = [];
  if (rules.travel) {
    const label = t(`Ledger.Away.${distanceUnit()}`);
    fields.push({ type: "number", name: `${id}.miles`, label, value: fromMiles(standing.miles) });
  }
  if (rules.campsites) {
    const value = Boolean(standing.mustMoveOn);
    fields.push({ type: "checkbox", name: `${id}.mustMoveOn`, label: t("Ledger.Restless"), value });
  }
  if (rules.travel && closed) {
    const label = t("Ledger.ClosedInns", { settlements: closed });
    fields.push({ type: "checkbox", name: `${id}.closedInns`, label, value: true });
  }
  return {
    fields,
    notes: known ? [t("Ledger.Known", { settlements: known })] : [],
    history: [...episodes.filter(isOpen), ...pastEpisodes(character)].map((episode) =>
      historyRow({ character, episode }),
    ),
  };
}
