// The rules that macros may rely on, as `api.rules`.
import { readRuleset, type ParsedRuleset } from "../engine/ruleset/file.rules";
import { defaultRuleset } from "../engine/ruleset/ruleset.rules";
import { RULEBOOK } from "../features";
import { forecast as forecastBy, type Forecast, type ForecastInput } from "../features/campsite/forecast.rules";
import type { NightRules } from "../features/campsite/frozen.rules";
import { interruptionLikelihood as likelihoodBy } from "../features/campsite/numbers.rules";
import type { Likelihood } from "../features/oracle/likelihood.rules";

export { parseQuestion } from "../features/oracle/question.rules";
export { pay } from "../platform/dnd5e/purse.rules";

export const DEFAULT_RULESET = defaultRuleset(RULEBOOK);

export function forecast(input: ForecastInput, ruleset: NightRules = DEFAULT_RULESET): Forecast {
  return forecastBy(input, ruleset);
}

export function interruptionLikelihood(
  margin: number,
  population = 0,
  ruleset: NightRules = DEFAULT_RULESET,
): Likelihood {
  return likelihoodBy(margin, population, ruleset);
}

export function parseRuleset(text: string): ParsedRuleset {
  return readRuleset(RULEBOOK, text);
}
