import type { Chance, Field, Icon, Offer, Values } from "../../engine/episode/view";
import { formOf } from "../../foundry/characters";
import { maySee } from "../../foundry/dice";
import { findGroup } from "../../foundry/groups";
import { t } from "../../foundry/i18n";
import { rulesetOrDefault } from "../../foundry/settings";
import { ledgerOf } from "../../foundry/store";
import { survivalOf } from "../../foundry/survival";
import type { Action } from "../../play/actions";
import { countsTowardLimit } from "../../play/entitlement";
import { explain, obstacleToRest } from "../../play/obstacles";
import { campersOf, companionsIn, tentsFor } from "../../play/party";
import { fixedPlace, placeAfter } from "../../play/place";
import type { Turn } from "../../play/turn";
import { chanceToMeet } from "../../rules/check";
import { forecast, type Forecast } from "../../rules/forecast";
import { progressOf } from "../../rules/night";
import { knownWet } from "../../rules/night-odds";
import type { Night, Place } from "../../rules/night-schema";
import { PERCENTILE } from "../../rules/oracle";
import { findTerrain, termsIn } from "../../rules/ruleset";
import { innClosedBy } from "../../rules/travel";
import { shortRestObstacle } from "../../rules/ways";
import { forecastOdds, oddsOf } from "../shared/odds-view";
import { populationField, terrainField, weatherField } from "../shared/place-view";

/** "turn" is primary for the user whose turn it is. */
const LOOKS: Record<Exclude<Action, "end">, [Icon, Offer["weight"] | "turn"]> = {
  approve: ["check", "primary"],
  deny: ["xmark", "minor"],
  goAhead: ["forward", "primary"],
  search: ["dice-d20", "turn"],
  stay: ["bed", "turn"],
  bivouac: ["hammer", "turn"],
  spell: ["wand-sparkles", "plain"],
  travelOn: ["person-hiking", "turn"],
  carryOn: ["forward", "turn"],
  brokenShort: ["hourglass-half", "minor"],
  brokenNone: ["ban", "minor"],
  setOut: ["person-hiking", "turn"],
  draw: ["eye", "turn"],
  name: ["signs-post", "turn"],
  rest: ["bed", "turn"],
  restAll: ["users", "primary"],
  review: ["check", "minor"],
  clock: ["clock", "minor"],
  undo: ["rotate-left", "minor"],
};

export function offerOf(action: Action, turn: Turn, values: Values, ownTurn: boolean): Offer {
  if (action === "end") return { action, weight: "minor", ...wayOut(turn.night) };
  const [icon, weight] = LOOKS[action];
  return {
    action,
    icon,
    label: action === "rest" ? restLabel(turn.night, turn.night) : t(`Action.${action}`),
    weight: weight === "turn" ? (ownTurn ? "primary" : "plain") : weight,
    ...detailsOf(action, turn, values),
  };
}

/** `own` is the night on the sleeper's record: the same one, or a companion's share. */
export function restLabel(night: Night, own: Night | undefined): string {
  const { gives = "long" } = progressOf(night);
  return own?.rest ? t("Action.finish") : t(`Action.rest.${gives}`);
}

function wayOut(night: Night): Pick<Offer, "icon" | "label"> {
  const { gives, rolled } = progressOf(night);
  const { way, leader } = night.request;
  if (night.rest) return { icon: "flag", label: t("Action.close") };
  if (gives && (leader ?? companionsIn(night).length > 0)) return { icon: "xmark", label: t("Action.stayOut") };
  if (rolled) return { icon: "flag", label: t(way === "travel" ? "Action.passBy" : "Action.giveUp") };
  return { icon: "rotate-left", label: t("Action.withdraw") };
}

function detailsOf(action: Action, turn: Turn, values: Values): Partial<Offer> {
  const { character, night } = turn;
  const { place, need } = progressOf(night);
  const rules = rulesetOrDefault();
  const { standing } = ledgerOf(character);
  const { request, terms = rules } = night;
  switch (action) {
    case "approve":
      return { fields: request.way === "campsite" ? corrections(night, values) : [] };
    case "name":
      return {
        fields: [{ type: "text", name: "settlement", label: t("Field.settlementName"), value: values.settlement }],
      };
    case "rest": {
      const obstacle = obstacleToRest(character, night);
      return { warnings: obstacle && [explain(obstacle)] };
    }
    case "search":
    case "bivouac":
    case "spell":
      return { odds: place && oddsOfChoices(turn, place)[action] };
    case "stay": {
      const odds = place && oddsOfChoices(turn, place).stay;
      const atLimit = countsTowardLimit(night) && !request.override && shortRestObstacle(standing, rules);
      return {
        odds,
        notes: odds?.some(({ id }) => id === "bivouac") ? [t("Card.BivouacNext")] : [],
        warnings: atLimit ? [t("Card.AtLimit")] : [],
      };
    }
    case "travelOn": {
      const next = place && placeAfter(character, place, findTerrain(rules, values.terrain ?? "")?.id);
      const settlement = "tether" in request && innClosedBy(standing, terms.travelOnDie, request.tether);
      return {
        ...(need !== "moveOn" && { weight: "plain" }),
        fields: [terrainField(next?.terrain, Boolean(fixedPlace(character).terrain))],
        warnings: settlement ? [t("Card.MayCloseInn", { settlement })] : [],
        odds: next && oddsOfChoices(turn, next).travelOn,
      };
    }
    default:
      return {};
  }
}

/** What a GM can put right in the click that approves. */
function corrections(night: Night, values: Values): Field[] {
  const { place, sky, weather, travelFirst } = progressOf(night);
  const seen = weather ?? sky;
  const waive: Field = { type: "checkbox", name: "waive", label: t("Field.waive"), value: Boolean(values.waive) };
  return [
    terrainField(values.terrain ?? place?.terrain),
    populationField(values.population ?? place?.population),
    weatherField(values.weather, t(seen ? (seen.wet ? "Weather.seenWet" : "Weather.seenDry") : "Weather.oracle")),
    ...(travelFirst ? [waive] : []),
  ];
}

/** The odds of each choice that a night outdoors can offer. `next` is where the next search would be. */
function oddsOfChoices({ character, night }: Turn, next: Place): Partial<Record<Action, Chance[]>> {
  const progress = progressOf(night);
  const { site, weather, spell } = progress;
  const survival = survivalOf(formOf(character, night.request.token));
  const terms = termsIn(next.terrain, rulesetOrDefault(), night.terms);
  if (!survival || !findTerrain(terms, next.terrain)) return {};

  const { exact } = survival;
  const at = (
    { terrain, population }: Place,
    known: { total?: number; wet?: boolean; sheltered?: boolean },
  ): Forecast => forecast({ ...survival, terrain, population: terms.populations[population], ...known }, terms);
  const sheltered = spell ?? tentsFor(campersOf(character, night), findGroup(night.request.group)).enough;
  const search = forecastOdds(at(next, { sheltered, wet: knownWet(next.terrain, progress, terms) }), exact);
  const travelOn = [...oddsOf({ encounter: terms.encounterChance / PERCENTILE }), ...search];
  if (!site) return { search, travelOn };

  const { place, total, dc, secret } = site.search;
  const staying = (wet: boolean): Chance[] => {
    const { interrupted, longRest } = at(place, { total, wet });
    const bivouac = wet && chanceToMeet(survival, dc + terms.bivouacPenalty);
    // The chance of a disturbance would give a hidden search's margin away.
    return oddsOf({ bivouac, interrupted: maySee(secret) && interrupted, longRest }, exact || !wet);
  };
  const stay = staying(weather?.wet === true && !site.shelter);
  return { stay, bivouac: stay, spell: staying(false), travelOn };
}
