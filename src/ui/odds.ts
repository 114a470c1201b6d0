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

/** What `parts/odds.hbs` draws, by the name of each chance. */
export type Bars = Record<string, { text: string; width: number }>;

export function barsOf(chances: Record<string, number | false>, exact = true): Bars {
  const bars: Bars = {};
  for (const [name, chance] of Object.entries(chances)) {
    if (chance === false) continue;
    const text = percent(chance);
    bars[name] = { text: exact ? text : t("Odds.About", { chance: text }), width: Math.round(chance * PERCENTILE) };
  }
  return bars;
}

export function forecastBars({ campsite, interrupted, longRest }: Forecast, exact = true): Bars {
  return barsOf({ campsite, interrupted, longRest }, exact);
}

/** The odds of each choice that a night outdoors can offer. `next` is where the next search would be. */
export function oddsOfChoices({ character, night }: Turn, next: Place): Record<string, Bars> {
  const progress = progressOf(night);
  const { site, weather, spell } = progress;
  const survival = survivalOf(formOf(character, night.request.token));
  const terms = termsIn(next.terrain, rulesetOrDefault(), night.terms);
  if (!survival || !findTerrain(terms, next.terrain)) return {};

  const { exact } = survival;
  const at = ({ terrain, population }: Place, known: object): Forecast =>
    forecast({ ...survival, terrain, population: terms.populations[population], ...known }, terms);
  const sheltered = spell ?? tentsFor(campersOf(character, night), findGroup(night.request.group)).enough;
  const search = forecastBars(at(next, { sheltered, wet: knownWet(next.terrain, progress, terms) }), exact);
  const travelOn = { ...barsOf({ encounter: terms.encounterChance / PERCENTILE }), ...search };
  if (!site) return { search, travelOn };

  const { place, total, dc, secret } = site.search;
  const staying = (wet: boolean): Bars => {
    const { interrupted, longRest } = at(place, { total, wet });
    const bivouac = wet && chanceToMeet(survival, dc + terms.bivouacPenalty);
    // The chance of a disturbance would give a hidden search's margin away.
    return barsOf({ bivouac, interrupted: maySee(secret) && interrupted, longRest }, exact || !wet);
  };
  const stay = staying(weather?.wet === true && !site.shelter);
  return { stay, bivouac: stay, spell: staying(false), travelOn };
}
