import type { Standing } from "../../engine/record/standing.rules";
import type { Ruleset } from "../../engine/ruleset/ruleset.rules";

export function knownSettlements(standing: Standing, ruleset: Ruleset): string[] {
  return [...new Set([ruleset.homeSettlement, ...standing.settlements])].filter(Boolean);
}

/** A settlement's name as it is already known, so that "saltmarsh " does not found a second Saltmarsh. */
export function settlementNamed(typed: string, standing: Standing, ruleset: Ruleset): string {
  const name = typed.trim().replace(/\s+/g, " ");
  return knownSettlements(standing, ruleset).find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;
}
