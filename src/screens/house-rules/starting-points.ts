import { rulebook } from "../../engine/installed";
import { defaultRuleset, type Ruleset } from "../../engine/ruleset/ruleset.rules";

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

/** The terrains and the home settlement are the world's own, so they stay. */
export function startingFrom(id: StartingPoint, { terrains, homeSettlement }: Ruleset): Ruleset {
  return { ...defaultRuleset(rulebook()), ...CHANGES[id], terrains, homeSettlement };
}

/** Only the rules in which the starting points differ count, so a new price or limit leaves the answer alone. */
export function startingPointOf(ruleset: Ruleset): StartingPoint | undefined {
  return STARTING_POINTS.find((id) => {
    const start = startingFrom(id, ruleset);
    return DEFINING_RULES.every((key) => start[key] === ruleset[key]);
  });
}
