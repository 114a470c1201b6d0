import type { Character } from "../foundry/dnd5e";
import { listOf, t } from "../foundry/i18n";
import { rulesetOrDefault } from "../foundry/settings";
import { readableLedgerOf, storedJournal } from "../foundry/store";
import { distance, distanceUnit, fromMiles } from "../foundry/units";
import { pastNights } from "../play/history";
import { titleOf } from "../play/summary";
import type { Turn } from "../play/turn";
import type { Ledger } from "../rules/ledger-schema";
import { awaitsReview, isOpen, progressOf } from "../rules/night";
import type { Night } from "../rules/night-schema";
import { knownSettlements, settlementOf } from "../rules/travel";
import { checkbox } from "./fields";
import { historyRow } from "./history-view";

/** Oldest first. */
export function nightsOf(characters: Character[], which: (night: Night) => boolean): Turn[] {
  return characters
    .flatMap((character) =>
      (readableLedgerOf(character)?.nights ?? []).filter(which).map((night) => ({ character, night })),
    )
    .sort((a, b) => a.night.at - b.night.at);
}

/** Everything that `ledger.hbs` shows. */
export function ledgerView(characters: Character[], ticked: Set<string>, expanded: string | undefined): object {
  const waiting = nightsOf(characters, (night) => progressOf(night).need === "approval");
  return {
    waiting: waiting.map(({ character, night }) => ({
      name: character.name,
      character: character.id,
      night: night.id,
    })),
    unreviewed: nightsOf(characters, awaitsReview).map(({ character, night }) => historyRow(character, night, true)),
    allTicked: characters.length > 0 && characters.every(({ id }) => ticked.has(id)),
    limit: rulesetOrDefault().shortRests,
    rows: characters.map((character) => {
      const { id, name } = character;
      const row = { id, name, ticked: ticked.has(id) };
      const journal = storedJournal(character);
      if ("unreadable" in journal)
        return { ...row, problem: t(`Ledger.Unreadable.${journal.unreadable}`, { field: journal.field }) };
      return {
        ...row,
        ...standingView(journal.ledger),
        details: id === expanded && detailsView(character, journal.ledger),
      };
    }),
  };
}

function standingView({ standing, nights }: Ledger): object {
  return {
    shortRests: standing.shortRests,
    freeRest: !standing.freeRestUsed,
    quest: standing.quest,
    settlement: settlementOf(standing, rulesetOrDefault()),
    away: standing.miles > 0 && distance(standing.miles),
    open: listOf(nights.filter(isOpen).map(titleOf)),
  };
}

function detailsView(character: Character, { standing, nights }: Ledger): object {
  const { id } = character;
  const { miles, restless, closedInns } = standing;
  const known = knownSettlements(standing, rulesetOrDefault());
  return {
    fields: [
      { name: `${id}.miles`, label: t(`Ledger.Away.${distanceUnit()}`), type: "number", value: fromMiles(miles) },
      checkbox(`${id}.restless`, t("Ledger.Restless"), restless !== null),
      ...(closedInns.length > 0
        ? [checkbox(`${id}.closedInns`, t("Ledger.ClosedInns", { settlements: listOf(closedInns) }), true)]
        : []),
    ],
    known: known.length > 0 && t("Ledger.Known", { settlements: listOf(known) }),
    history: [...nights.filter(isOpen), ...pastNights(character)].map((night) => historyRow(character, night)),
  };
}
