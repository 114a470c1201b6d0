import { rulebook } from "../../engine/installed";
import { defaultRuleset, type Ruleset } from "../../engine/ruleset/ruleset.rules";

/** How each differs from the defaults. */
export const STARTING_POINTS: Record<string, Partial<Ruleset>> = {
  dragonsmoke: {},
  wilderness: { watches: "always", food: true, water: true },
  havens: { bestOutdoors: "short" },
};

/** The terrains and the home settlement are the world's own, so they stay. */
export function startingFrom(id: string, { terrains, homeSettlement }: Ruleset): Ruleset {
  return { ...defaultRuleset(rulebook()), ...STARTING_POINTS[id], terrains, homeSettlement };
}
