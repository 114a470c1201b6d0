import { awaitsReview, isOpen, type Episode } from "../../engine/episode/episode.rules";
import { pastEpisodes } from "../../engine/episode/history";
import { standingOf } from "../../engine/episode/owed";
import { kindOf } from "../../engine/episode/seen";
import type { EpisodeRef, Field, Values } from "../../engine/episode/view";
import type { CampRecord } from "../../engine/record/record.rules";
import type { Standing } from "../../engine/record/standing.rules";
import { readableRecordOf, storedJournal } from "../../engine/record/store";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { Seen } from "../../engine/seams";
import { knownSettlements, settlementOf } from "../../features/travel/whereabouts.rules";
import { playerCharacters } from "../../platform/characters";
import type { Character } from "../../platform/dnd5e";
import { listOf, t } from "../../platform/i18n";
import { distance, distanceUnit, fromMiles } from "../../platform/units";
import { historyRow, refOf, type HistoryRow } from "../shared/history-view";

/** The oldest. The others move up as these are reviewed. */
const UNREVIEWED_SHOWN = 50;

export interface LedgerView {
  waiting: (EpisodeRef & { name: string })[];
  unreviewed: HistoryRow[];
  allTicked: boolean;
  shortRestLimit: number;
  rows: LedgerRow[];
}

type LedgerRow = { id: string; name: string; ticked: boolean } & (Counts | { problem: string });

interface Counts {
  shortRests: number;
  freeRest: boolean;
  quest: string | null;
  settlement: string | null;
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

export function ledgerView(values: Values, expanded: string | undefined): LedgerView {
  const characters = playerCharacters().sort((a, b) => a.name.localeCompare(b.name));
  const requests = episodesWhere((episode) => episode.progress.need === "approval");
  return {
    waiting: requests.map((seen) => ({ ...refOf(seen), name: seen.character.name })),
    unreviewed: episodesWhere(awaitsReview).slice(0, UNREVIEWED_SHOWN).map(namedRow),
    allTicked: Boolean(values.all),
    shortRestLimit: rulesetOrDefault().shortRests,
    rows: characters.map((character) => {
      const { id, name } = character;
      return { id, name, ticked: Boolean(values[id]), ...countsOf(character, id === expanded) };
    }),
  };
}

/** Oldest first. */
function episodesWhere(which: (episode: Episode) => boolean): Seen[] {
  return playerCharacters()
    .flatMap((character) =>
      (readableRecordOf(character)?.episodes ?? []).filter(which).map((episode) => ({ character, episode })),
    )
    .sort((a, b) => a.episode.at - b.episode.at);
}

function namedRow(seen: Seen): HistoryRow {
  const row = historyRow(seen);
  return { ...row, title: `${seen.character.name} · ${row.title}`, tags: [] };
}

function countsOf(character: Character, expanded: boolean): Counts | { problem: string } {
  const journal = storedJournal(character);
  if ("unreadable" in journal)
    return { problem: t(`Ledger.Unreadable.${journal.unreadable}`, { field: journal.field }) };
  const { episodes } = journal.record;
  const standing = standingOf(character);
  return {
    shortRests: standing.shortRests,
    freeRest: !standing.freeRestUsed,
    quest: standing.quest,
    settlement: settlementOf(standing, rulesetOrDefault()),
    away: standing.miles > 0 ? distance(standing.miles) : "",
    open: listOf(episodes.filter(isOpen).map((episode) => kindOf(episode).title(episode))),
    details: expanded ? detailsOf(character, journal.record, standing) : undefined,
  };
}

function detailsOf(character: Character, { episodes }: CampRecord, standing: Standing): Details {
  const { id } = character;
  const closed = listOf(standing.closedInns);
  const known = listOf(knownSettlements(standing, rulesetOrDefault()));
  const fields: Field[] = [
    {
      type: "number",
      name: `${id}.miles`,
      label: t(`Ledger.Away.${distanceUnit()}`),
      value: fromMiles(standing.miles),
    },
    {
      type: "checkbox",
      name: `${id}.mustMoveOn`,
      label: t("Ledger.Restless"),
      value: Boolean(standing.mustMoveOn),
    },
  ];
  if (closed) {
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
