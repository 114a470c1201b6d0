import * as v from "valibot";
import { REST_LANE } from "../../engine/record/record.rules";
import type { Standing } from "../../engine/record/standing.rules";
import type { KindRules } from "../../engine/rulebook.rules";
import { between, type Ruleset, type RulesetPart } from "../../engine/ruleset/ruleset.rules";
import { goldToCopper, worth, type Purse } from "../../platform/dnd5e/purse.rules";
import { amount, text, type Shaped } from "../../platform/schema.rules";

const request = {
  settlement: text,
  /** In miles. Without it, distance keeps nobody away. */
  limit: v.optional(amount),
};

declare module "../../engine/episode/episode.rules" {
  interface Requests {
    inn: Shaped<typeof request>;
  }
}

declare module "../../engine/ruleset/ruleset.rules" {
  interface Ruleset {
    /** Gold pieces a character. */
    innPrice: number;
  }
}

export const innNumbers: RulesetPart = {
  fields: { innPrice: { schema: between(0, 100_000), initial: 2, editor: { section: "rests" } } },
};

export const innRules: KindRules<"inn"> = {
  id: "inn",
  request,
  lane: REST_LANE,
  gives: () => "long",
  concluded: ({ rest, request: { settlement } }) => (rest ? [{ type: "arrive", settlement }] : []),
  isWithinReach: ({ request }, standing) => !barToInn(request, standing),
  share: ({ request: { kind, settlement, limit } }) => ({ kind, settlement, limit }),
};

/** In copper. */
export function innPrice(ruleset: Ruleset): number {
  return goldToCopper(ruleset.innPrice);
}

export type InnObstacle =
  | { cause: "innClosed" | "elsewhere"; settlement: string }
  | { cause: "tooFar"; settlement: string; miles: number; limit: number }
  | { cause: "tooPoor"; missing: number };

/** What keeps one guest from a bed. Each one's own distance, closed inns and purse apply. */
export function innObstacle(
  stay: Shaped<typeof request>,
  standing: Standing,
  purse: Partial<Purse>,
  ruleset: Ruleset,
): InnObstacle | undefined {
  const missing = innPrice(ruleset) - worth(purse);
  return barToInn(stay, standing) ?? (missing > 0 ? { cause: "tooPoor", missing } : undefined);
}

function barToInn(
  { settlement, limit }: Shaped<typeof request>,
  { closedInns, miles, settlement: from }: Standing,
): InnObstacle | undefined {
  if (closedInns.includes(settlement)) return { cause: "innClosed", settlement };
  if (limit === undefined) return undefined;
  // Someone who has visited none is at the home settlement, whose name a GM may have corrected since.
  if ((from ?? settlement) !== settlement) return { cause: "elsewhere", settlement };
  return miles > limit ? { cause: "tooFar", settlement, miles, limit } : undefined;
}
