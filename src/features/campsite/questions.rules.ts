import type { Episode } from "../../engine/episode/episode.rules";
import type { Likelihood } from "../oracle/likelihood.rules";
import { terrainOf } from "../place/place.rules";
import type { NightRules } from "./frozen.rules";
import { interruptionLikelihood } from "./numbers.rules";
import { siteIn } from "./stages.rules";

/** How likely a yes is to the question that a night is waiting to put to the oracle, if it waits for one. */
export function likelihoodAsked({ steps, progress }: Episode, rules: NightRules): Likelihood | undefined {
  const site = siteIn(steps);
  if (!site) return undefined;
  const { terrain, population } = site.search.place;
  switch (progress.need) {
    case "weather":
      return terrainOf(rules, terrain).precipitation;
    case "interruption":
      return interruptionLikelihood(site.margin, rules.populations[population], rules);
    case "fullRest":
      return rules.longRestWithoutCampsite;
    default:
      return undefined;
  }
}
