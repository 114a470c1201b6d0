import * as v from "valibot";
import { rolled } from "../foundry/dice.rules";
import { number, type Shaped } from "../schema.rules";

/** A check as it is stored. */
export const check = {
  ...rolled,
  dc: number,
  total: number,
  d20: number,
  roll: v.optional(v.picklist(["advantage", "disadvantage"])),
};
export type Check = Shaped<typeof check>;

export type RollMode = "normal" | "advantage" | "disadvantage";

/** What decides the total of a d20 check. */
export interface CheckModel {
  bonus: number;
  roll?: RollMode;
  /** Bounds on the d20, as from Reliable Talent. */
  minimum?: number;
  maximum?: number;
  /** Halfling luck: a 1 is rolled again. */
  lucky?: boolean;
}

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

/** The mean of `value(total)` over every possible roll. */
export function expectation(check: CheckModel, value: (total: number) => number): number {
  const { bonus, roll = "normal", minimum = 1, maximum = FACES.length, lucky = false } = check;
  const byFace = FACES.map((face) => value(Math.min(Math.max(face, minimum), maximum) + bonus));
  const worth = (face: number): number => byFace[face - 1] ?? 0;
  // dnd5e picks one of two dice first, and halfling luck then applies to that one alone.
  const kept = (face: number): number => (lucky && face === 1 ? overFaces(worth) : worth(face));

  if (roll === "normal") return overFaces(kept);
  const keep = roll === "advantage" ? Math.max : Math.min;
  return overFaces((first) => overFaces((second) => kept(keep(first, second))));
}

export function chanceToMeet(check: CheckModel, dc: number): number {
  return expectation(check, (total) => (total >= dc ? 1 : 0));
}

function overFaces(value: (face: number) => number): number {
  return FACES.reduce((sum, face) => sum + value(face), 0) / FACES.length;
}
