import { shiftLikelihood, type Likelihood } from "./likelihood";
import { DEFAULT_RULESET, type Terms } from "./ruleset";

export const PERCENTILE = 100;

/** A d100 against a chance in percent. */
export interface Percentile {
  die: number;
  chance: number;
}

export function isYes({ die, chance }: Percentile): boolean {
  return die <= chance;
}

/** `population` is in steps along the ladder. */
export function interruptionLikelihood(margin: number, population = 0, terms: Terms = DEFAULT_RULESET): Likelihood {
  // Some modules add a fraction to a check; it never lifts a margin into the next band.
  const whole = Math.floor(margin);
  const band = terms.margins.find(({ from, to }) => whole >= (from ?? -Infinity) && whole <= (to ?? Infinity));
  if (!band) throw new RangeError(`No band holds a margin of ${margin}`);
  return shiftLikelihood(band.likelihood, population);
}
