import type { Likelihood } from "./likelihood";

export const POPULATIONS = ["deserted", "wild", "settled", "crowded"] as const;
export type Population = (typeof POPULATIONS)[number];

export const RULESET_FORMAT = "make-camp-ruleset";
export const RULESET_VERSION = 1;

export interface Terrain {
  id: string;
  /** Absent on a built-in terrain, whose name is translated. */
  name?: string;
  dc: number;
  precipitation: Likelihood;
  /** The dnd5e habitat that its creatures come from. */
  habitat: string;
  /** UUIDs of the tables that replace the built-in ones. */
  wakes?: string;
  wilderness?: string;
}

/** `null` leaves that end open. */
export interface MarginBand {
  from: number | null;
  to: number | null;
  likelihood: Likelihood;
}

/** The part of the ruleset that a night outdoors freezes with its first die. */
export interface Terms {
  /** Percent. */
  chances: Record<Likelihood, number>;
  terrains: Terrain[];
  margins: MarginBand[];
  /** Steps along the oracle's ladder. */
  populations: Record<Population, number>;
  bivouacPenalty: number;
  longRestWithoutCampsite: Likelihood;
  travelOnDie: number;
  encounterChance: number;
}

export interface Ruleset extends Terms {
  format: typeof RULESET_FORMAT;
  version: number;
  shortRests: number;
  /** Whether the short rest of a poor night counts toward the limit. */
  poorNightCounts: boolean;
  tentSleeps: number;
  /** Gold pieces a character. */
  innPrice: number;
  /** Percent of a day's distance. */
  innRange: number;
  travelHours: number;
  /** Percent a mile. */
  discoveryChance: number;
  homeSettlement: string;
  /** How long a player waits for a GM who is online. */
  patienceMinutes: number;
}

export const DEFAULT_RULESET: Ruleset = {
  format: RULESET_FORMAT,
  version: RULESET_VERSION,
  chances: {
    impossiblePlus: 0,
    impossible: 5,
    noWay: 15,
    veryUnlikely: 25,
    unlikely: 35,
    average: 50,
    somewhatLikely: 65,
    likely: 75,
    veryLikely: 85,
    nearSureThing: 90,
    sureThing: 95,
  },
  terrains: [
    { id: "forest", dc: 6, precipitation: "unlikely", habitat: "forest" },
    { id: "hills", dc: 6, precipitation: "unlikely", habitat: "hill" },
    { id: "coastal", dc: 8, precipitation: "average", habitat: "coastal" },
    { id: "desert", dc: 8, precipitation: "noWay", habitat: "desert" },
    { id: "grassland", dc: 8, precipitation: "unlikely", habitat: "grassland" },
    { id: "subterranean", dc: 10, precipitation: "impossiblePlus", habitat: "underdark" },
    { id: "swamp", dc: 12, precipitation: "average", habitat: "swamp" },
    { id: "mountain", dc: 14, precipitation: "average", habitat: "mountain" },
    { id: "iceSteppe", dc: 14, precipitation: "average", habitat: "arctic" },
  ],
  margins: [
    { from: null, to: -9, likelihood: "sureThing" },
    { from: -8, to: -6, likelihood: "nearSureThing" },
    { from: -5, to: -4, likelihood: "veryLikely" },
    { from: -3, to: -2, likelihood: "likely" },
    { from: -1, to: -1, likelihood: "somewhatLikely" },
    { from: 0, to: 1, likelihood: "average" },
    { from: 2, to: 3, likelihood: "unlikely" },
    { from: 4, to: 5, likelihood: "veryUnlikely" },
    { from: 6, to: 8, likelihood: "noWay" },
    { from: 9, to: null, likelihood: "impossible" },
  ],
  populations: { deserted: -1, wild: 0, settled: 1, crowded: 2 },
  bivouacPenalty: 3,
  longRestWithoutCampsite: "unlikely",
  travelOnDie: 2,
  encounterChance: 25,
  shortRests: 2,
  poorNightCounts: true,
  tentSleeps: 2,
  innPrice: 2,
  innRange: 50,
  travelHours: 8,
  discoveryChance: 2,
  homeSettlement: "",
  patienceMinutes: 10,
};

export function findTerrain(terms: Terms, id: string): Terrain | undefined {
  return terms.terrains.find((terrain) => terrain.id === id);
}

export function terrainOf(terms: Terms, id: string): Terrain {
  const terrain = findTerrain(terms, id);
  if (!terrain) throw new RangeError(`Unknown terrain "${id}"`);
  return terrain;
}

/** A night's terms in a terrain: what it has frozen stays, and a terrain that it has not seen comes from the ruleset. */
export function termsIn(terrainId: string, ruleset: Ruleset, frozen: Terms | undefined): Terms {
  if (frozen && findTerrain(frozen, terrainId)) return frozen;
  const from = frozen ?? ruleset;
  return {
    chances: from.chances,
    terrains: [...(frozen?.terrains ?? []), ...ruleset.terrains.filter(({ id }) => id === terrainId)],
    margins: from.margins,
    populations: from.populations,
    bivouacPenalty: from.bivouacPenalty,
    longRestWithoutCampsite: from.longRestWithoutCampsite,
    travelOnDie: from.travelOnDie,
    encounterChance: from.encounterChance,
  };
}
