import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import { PERCENTILE } from "../oracle/oracle.rules";

/** dnd5e's rule: miles an hour are a tenth of the speed in feet. */
const FEET_PER_MPH = 10;

export interface Range {
  /** Miles in a day at normal pace. */
  day: number;
  /** Miles from a settlement within which its inn stays open. */
  innLimit: number;
}

export function rangeAt(speedInFeet: number, ruleset: Ruleset): Range {
  return rangeOfDay((speedInFeet / FEET_PER_MPH) * ruleset.travelHours, ruleset);
}

export function rangeOfDay(day: number, ruleset: Ruleset): Range {
  return { day: roundMiles(day), innLimit: roundMiles((day * ruleset.innRange) / 100) };
}

/** The chance of a mile, compounded over the leg, in the whole percent that a d100 can show. */
export function discoveryChance(miles: number, ruleset: Ruleset): number {
  return Math.round(PERCENTILE * (1 - (1 - ruleset.discoveryChance / PERCENTILE) ** miles));
}
