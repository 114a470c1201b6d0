import { formOf } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { listOf, plural, signed } from "../foundry/i18n";
import { playersMayRest, ruleset } from "../foundry/settings";
import { ledgerOf } from "../foundry/store";
import { survivalOf } from "../foundry/survival";
import { coins, distance } from "../foundry/units";
import { approvalFor } from "../play/approval";
import { pastNights } from "../play/history";
import { explain } from "../play/obstacles";
import { bestAtSurvival, nightsLedFor, rangeOf, restlessnessOf, tentsFor } from "../play/party";
import { fixedPlace, openPopulations, placeOf, skyFor } from "../play/place";
import { campersIn, obstacleTo, type RestChoice } from "../play/request";
import { shareFor } from "../play/share";
import { summaryOf } from "../play/summary";
import { turnOf, type Turn } from "../play/turn";
import { forecast } from "../rules/forecast";
import { isOpen } from "../rules/night";
import { knownWet } from "../rules/night-odds";
import { openNight, pendingShortRest } from "../rules/nights";
import { terrainOf } from "../rules/ruleset";
import { settlementOf } from "../rules/travel";
import { innPrice, REST_WAYS, shortRestsLeft } from "../rules/ways";
import { forecastBars } from "./odds";
import { placeOptions } from "./options";
import { freeRestText } from "./sheet";

export type CampChoice = Omit<RestChoice, "way">;

/** The nights that wait on a character: their own, and a party's that they have yet to join or leave. */
export function nightsInProgress(character: Character): Turn[] {
  // A companion's share is shown on the leader's card, while that lasts.
  const own = ledgerOf(character)
    .nights.filter(isOpen)
    .map((night) => turnOf(night.request.leader, night.id) ?? { character, night });
  const invited = nightsLedFor(character)
    .map(({ leader, night }) => ({ character: leader, night }))
    .find((turn) => ["waiting", "ready"].includes(shareFor(turn, character).state));
  return invited && !own.some(({ night }) => night === invited.night) ? [...own, invited] : own;
}

/** Everything that `camp.hbs` shows of a character whose record can be read. */
export function campView(character: Character, choice: CampChoice): object {
  const rules = ruleset();
  const ledger = ledgerOf(character);
  const { standing } = ledger;
  const resting = openNight(ledger, "rest");
  const nights = nightsInProgress(character);
  const campers = campersIn(character, choice);
  const best = campers.length > 1 && bestAtSurvival(campers);
  const closed = REST_WAYS.map((way) => {
    const obstacle = obstacleTo(character, { ...choice, way });
    return [way, obstacle && explain(obstacle)] as const;
  });
  return {
    ...campsiteView(character, choice, campers),
    shortRests: plural("Standing.ShortRests", shortRestsLeft(standing, rules)),
    freeRest: freeRestText(standing),
    quest: standing.quest,
    questEnding: openNight(ledger, "quest"),
    resting,
    // One that needs approval would be a second night.
    noShortRest: pendingShortRest(ledger) ?? (resting && !game.user.isGM && !playersMayRest()),
    nights,
    invited: nights.some((turn) => turn.character !== character),
    closed: Object.fromEntries(closed),
    settlement: settlementOf(standing, rules),
    price: coins(innPrice(rules)),
    strayed: distance(standing.miles),
    innLimit: distance(rangeOf(campers).innLimit),
    best: best && {
      name: best.name,
      names: listOf(campers.map(({ name }) => name)),
      bonus: signed(survivalOf(formOf(best))?.bonus ?? 0),
    },
    approval: approvalFor(character),
    history: pastNights(character).map((night) => summaryOf({ character, night })),
  };
}

function campsiteView(character: Character, choice: CampChoice, campers: Character[]): object {
  const rules = ruleset();
  const form = formOf(character, choice.token);
  const place = placeOf(character, choice);
  const fixed = fixedPlace(character);
  const restless = choice.override ? null : restlessnessOf(character);
  const wet = knownWet(place.terrain, { sky: skyFor(form, choice.weather), weather: restless?.weather }, rules);
  const tents = tentsFor(campers, choice.group);
  const survival = survivalOf(form);
  const site = {
    ...place,
    population: rules.populations[place.population],
    wet,
    sheltered: tents.enough || choice.spell,
  };
  return {
    ...placeOptions(),
    ...{ campers, place, fixed, restless, wet, tents, survival },
    populations: fixed.population ? [fixed.population] : openPopulations(),
    terrain: terrainOf(rules, place.terrain),
    tentNames: listOf([...new Set(tents.found.map(({ name }) => name))]),
    bonus: signed(survival?.bonus ?? 0),
    bars: survival && forecastBars(forecast({ ...survival, ...site }, rules), survival.exact),
  };
}
