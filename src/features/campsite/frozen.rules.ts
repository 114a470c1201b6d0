import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { findTerrain } from "../place/place.rules";

const FROZEN = [
  "chances",
  "terrains",
  "margins",
  "populations",
  "bivouacPenalty",
  "longRestWithoutCampsite",
  "travelOnDie",
  "encounterChance",
] as const;

/** The numbers that a night outdoors freezes with its first die, and the best rest, which its request holds. */
export type NightRules = Pick<Ruleset, (typeof FROZEN)[number]> & Partial<Pick<Ruleset, "bestOutdoors">>;

/** What a night has frozen stays, and a terrain that it has not seen comes from the ruleset. */
export function frozenIn(terrainId: string, ruleset: Ruleset, frozen: Partial<Ruleset> | undefined): Partial<Ruleset> {
  if (frozen && findTerrain(frozen, terrainId)) return frozen;
  const terrains = [...(frozen?.terrains ?? []), ...ruleset.terrains.filter(({ id }) => id === terrainId)];
  return { ...Object.fromEntries(FROZEN.map((key) => [key, ruleset[key]])), ...frozen, terrains };
}
