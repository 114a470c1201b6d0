import type { Likelihood } from "./likelihood";
import type { Progress } from "./night";
import type { Sky, Weather } from "./night-schema";
import { interruptionLikelihood } from "./oracle";
import { terrainOf, type Terms } from "./ruleset";

/** How likely the oracle is to say yes to what the night asks next, if it asks the oracle. */
export function likelihoodAsked({ need, site }: Progress, terms: Terms): Likelihood | undefined {
  if (!site) return undefined;
  const { terrain, population } = site.search.place;
  if (need === "weather") return terrainOf(terms, terrain).precipitation;
  if (need === "interruption") return interruptionLikelihood(site.margin, terms.populations[population], terms);
  return need === "fullRest" ? terms.longRestWithoutCampsite : undefined;
}

/** The sky, unless the terrain is one that rain never reaches. */
export function skyOver(terrain: string, sky: Sky | undefined, terms: Terms): Sky | undefined {
  return terms.chances[terrainOf(terms, terrain).precipitation] > 0 ? sky : undefined;
}

/** Whether it is wet in a terrain tonight; `undefined` while the oracle has yet to say. */
export function knownWet(
  terrain: string,
  { sky, weather }: { sky?: Sky | undefined; weather?: Weather | undefined },
  terms: Terms,
): boolean | undefined {
  return weather?.terrain === terrain ? weather.wet : skyOver(terrain, sky, terms)?.wet;
}
