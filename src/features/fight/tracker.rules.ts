import * as v from "valibot";
import { count, number, text } from "../../platform/schema.rules";

/** What a player has noted of one fight. */
const tracker = v.object({
  /** Hit points left, by the foe's number. One that is not listed is unhurt. */
  left: v.fallback(v.record(text, v.fallback(v.optional(count), undefined)), {}),
  /** By the camper's id. The foes share one roll. */
  initiative: v.fallback(v.optional(v.object({ foes: number, campers: v.record(text, number) })), undefined),
});
export type Tracker = v.InferOutput<typeof tracker>;

const trackers = v.fallback(v.record(text, v.unknown()), {});

/** The fights that something is stored for. */
export function fightsIn(stored: unknown): string[] {
  return Object.keys(v.parse(trackers, stored));
}

export function trackerIn(stored: unknown, fight: string): Tracker | undefined {
  const read = v.safeParse(tracker, v.parse(trackers, stored)[fight]);
  return read.success ? read.output : undefined;
}

/** Hit points after what was typed: "5", "-5" and "3+2" are damage, and "+2" heals. `undefined` for anything else. */
export function hitPointsAfter(typed: string, left: number, most: number): number | undefined {
  const [, sign, sum] =
    /^([+-]?) ?(\d+(?: ?\+ ?\d+)*)$/.exec(
      typed
        .normalize("NFKC")
        .replace(/\p{Dash}/gu, "-")
        .trim(),
    ) ?? [];
  if (sum === undefined) return undefined;
  const total = sum.split("+").reduce((all, term) => all + Number(term), 0);
  return Math.min(Math.max(sign === "+" ? left + total : left - total, 0), most);
}
