import { correction } from "../../engine/episode/correction";
import { laterWounds } from "../../engine/party/late-rests";
import { restCounts } from "../../engine/record/standing.rules";
import { dailyUses } from "../../engine/rest/new-day";
import { sheetRest, shortRest } from "../../engine/rest/short-rest";
import { restLimits } from "../../engine/ruleset/ruleset.rules";
import type { Feature } from "../../engine/seams";
import { t } from "../../platform/foundry/i18n";

/** The engine's own parts: dnd5e's rests, the limit on short rests, and a GM's corrections. */
export const coreFeature: Feature = {
  kinds: [shortRest, sheetRest, correction],
  restEffects: [dailyUses, laterWounds],
  standing: restCounts,
  houseRules: restLimits,
  describeChange: ({ shortRests: before }, { shortRests: after }) =>
    before === after ? [] : [`${t("Field.shortRests")} ${before} → ${after}`],
};
