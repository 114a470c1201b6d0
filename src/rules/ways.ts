import { goldToCopper, worth, type Purse } from "./purse";
import type { Ruleset } from "./ruleset";
import type { Standing } from "./standing";
import { settlementOf } from "./travel";

export const REST_WAYS = ["short", "free", "inn", "campsite"] as const;
export type RestWay = (typeof REST_WAYS)[number];

/** Why a way to rest is closed. */
export type Obstacle =
  | { cause: "shortRestLimit"; limit: number }
  | { cause: "unconscious" | "freeRestUsed" | "onQuest" | "noSettlement" | "noSurvival" }
  | { cause: "innClosed"; settlement: string }
  | { cause: "tooFar"; settlement: string; miles: number; limit: number }
  | { cause: "tooPoor"; missing: number };

export interface Camper {
  standing: Standing;
  hitPoints: number;
  purse: Partial<Purse>;
}

export function shortRestsLeft(standing: Standing, ruleset: Ruleset): number {
  return Math.max(0, ruleset.shortRests - standing.shortRests);
}

export function innPrice(ruleset: Ruleset): number {
  return goldToCopper(ruleset.innPrice);
}

export function shortRestObstacle(standing: Standing, ruleset: Ruleset): Obstacle | undefined {
  return shortRestsLeft(standing, ruleset) > 0 ? undefined : { cause: "shortRestLimit", limit: ruleset.shortRests };
}

export function freeRestObstacle({ quest, freeRestUsed }: Standing): Obstacle | undefined {
  if (quest !== null) return { cause: "onQuest" };
  return freeRestUsed ? { cause: "freeRestUsed" } : undefined;
}

/** What keeps a character from reaching their settlement's inn. */
export function roadObstacle(standing: Standing, limit: number, ruleset: Ruleset): Obstacle | undefined {
  const settlement = settlementOf(standing, ruleset);
  if (settlement === null) return { cause: "noSettlement" };
  if (standing.closedInns.includes(settlement)) return { cause: "innClosed", settlement };
  return standing.miles > limit ? { cause: "tooFar", settlement, miles: standing.miles, limit } : undefined;
}

/** What keeps one camper from a long rest that the rest of their party may take. */
export function longRestObstacle(way: string, camper: Camper, ruleset: Ruleset, inn?: string): Obstacle | undefined {
  if (camper.hitPoints <= 0) return { cause: "unconscious" };
  if (way === "free") return freeRestObstacle(camper.standing);
  if (way !== "inn") return undefined;
  if (inn && camper.standing.closedInns.includes(inn)) return { cause: "innClosed", settlement: inn };
  const missing = innPrice(ruleset) - worth(camper.purse);
  return missing > 0 ? { cause: "tooPoor", missing } : undefined;
}
