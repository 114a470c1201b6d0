import type { Chance, Offer } from "../../engine/episode/view";
import type { EpisodeSnapshot } from "../../engine/seams";
import { chanceToMeet } from "../../platform/dnd5e/check.rules";
import { survivalOf } from "../../platform/dnd5e/survival";
import { maySee } from "../../platform/foundry/dice";
import { t } from "../../platform/foundry/i18n";
import { chanceBar } from "../oracle/oracle";
import type { Place } from "../place/place.rules";
import { forecast, type ForecastInput } from "./forecast.rules";
import type { NightRules } from "./frozen.rules";
import { groundAt, hasTentRoom, isSpellAhead, searcherOf, skyNow, skyOver } from "./site-conditions";
import { isWetIn, siteIn } from "./stages.rules";

/** The last bar is that of the best rest to be had. */
export function forecastBars(input: ForecastInput, rules: NightRules, exact = true): Chance[] {
  const { campsite, interrupted, ...rests } = forecast(input, rules);
  const best = rules.bestOutdoors === "short" ? "shortRest" : "longRest";
  return [
    chanceBar("campsite", t("Odds.campsite"), campsite, "fair", exact),
    chanceBar("interrupted", t("Odds.interrupted"), interrupted, "bad", exact),
    chanceBar(best, t(`Odds.${best}`), rests[best], "good", exact),
  ];
}

/** An offer shows the last of these bars, and folds the others away. */
export function oneChanceOf(bars: Chance[]): Pick<Offer, "chance" | "odds"> {
  return { chance: bars.at(-1), odds: bars.slice(0, -1) };
}

/** The odds of a search that has yet to be rolled. */
export function searchOdds(snapshot: EpisodeSnapshot, place: Place): Chance[] {
  const survival = survivalOf(searcherOf(snapshot));
  if (!survival) return [];
  const ground = groundAt(snapshot.episode, place);
  const site = {
    terrain: place.terrain,
    population: ground.rules.populations[place.population],
    sheltered: isSpellAhead(snapshot.episode) || hasTentRoom(snapshot),
    wet: isWetIn(snapshot.episode, place.terrain) ?? skyOver(ground, skyNow(snapshot))?.wet,
  };
  return forecastBars({ ...survival, ...site }, ground.rules, survival.exact);
}

/** The odds of staying at the site that has been searched, with a bivouac still to build or without. */
export function stayingOdds(snapshot: EpisodeSnapshot, needsBivouac: boolean): Chance[] {
  const survival = survivalOf(searcherOf(snapshot));
  const search = siteIn(snapshot.episode.steps)?.search;
  if (!survival || !search) return [];
  const { place, total, dc, secret } = search;
  const { rules } = groundAt(snapshot.episode, place);
  const site = { terrain: place.terrain, population: rules.populations[place.population], total, wet: needsBivouac };
  const exact = survival.exact || !needsBivouac;
  const bivouac = chanceBar(
    "bivouac",
    t("Odds.bivouac"),
    chanceToMeet(survival, dc + rules.bivouacPenalty),
    "fair",
    exact,
  );
  // The chance of a disturbance would give a hidden search's margin away.
  const left = maySee(secret) ? ["campsite"] : ["campsite", "interrupted"];
  const bars = forecastBars({ ...survival, ...site }, rules, exact).filter(({ id }) => !left.includes(id));
  return needsBivouac ? [bivouac, ...bars] : bars;
}
