import { chanceToMeet, expectation, type CheckModel } from "../../platform/dnd5e/check.rules";
import { PERCENTILE } from "../oracle/oracle.rules";
import { terrainOf } from "../place/place.rules";
import type { NightRules } from "./frozen.rules";
import { interruptionLikelihood } from "./numbers.rules";

export interface ForecastInput extends CheckModel {
  terrain: string;
  sheltered?: boolean;
  /** Steps along the oracle's ladder. */
  population?: number;
  /** The weather, once it is known. */
  wet?: boolean | undefined;
  /** The search's total, once it is rolled. */
  total?: number;
}

/** Chances from 0 to 1. The last three add up to 1. */
export interface Forecast {
  campsite: number;
  precipitation: number;
  interrupted: number;
  longRest: number;
  shortRest: number;
  noRest: number;
}

/** Exact odds at one site, for a camper who stays whatever the search shows and tries a bivouac when it is needed. */
export function forecast(input: ForecastInput, rules: NightRules): Forecast {
  const { sheltered = false, population = 0, wet, total } = input;
  const { dc, precipitation: likelihood } = terrainOf(rules, input.terrain);
  const overSearch = (value: (margin: number) => number): number =>
    total === undefined ? expectation(input, (rolled) => value(rolled - dc)) : value(total - dc);

  const campsite = overSearch((margin) => (margin >= 0 ? 1 : 0));
  const disturbed = overSearch(
    (margin) => rules.chances[interruptionLikelihood(margin, population, rules)] / PERCENTILE,
  );
  const precipitation = wet === undefined ? rules.chances[likelihood] / PERCENTILE : Number(wet);
  const noRest = sheltered ? 0 : precipitation * (1 - chanceToMeet(input, dc + rules.bivouacPenalty));
  const stays = 1 - noRest;
  const poorSite = (1 - campsite) * (1 - rules.chances[rules.longRestWithoutCampsite] / PERCENTILE);
  const sleepsBadly = rules.bestOutdoors === "short" ? 1 : poorSite;

  return {
    campsite: denoise(campsite),
    precipitation: denoise(precipitation),
    interrupted: denoise(stays * disturbed),
    longRest: denoise(stays * (1 - sleepsBadly)),
    shortRest: denoise(stays * sleepsBadly),
    noRest: denoise(noRest),
  };
}

/** Keeps floating-point error from turning a certainty into 99.99%. */
function denoise(chance: number): number {
  return Number(chance.toFixed(12));
}
