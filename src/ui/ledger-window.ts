import { findCharacter, playerCharacters } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { listOf, t } from "../foundry/i18n";
import { refuse, report } from "../foundry/notices";
import { rulesetOrDefault } from "../foundry/settings";
import { readableLedgerOf, storedJournal } from "../foundry/store";
import { distance, distanceUnit, fromMiles, toMiles } from "../foundry/units";
import { act } from "../play/actions";
import { correct, grantSettlement, resetRecord } from "../play/corrections";
import { historyCsv, pastNights } from "../play/history";
import { restlessnessOf } from "../play/party";
import { closeQuest, startQuest } from "../play/quest";
import { summaryOf, titleOf } from "../play/summary";
import type { Turn } from "../play/turn";
import type { Correction } from "../rules/ledger-schema";
import { awaitsReview, isOpen, progressOf } from "../rules/night";
import type { Night } from "../rules/night-schema";
import { knownSettlements, settlementOf } from "../rules/travel";
import { showWindow, type Frame, type Screen } from "./window";

/** The oldest. The others move up as these are reviewed. */
const UNREVIEWED_SHOWN = 50;

/** By the field of a character's row. */
const CORRECTIONS: Record<string, ((value: string) => Correction) | undefined> = {
  shortRests: (value) => ({ shortRests: parseFloat(value) }),
  freeRest: (value) => ({ freeRestUsed: !value }),
  miles: (value) => ({ miles: toMiles(parseFloat(value)) }),
  restless: (value) => ({ restless: value ? {} : null }),
  closedInns: () => ({ closedInns: [] }),
};

export function showLedger(): Promise<void> {
  return showWindow("ledger", ledgerScreen);
}

function ledgerScreen({ values, redraw }: Frame): Screen {
  let expanded: string | undefined;

  /** One that is refused stops none of the others. */
  const forTicked = (work: (character: Character) => Promise<unknown>) => (): Promise<unknown> => {
    const ticked = playerCharacters().filter(({ id }) => values[id]);
    return ticked.length > 0
      ? Promise.all(ticked.map((character) => work(character).catch(report)))
      : refuse("NobodyTicked");
  };

  return {
    title: t("Ledger.Title"),
    icon: "book",
    position: { width: 760 },
    parts: { ledger: "ledger" },
    view: () => ({
      waiting: nightsWhere((night) => progressOf(night).need === "approval"),
      unreviewed: nightsWhere(awaitsReview).slice(0, UNREVIEWED_SHOWN).map(summaryOf),
      limit: rulesetOrDefault().shortRests,
      unit: distanceUnit(),
      rows: playerCharacters()
        .sort((a, b) => a.name.localeCompare(b.name))
        .map((character) => ({
          id: character.id,
          name: character.name,
          ...rowOf(character, character.id === expanded),
        })),
    }),
    async enter({ name }, value, typing) {
      if (name === "all") for (const { id } of playerCharacters()) values[id] = value;
      const [id, field = ""] = name.split(".");
      const character = findCharacter(id);
      const correction = CORRECTIONS[field]?.(value);
      if (character && correction && !typing) await correct(character, correction).finally(() => void redraw());
    },
    buttons: {
      expand(id) {
        expanded = expanded === id ? undefined : id;
        return redraw();
      },
      reset(id) {
        const character = findCharacter(id);
        return character && resetRecord(character);
      },
      reviewAll: () => Promise.all(nightsWhere(awaitsReview).map((turn) => act(turn, "review"))),
      startQuest: forTicked((character) => startQuest(character, values.quest ?? "")),
      endQuest: forTicked(closeQuest),
      grant: forTicked((character) => grantSettlement(character, values.settlement ?? "")),
      export() {
        foundry.utils.saveDataToFile(historyCsv(playerCharacters()), "text/csv", "make-camp-history.csv");
      },
    },
  };
}

/** Oldest first. */
function nightsWhere(which: (night: Night) => boolean): Turn[] {
  return playerCharacters()
    .flatMap((character) =>
      (readableLedgerOf(character)?.nights ?? []).filter(which).map((night) => ({ character, night })),
    )
    .sort((a, b) => a.night.at - b.night.at);
}

function rowOf(character: Character, expanded: boolean): object {
  const journal = storedJournal(character);
  if ("unreadable" in journal) return journal;
  const { standing, nights } = journal.ledger;
  const open = nights.filter(isOpen);
  return {
    standing,
    settlement: settlementOf(standing, rulesetOrDefault()),
    away: distance(standing.miles),
    open: listOf(open.map(titleOf)),
    details: expanded && {
      length: fromMiles(standing.miles),
      restless: restlessnessOf(character),
      closed: listOf(standing.closedInns),
      known: listOf(knownSettlements(standing, rulesetOrDefault())),
      history: [...open, ...pastNights(character)].map((night) => summaryOf({ character, night })),
    },
  };
}
