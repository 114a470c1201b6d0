import { findCharacter, formOf } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { listOf, plural, signed, t } from "../foundry/i18n";
import { visibleSky } from "../foundry/map";
import { likelihoodName } from "../foundry/names";
import { ruleset } from "../foundry/settings";
import { ledgerOf, readableLedgerOf } from "../foundry/store";
import { survivalOf } from "../foundry/survival";
import { coins, distance } from "../foundry/units";
import { approvalFor } from "../play/approval";
import { pastNights } from "../play/history";
import { explain } from "../play/obstacles";
import { bestAtSurvival, nightsLedFor, rangeOf, restlessnessOf, tentsFor } from "../play/party";
import { fixedPlace, openPopulations, placeOf } from "../play/place";
import { campersIn, obstacleTo, type RestChoice } from "../play/request";
import { shareFor } from "../play/share";
import type { Turn } from "../play/turn";
import { forecast } from "../rules/forecast";
import { isOpen } from "../rules/night";
import { knownWet } from "../rules/night-odds";
import { findNight, openNight, pendingShortRest } from "../rules/nights";
import { terrainOf } from "../rules/ruleset";
import { settlementOf } from "../rules/travel";
import { freeRestObstacle, innPrice, shortRestsLeft, type RestWay } from "../rules/ways";
import { WAY_ICONS } from "./card-view";
import { checkbox, populationChoices, select, terrainField } from "./fields";
import { historyRow } from "./history-view";
import { oddsOf } from "./odds";
import { freeRestText } from "./sheet";

export type CampChoice = Omit<RestChoice, "way">;

/** More pips than this are harder to read than the number beside them. */
const MOST_PIPS = 6;

/** The nights that wait on a character: their own, and a party's that they have yet to join or leave. */
export function nightsInProgress(character: Character): Turn[] {
  const own = ledgerOf(character)
    .nights.filter(isOpen)
    .map((night) => {
      // A companion's share is shown on the leader's card, while that lasts.
      const leader = findCharacter(night.request.leader);
      const ledger = leader && readableLedgerOf(leader);
      const led = ledger && findNight(ledger, night.id);
      return led ? { character: leader, night: led } : { character, night };
    });
  const invited = nightsLedFor(character)
    .map(({ leader, night }) => ({ character: leader, night }))
    .filter(
      (turn) =>
        ["waiting", "ready"].includes(shareFor(turn, character).state) &&
        !own.some(({ night }) => night.id === turn.night.id),
    );
  return [...own, ...invited.slice(0, 1)];
}

/** Everything that `camp.hbs` shows of a character whose record can be read. */
export function campView(character: Character, choice: CampChoice): object {
  const rules = ruleset();
  const ledger = ledgerOf(character);
  const { standing } = ledger;
  const left = shortRestsLeft(standing, rules);
  const resting = openNight(ledger, "rest") !== undefined;
  const campers = campersIn(character, choice);
  return {
    shortRests: plural("Standing.ShortRests", left),
    pips: Array.from({ length: rules.shortRests > MOST_PIPS ? 0 : rules.shortRests }, (_, index) => ({
      left: index < left,
    })),
    freeRest: { text: freeRestText(standing), ready: !freeRestObstacle(standing) },
    quest: standing.quest,
    questOpen: openNight(ledger, "quest") !== undefined,
    nights: nightsInProgress(character).map((turn) => ({ character: turn.character.id, night: turn.night.id })),
    resting,
    ways: (resting ? (["short"] as const) : (["short", "free", "inn"] as const))
      .filter((way) => way !== "short" || !pendingShortRest(ledger))
      .map((way) => wayView(character, { ...choice, way })),
    campsite: !resting && campsiteView(character, choice),
    approval: !resting && t(`Approval.${approvalFor(campers)}`),
    history: pastNights(character).map((night) => historyRow(character, night)),
  };
}

export function partyNote(campers: Character[]): string | undefined {
  const best = campers.length > 1 ? bestAtSurvival(campers) : undefined;
  const survival = best && survivalOf(formOf(best));
  const names = listOf(campers.map(({ name }) => name));
  return survival && t("Party.Best", { names, name: best.name, bonus: signed(survival.bonus) });
}

function wayView(character: Character, choice: RestChoice): object {
  const { way } = choice;
  const obstacle = obstacleTo(character, choice);
  const button = { action: way, label: t(`Take.${way}`), icon: WAY_ICONS[way], disabled: obstacle !== undefined };
  return { button, closed: obstacle && explain(obstacle), note: noteOn(way, character, choice) };
}

function noteOn(way: RestWay, character: Character, choice: CampChoice): string | undefined {
  if (way !== "inn") return way === "campsite" ? undefined : t(`Note.${way}`);
  const { standing } = ledgerOf(character);
  const settlement = settlementOf(standing, ruleset());
  const price = coins(innPrice(ruleset()));
  if (settlement === null) return undefined;
  const limit = distance(rangeOf(campersIn(character, choice)).innLimit);
  return t("Note.inn", { settlement, price, distance: distance(standing.miles), limit });
}

function campsiteView(character: Character, choice: CampChoice): object {
  const rules = ruleset();
  const form = formOf(character, choice.token);
  const campers = campersIn(character, choice);
  const place = placeOf(character, choice);
  const fixed = fixedPlace(character);
  const terrain = terrainOf(rules, place.terrain);
  const restless = choice.override ? null : restlessnessOf(campers);
  const sky = visibleSky(form);
  const wet = knownWet(terrain.id, { sky, weather: restless?.weather }, rules);
  const tents = tentsFor(campers, choice.group);
  const survival = survivalOf(form);
  const site = {
    terrain: terrain.id,
    population: rules.populations[place.population],
    wet,
    sheltered: tents.enough || choice.spell === true,
  };

  const populations = populationChoices(fixed.population ? [fixed.population] : openPopulations());
  const weather =
    wet === undefined
      ? t("Site.Precipitation", { likelihood: likelihoodName(terrain.precipitation) })
      : t(`Story.Weather.${wet ? "yes" : "no"}`);
  return {
    ...wayView(character, { ...choice, way: "campsite" }),
    fields: [
      terrainField(place.terrain, fixed.terrain),
      {
        ...select("population", t("Field.population"), populations, place.population),
        disabled: Boolean(fixed.population),
      },
    ],
    facts: [
      (fixed.terrain ?? fixed.population) && { icon: "map", text: t("Site.FromMap") },
      survival && {
        icon: "dice-d20",
        text: t(`Site.Check.${survival.roll ?? "normal"}`, { bonus: signed(survival.bonus), dc: terrain.dc }),
      },
      { icon: wet === false ? "star" : "cloud-rain", text: weather },
      { icon: "tent", text: tentText(tents, campers.length) },
      restless && { icon: "shoe-prints", text: t("Story.NoSecondTry") },
    ].filter(Boolean),
    spell: !tents.enough && checkbox("spell", t("Field.spell"), choice.spell === true),
    odds:
      survival &&
      oddsOf(forecast({ ...survival, ...site }, rules), ["campsite", "interrupted", "longRest"], survival.exact),
  };
}

function tentText({ found, sleeps, enough }: ReturnType<typeof tentsFor>, campers: number): string {
  if (found.length === 0) return t("Site.NoTent");
  const tents = listOf([...new Set(found.map(({ name }) => name))]);
  return t(enough ? "Site.Tent" : "Site.TooFewTents", { tents, sleeps, campers });
}
