import { correction } from "../../engine/episode/correction";
import { restCounts } from "../../engine/record/standing.rules";
import { dailyUses } from "../../engine/rest/new-day";
import { sheetRest, shortRest } from "../../engine/rest/short-rest";
import { restLimits } from "../../engine/ruleset/ruleset.rules";
import type { Feature } from "../../engine/seams";

/** The engine's own parts: dnd5e's rests, the limit on short rests, and a GM's corrections. */
export const coreFeature: Feature = {
  kinds: [shortRest, sheetRest, correction],
  restEffects: [dailyUses],
  standing: restCounts,
  houseRules: restLimits,
};
