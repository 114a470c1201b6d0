import type { Field, Line, Offer } from "../../engine/episode/view";
import { formOf } from "../../foundry/characters";
import type { Character } from "../../foundry/dnd5e";
import { listOf, signed, t } from "../../foundry/i18n";
import { likelihoodName } from "../../foundry/names";
import { ruleset } from "../../foundry/settings";
import { survivalOf } from "../../foundry/survival";
import { restlessnessOf, tentsFor, type Tents } from "../../play/party";
import { fixedPlace, openPopulations, placeOf, skyFor } from "../../play/place";
import type { RestChoice } from "../../play/request";
import { forecast } from "../../rules/forecast";
import { knownWet } from "../../rules/night-odds";
import { terrainOf, type Terrain } from "../../rules/ruleset";
import { forecastOdds } from "../shared/odds-view";
import { populationField, terrainField, weatherField } from "../shared/place-view";

/** What Camp shows with its offer of a night outdoors. */
export function campsiteDetails(
  character: Character,
  choice: Omit<RestChoice, "way">,
  campers: Character[],
): Partial<Offer> {
  const rules = ruleset();
  const form = formOf(character, choice.token);
  const place = placeOf(character, choice);
  const terrain = terrainOf(rules, place.terrain);
  const fixed = fixedPlace(character);
  const restless = choice.override ? null : restlessnessOf(character);
  const wet = knownWet(place.terrain, { sky: skyFor(form, choice.weather), weather: restless?.weather }, rules);
  const tents = tentsFor(campers, choice.group);
  const survival = survivalOf(form);
  const sheltered = tents.enough || choice.spell;
  const site = { terrain: place.terrain, population: rules.populations[place.population], wet, sheltered };

  const populations = fixed.population ? [fixed.population] : openPopulations();
  const fields: (Field | false)[] = [
    terrainField(place.terrain, Boolean(fixed.terrain)),
    { ...populationField(place.population, populations), locked: Boolean(fixed.population) },
    game.user.isGM && weatherField(choice.weather, t("Map.Unset")),
    !tents.enough && { type: "checkbox", name: "spell", label: t("Field.spell"), value: Boolean(choice.spell) },
  ];
  const facts: (Line | null | undefined)[] = [
    (fixed.terrain ?? fixed.population) ? { icon: "map", text: t("Site.FromMap") } : undefined,
    survival && {
      icon: "dice-d20",
      text: t(`Site.Check.${survival.roll ?? "normal"}`, { bonus: signed(survival.bonus), dc: terrain.dc }),
    },
    { icon: wet === false ? "star" : "cloud-rain", text: weatherText(wet, terrain) },
    { icon: "tent", text: tentText(tents, campers.length) },
    restless && { icon: "shoe-prints", text: t("Story.NoSecondTry") },
  ];
  return {
    weight: "primary",
    fields: fields.filter((field) => field !== false),
    facts: facts.flatMap((fact) => fact ?? []),
    odds: survival && forecastOdds(forecast({ ...survival, ...site }, rules), survival.exact),
  };
}

function weatherText(wet: boolean | undefined, { precipitation }: Terrain): string {
  if (wet === undefined) return t("Site.Precipitation", { likelihood: likelihoodName(precipitation) });
  return t(wet ? "Story.Weather.yes" : "Story.Weather.no");
}

function tentText({ found, sleeps, enough }: Tents, campers: number): string {
  const tents = listOf([...new Set(found.map(({ name }) => name))]);
  return tents ? t(enough ? "Site.Tent" : "Site.TooFewTents", { tents, sleeps, campers }) : t("Site.NoTent");
}
