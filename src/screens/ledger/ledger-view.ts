import type { EpisodeRef, Field, Values } from "../../engine/episode/view";
import { playerCharacters } from "../../foundry/characters";
import type { Character } from "../../foundry/dnd5e";
import { listOf, t } from "../../foundry/i18n";
import { rulesetOrDefault } from "../../foundry/settings";
import { readableLedgerOf, storedJournal } from "../../foundry/store";
import { distance, distanceUnit, fromMiles } from "../../foundry/units";
import { pastNights } from "../../play/history";
import { restlessnessOf } from "../../play/party";
import { titleOf } from "../../play/summary";
import type { Turn } from "../../play/turn";
import type { Ledger } from "../../rules/ledger-schema";
import { awaitsReview, isOpen, progressOf } from "../../rules/night";
import type { Night } from "../../rules/night-schema";
import { knownSettlements, settlementOf } from "../../rules/travel";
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
  const requests = nightsWhere((night) => progressOf(night).need === "approval");
  return {
    waiting: requests.map((turn) => ({ ...refOf(turn), name: turn.character.name })),
    unreviewed: nightsWhere(awaitsReview).slice(0, UNREVIEWED_SHOWN).map(namedRow),
    allTicked: Boolean(values.all),
    shortRestLimit: rulesetOrDefault().shortRests,
    rows: characters.map((character) => {
      const { id, name } = character;
      return { id, name, ticked: Boolean(values[id]), ...countsOf(character, id === expanded) };
    }),
  };
}

/** Oldest first. */
export function nightsWhere(which: (night: Night) => boolean): Turn[] {
  return playerCharacters()
    .flatMap((character) =>
      (readableLedgerOf(character)?.nights ?? []).filter(which).map((night) => ({ character, night })),
    )
    .sort((a, b) => a.night.at - b.night.at);
}

function namedRow(turn: Turn): HistoryRow {
  const row = historyRow(turn);
  return { ...row, title: `${turn.character.name} · ${row.title}`, tags: [] };
}

function countsOf(character: Character, expanded: boolean): Counts | { problem: string } {
  const journal = storedJournal(character);
  if ("unreadable" in journal)
    return { problem: t(`Ledger.Unreadable.${journal.unreadable}`, { field: journal.field }) };
  const { standing, nights } = journal.ledger;
  return {
    shortRests: standing.shortRests,
    freeRest: !standing.freeRestUsed,
    quest: standing.quest,
    settlement: settlementOf(standing, rulesetOrDefault()),
    away: standing.miles > 0 ? distance(standing.miles) : "",
    open: listOf(nights.filter(isOpen).map(titleOf)),
    details: expanded ? detailsOf(character, journal.ledger) : undefined,
  };
}

function detailsOf(character: Character, { standing, nights }: Ledger): Details {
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
      name: `${id}.restless`,
      label: t("Ledger.Restless"),
      value: Boolean(restlessnessOf(character)),
    },
  ];
  if (closed) {
    const label = t("Ledger.ClosedInns", { settlements: closed });
    fields.push({ type: "checkbox", name: `${id}.closedInns`, label, value: true });
  }
  return {
    fields,
    notes: known ? [t("Ledger.Known", { settlements: known })] : [],
    history: [...nights.filter(isOpen), ...pastNights(character)].map((night) => historyRow({ character, night })),
  };
}
