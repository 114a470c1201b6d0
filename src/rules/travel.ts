import type { Tether } from "./night-schema";
import { PERCENTILE } from "./oracle";
import type { Ruleset } from "./ruleset";
import { roundMiles, walkAway, type Standing } from "./standing";

/** dnd5e's rule: miles an hour are a tenth of the speed in feet. */
const FEET_PER_MPH = 10;

export interface Range {
  /** Miles in a day at normal pace, and so the longest leg. */
  day: number;
  /** Miles from a settlement within which its inn stays open. */
  innLimit: number;
}

export function rangeAt(speedInFeet: number, ruleset: Ruleset): Range {
  const day = (speedInFeet / FEET_PER_MPH) * ruleset.travelHours;
  return { day: roundMiles(day), innLimit: roundMiles((day * ruleset.innRange) / 100) };
}

/** The chance of a mile, compounded over the leg, in the whole percent that a d100 can show. */
export function discoveryChance(miles: number, ruleset: Ruleset): number {
  return Math.round(PERCENTILE * (1 - (1 - ruleset.discoveryChance / PERCENTILE) ** miles));
}

/** The settlement whose inn a walk outward would close. */
export function innClosedBy(standing: Standing, miles: number, tether: Tether): string | undefined {
  return walkAway(standing, miles, tether).closedInns[standing.closedInns.length];
}

export function settlementOf(standing: Standing, ruleset: Ruleset): string | null {
  return standing.settlement ?? (ruleset.homeSettlement || null);
}

export function knownSettlements(standing: Standing, ruleset: Ruleset): string[] {
  return [...new Set([ruleset.homeSettlement, ...standing.settlements])].filter(Boolean);
}

/** A settlement's name as it is already known, so that "saltmarsh " does not found a second Saltmarsh. */
export function settlementNamed(typed: string, standing: Standing, ruleset: Ruleset): string {
  const name = typed.trim().replace(/\s+/g, " ");
  return knownSettlements(standing, ruleset).find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;
}
