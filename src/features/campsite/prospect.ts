import { overrides } from "../../engine/episode/ask";
import type { Plan } from "../../engine/episode/episode.rules";
import type { Field, Line, Offer, Values } from "../../engine/episode/view";
import { everyoneIn } from "../../engine/party/position";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party } from "../../engine/seams";
import { playersOf } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { survivalOf } from "../../platform/dnd5e/survival";
import { listOf, percent, signed, t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { PERCENTILE } from "../oracle/oracle.rules";
import { fixedPlace, populationField, terrainField } from "../place/place";
import { terrainOf } from "../place/place.rules";
import { moveWarnings } from "../travel/closing-inns";
import { canCastShelter, tentsFor, type Tents } from "./gear";
import { isUnderground, skyOver } from "./site-conditions";
import { noShortRestWarnings } from "./short-rest-warnings";
import { forecastBars, oneChanceOf } from "./odds";
import { weatherField } from "./ruling";

/** Camp's offer of a night outdoors. */
export function prospectOf(
  party: Party,
  plan: Plan<"campsite">,
  input: Values,
): Pick<Offer, "label" | "fields" | "facts" | "chance" | "odds" | "notes" | "warnings"> {
  const { place } = plan;
  const rules = ruleset();
  const campers = everyoneIn(party);
  const terrain = terrainOf(rules, place.terrain);
  const fixed = plan.ruled && !isGM() ? place : fixedPlace(party.leader);
  const kept = plan.keptWeather?.find((weather) => weather.terrain === terrain.id);
  const wet = (kept ?? skyOver({ terrain, rules }, plan.sky))?.wet;
  const tents = tentsFor(campers, party.group);
  const survival = survivalOf(formOf(party.leader, party.token));
  const sheltered = tents.enough || plan.spell;
  const site = { terrain: terrain.id, population: rules.populations[place.population], wet, sheltered };

  const rainChance = rules.chances[terrain.precipitation] / PERCENTILE;
  const needsShelter = !isUnderground(place) || (wet ?? rainChance > 0);
  const offersSpell =
    (needsShelter || Boolean(plan.spell)) && !tents.enough && (isGM() || campers.some(canCastShelter));
  const fields: (Field | false)[] = [
    terrainField(place.terrain, Boolean(fixed.terrain)),
    populationField(place.population, Boolean(fixed.population)),
    isGM() && weatherField(input.weather, t("Map.Unset")),
    offersSpell && { type: "checkbox", name: "spell", label: t("Field.spell"), value: Boolean(plan.spell) },
    mayHandOver(party.leader) && {
      type: "checkbox",
      name: "handOver",
      label: t("Field.handOver"),
      value: Boolean(plan.handedOver),
    },
  ];
  const facts: (Line | false | undefined)[] = [
    (fixed.terrain ?? fixed.population) !== undefined && {
      icon: "map",
      text: t(plan.ruled ? "Site.FromRuling" : "Site.FromMap"),
    },
    survival && {
      icon: "dice-d20",
      text: t(`Site.Check.${survival.roll ?? "normal"}`, { bonus: signed(survival.bonus), dc: terrain.dc }),
    },
    needsShelter && { icon: wet === false ? "star" : "cloud-rain", text: weatherText(wet, rainChance) },
    needsShelter && { icon: "tent", text: tentText(tents, campers.length) },
    plan.travelFirst && { icon: "shoe-prints", text: t("Story.NoSecondTry") },
  ];
  return {
    label: t(plan.travelFirst ? "Take.fartherOn" : "Take.campsite"),
    fields: fields.flatMap((field) => field || []),
    facts: facts.flatMap((fact) => fact || []),
    ...oneChanceOf(survival ? forecastBars({ ...survival, ...site }, rules, survival.exact) : []),
    notes: plan.shortAtBest ? [t("Story.ShortAtBest")] : [],
    warnings: [
      ...(plan.shortAtBest && !overrides(party) ? noShortRestWarnings(campers) : []),
      ...(plan.travelFirst ? moveWarnings(campers, plan.innRange, rules.travelOnDie) : []),
    ],
  };
}

export function mayHandOver(leader: Character): boolean {
  return isGM() && playersOf(leader).length > 0;
}

function weatherText(wet: boolean | undefined, chance: number): string {
  if (wet === undefined) return t("Site.Precipitation", { chance: percent(chance) });
  return t(wet ? "Story.Weather.yes" : "Story.Weather.no");
}

function tentText({ names, sleeps, enough }: Tents, campers: number): string {
  const tents = listOf(names);
  return tents ? t(enough ? "Site.Tent" : "Site.TooFewTents", { tents, sleeps, campers }) : t("Site.NoTent");
}
