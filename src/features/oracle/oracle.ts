import type { Chance, Line, Tone } from "../../engine/episode/view";
import { rollDie } from "../../platform/foundry/dice";
import type { Secret } from "../../platform/foundry/dice.rules";
import { percent, t } from "../../platform/foundry/i18n";
import type { Likelihood } from "./likelihood.rules";
import { isYes, PERCENTILE, type OracleAnswer, type Percentile } from "./oracle.rules";

export function likelihoodName(likelihood: Likelihood): string {
  return t(`Likelihood.${likelihood}`);
}

export async function rollPercentile(chance: number, secret: Secret | undefined): Promise<[Percentile, Roll]> {
  const { value: die, roll } = await rollDie(PERCENTILE);
  return [{ die, chance, secret }, roll];
}

/** The numbers of a d100, for a message with the slots `die`, `chance` and `answer`. */
export function rollInWords(roll: Percentile): { die: number; chance: number; answer: string } {
  return { die: roll.die, chance: roll.chance, answer: t(isYes(roll) ? "Oracle.yes" : "Oracle.no") };
}

export function shownPercentile({ die, chance }: Percentile): Pick<Line, "roll" | "die"> {
  return { roll: die, die: { faces: PERCENTILE, against: chance } };
}

export function workingOf(answer: OracleAnswer): Pick<Line, "roll" | "die"> & { detail: string } {
  const detail = t("Story.Answer", { ...rollInWords(answer), likelihood: likelihoodName(answer.likelihood) });
  return { ...shownPercentile(answer), detail };
}

/** A chance from 0 to 1, as a bar. One that is not `exact` says "about". */
export function chanceBar(id: string, label: string, chance: number, tone: Tone, exact = true): Chance {
  const text = exact ? percent(chance) : t("Odds.About", { chance: percent(chance) });
  return { id, label, text, percent: Math.round(chance * PERCENTILE), tone };
}
