import * as v from "valibot";
import { fault, fromText, whole, type RulesetError, type RulesetPart } from "../../engine/ruleset/ruleset.rules";
import { rolled } from "../../platform/foundry/dice.rules";
import { amount, count, type Schema, type Shaped } from "../../platform/schema.rules";
import { BOT_WORDS, foldWords, LIKELIHOODS, type Likelihood } from "./likelihood.rules";

export const PERCENTILE = 100;

/** A d100 against a chance in percent, as a step stores it. */
export const percentile = { ...rolled, die: count, chance: amount };
export type Percentile = Shaped<typeof percentile>;

export const oracleAnswer = { ...percentile, likelihood: v.picklist(LIKELIHOODS) };
export type OracleAnswer = Shaped<typeof oracleAnswer>;

export function isYes({ die, chance }: Percentile): boolean {
  return die <= chance;
}

/** In a ruleset, "No way" is read as `noWay`. */
export const typedLikelihood: Schema<Likelihood> = v.pipe(
  fromText((words) => BOT_WORDS.get(foldWords(words))),
  v.picklist(LIKELIHOODS, "unknownLikelihood"),
);

declare module "../../engine/ruleset/ruleset.rules" {
  interface Ruleset {
    /** Percent. */
    chances: Record<Likelihood, number>;
  }
}

export const oracleChances: RulesetPart = {
  fields: {
    chances: {
      schema: v.strictObject(v.entriesFromList(LIKELIHOODS, whole(0, 100))),
      initial: {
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
    },
  },
  *faults({ chances }): Generator<RulesetError> {
    let below = 0;
    for (const likelihood of LIKELIHOODS) {
      if (chances[likelihood] < below) yield fault(`chances.${likelihood}`, "outOfOrder", below);
      below = chances[likelihood];
    }
  },
};
