import { rulebook } from "../../engine/installed";
import { defaultRuleset, type Ruleset } from "../../engine/ruleset/ruleset.rules";
import type { Terrain } from "../../features/place/place.rules";

export const STARTING_POINTS = ["dragonsmoke", "wilderness", "havens", "shortRests"] as const;
type StartingPoint = (typeof STARTING_POINTS)[number];

/** How each differs from the defaults. */
const CHANGES: Record<StartingPoint, Partial<Ruleset>> = {
  dragonsmoke: {},
  wilderness: { watches: "always", food: true, water: true },
  havens: { bestOutdoors: "short", quests: false },
  shortRests: { quests: false, travel: false, campsites: false, limitLongRests: false },
};

const DEFINING_RULES = Object.values(CHANGES).flatMap((changes) => Object.keys(changes) as (keyof Ruleset)[]);

const DIFFICULT_TERRAINS = ["swamp", "mountain", "iceSteppe", "jungle"];
const HALF_SPEED = 0.5;

/** Only the wilderness campaign halves the speed in difficult terrain. Any other speed is the GM's own, and stays. */
export function terrainUnder(id: StartingPoint | undefined, terrain: Terrain): Terrain {
  const { speedFactor = HALF_SPEED, ...others } = terrain;
  if (!DIFFICULT_TERRAINS.includes(terrain.id) || speedFactor !== HALF_SPEED) return terrain;
  return id === "wilderness" ? { ...others, speedFactor } : others;
}

/** The terrains and the home settlement are the world's own, so they stay. */
export function startingFrom(id: StartingPoint, { terrains, homeSettlement }: Ruleset): Ruleset {
  const kept = { terrains: terrains.map((terrain) => terrainUnder(id, terrain)), homeSettlement };
  return { ...defaultRuleset(rulebook()), ...CHANGES[id], ...kept };
}

/** Only the rules in which the starting points differ count, so a new price or limit leaves the answer alone. */
export function startingPointOf(ruleset: Ruleset): StartingPoint | undefined {
  return STARTING_POINTS.find((id) => {
    const start = { ...defaultRuleset(rulebook()), ...CHANGES[id] };
    return DEFINING_RULES.every((key) => start[key] === ruleset[key]);
  });
}
