import * as v from "valibot";
import type { Recovery } from "./recovery.rules";
import { number } from "../../schema.rules";

/** The values that a rest gives back, and the way in which each moves as it does. */
const RECOVERED = [
  ["hitPoints", /\.hp\.value$/, 1],
  ["hitDice", /\.hd\.spent$/, -1],
  ["slots", /^system\.spells\..*\.value$/, 1],
  ["uses", /\.uses\.spent$/, -1],
  ["uses", /^system\.resources\..*\.value$/, 1],
  ["exhaustion", /\.exhaustion$/, 1],
] as const;

export type Gain = (typeof RECOVERED)[number][0];

/** By how much a rest moved each. Hit dice that were spent, and exhaustion that was shed, are below zero. */
export const gains = v.record(v.picklist(RECOVERED.map(([gain]) => gain)), number);
export type Gains = Partial<Record<Gain, number>>;

export function gainsIn({ changes }: Recovery): Gains {
  const sums: Gains = {};
  for (const { path, before, after } of changes) {
    const [gain, , sign = 0] = RECOVERED.find(([, pattern]) => pattern.test(path)) ?? [];
    const moved = sign * (Number(after) - Number(before));
    // Uses that a rest spends, as of a waterskin, take nothing from those that it gives back.
    if (gain === "uses" && moved < 0) continue;
    if (gain && moved) sums[gain] = (sums[gain] ?? 0) + moved;
  }
  return sums;
}
