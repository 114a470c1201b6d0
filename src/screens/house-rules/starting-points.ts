import { rulebook } from "../../engine/installed";
import { defaultRuleset, type Ruleset } from "../../engine/ruleset/ruleset.rules";

export const STARTING_POINTS = ["dragonsmoke", "wilderness", "havens"] as const;
type StartingPoint = (typeof STARTING_POINTS)[number];

/** How each differs from the defaults. */
const CHANGES: Record<StartingPoint, Partial<Ruleset>> = {
  dragonsmoke: {},
  wilderness: { watches: "always", food: true, water: true },
  havens: { bestOutdoors: "short" },
};

/** The terrains and the home settlement are the world's own, so they stay. */
export function startingFrom(id: StartingPoint, { terrains, homeSettlement }: Ruleset): Ruleset {
  return { ...defaultRuleset(rulebook()), ...CHANGES[id], terrains, homeSettlement };
}
