import { formOf } from "../foundry/characters";
import { maySee } from "../foundry/dice";
import { findGroup } from "../foundry/groups";
import { percent, t } from "../foundry/i18n";
import { rulesetOrDefault } from "../foundry/settings";
import { survivalOf } from "../foundry/survival";
import { campersOf, tentsFor } from "../play/party";
import type { Turn } from "../play/turn";
import { chanceToMeet } from "../rules/check";
import { forecast, type Forecast } from "../rules/forecast";
import { progressOf } from "../rules/night";
import { knownWet } from "../rules/night-odds";
import type { Place } from "../rules/night-schema";
import { PERCENTILE } from "../rules/oracle";
import { findTerrain, termsIn } from "../rules/ruleset";

/** What `parts/odds.hbs` draws. */
export interface Odd {
  kind: string;
  label: string;
  text: string;
  width: number;
}

export function odd(kind: string, chance: number, exact = true): Odd {
  const text = exact ? percent(chance) : t("Odds.About", { chance: percent(chance) });
  return { kind, label: t(`Odds.${kind}`), text, width: Math.round(chance * 100) };
}

export function oddsOf(chances: Forecast, kinds: (keyof Forecast)[], exact: boolean): Odd[] {
  return kinds.map((kind) => odd(kind, chances[kind], exact));
}

/** The odds of camping at a site that has not been searched yet. */
export function oddsAhead({ character, night }: Turn, place: Place, kinds: (keyof Forecast)[]): Odd[] {
  const survival = survivalOf(formOf(character, night.request.token));
  const terms = termsIn(place.terrain, rulesetOrDefault(), night.terms);
  if (!survival || !findTerrain(terms, place.terrain)) return [];
  const progress = progressOf(night);
  const sheltered =
    progress.spell === true || tentsFor(campersOf(character, night), findGroup(night.request.group)).enough;
  const site = {
    terrain: place.terrain,
    population: terms.populations[place.population],
    wet: knownWet(place.terrain, progress, terms),
  };
  return oddsOf(forecast({ ...survival, ...site, sheltered }, terms), kinds, survival.exact);
}

export function oddsOfTravel(turn: Turn, place: Place): Odd[] {
  const { encounterChance } = turn.night.terms ?? rulesetOrDefault();
  return [odd("encounter", encounterChance / PERCENTILE), ...oddsAhead(turn, place, ["campsite", "longRest"])];
}

/** The odds of staying at the site that was searched, with a bivouac if it takes one. */
export function oddsHere({ character, night }: Turn, sheltered: boolean): Odd[] {
  const { site, weather } = progressOf(night);
  const survival = survivalOf(formOf(character, night.request.token));
  const { terms } = night;
  if (!site || !survival || !terms || !findTerrain(terms, site.search.place.terrain)) return [];

  const { place, total, dc, secret } = site.search;
  const needsBivouac = weather?.wet === true && !site.shelter && !sheltered;
  const input = {
    ...survival,
    terrain: place.terrain,
    population: terms.populations[place.population],
    total,
    wet: needsBivouac,
  };
  // The chance of a disturbance would give a hidden search's margin away.
  const odds = oddsOf(
    forecast(input, terms),
    maySee(secret) ? ["interrupted", "longRest"] : ["longRest"],
    survival.exact || !needsBivouac,
  );
  return needsBivouac
    ? [odd("bivouac", chanceToMeet(survival, dc + terms.bivouacPenalty), survival.exact), ...odds]
    : odds;
}
