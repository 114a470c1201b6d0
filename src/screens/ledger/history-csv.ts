import { historyEntry, loadHistories, pastEpisodes } from "../../engine/episode/history";
import { summaryOf } from "../../engine/episode/summary";
import { unusualIn } from "../../engine/episode/unusual";
import { toCsv } from "../../platform/csv.rules";
import { isoTime } from "../../platform/foundry/dates";
import { t } from "../../platform/foundry/i18n";
import type { Listed } from "./roster";

const COLUMNS = [
  "Character",
  "Time",
  "Way",
  "Where",
  "Rolls",
  "Outcome",
  "Cost",
  "Approver",
  "Notes",
  "Player",
  "Quest",
  "Day",
] as const;
type Row = Record<(typeof COLUMNS)[number], string>;

export async function exportHistory(listed: Listed[]): Promise<void> {
  await loadHistories(listed.map(({ character }) => character));
  const rows = listed.flatMap(rowsOf).map((row) => COLUMNS.map((column) => row[column]));
  const csv = toCsv([COLUMNS.map((column) => t(`Column.${column}`)), ...rows]);
  foundry.utils.saveDataToFile(csv, "text/csv", "make-camp-history.csv");
}

function rowsOf({ character, player }: Listed): Row[] {
  return pastEpisodes(character).map((episode) => {
    const { story, approver } = historyEntry(episode);
    const { title, subtitle, status, cost, tags, conflicts } = summaryOf({ character, episode });
    return {
      Character: character.name,
      Time: isoTime(episode.at),
      Way: title,
      Where: subtitle,
      Rolls: story.join("\n"),
      Outcome: status,
      Cost: cost,
      Approver: approver ?? "",
      Notes: [...new Set([...tags, ...unusualIn({ character, episode }), ...conflicts])].join("\n"),
      Player: player,
      Quest: episode.during?.quest ?? "",
      Day: String(episode.during?.day ?? ""),
    };
  });
}
