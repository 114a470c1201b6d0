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

/** The SRD's forced march: a save for each hour past the day's, at this DC plus those hours. */
const FORCED_MARCH_DC = 10;

/** The DC of each save for the hours that a leg begins past the day's travel. Rounded miles can add a few seconds, which do not count. */
export function forcedMarchDcs(hoursBefore: number, hours: number, { travelHours }: Ruleset): number[] {
  const hoursPast = (total: number): number => Math.max(0, Math.ceil(total - travelHours - 1 / 60));
  const [from, to] = [hoursPast(hoursBefore), hoursPast(hoursBefore + hours)];
  return Array.from({ length: to - from }, (_, index) => FORCED_MARCH_DC + from + index + 1);
}

/** The chance of a mile, compounded over the leg, in the whole percent that a d100 can show. */
export function discoveryChance(miles: number, ruleset: Ruleset): number {
  return Math.round(PERCENTILE * (1 - (1 - ruleset.discoveryChance / PERCENTILE) ** miles));
}
