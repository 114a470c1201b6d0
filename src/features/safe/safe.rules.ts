import * as v from "valibot";
import { REST_LANE } from "../../engine/record/record.rules";
import type { KindRules, StageRules } from "../../engine/rulebook.rules";
import { amount, text, type Shaped } from "../../platform/schema.rules";

export const MOST_DAYS = 365;

/** Absent for an ordinary night. */
const days = v.optional(v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(MOST_DAYS)));

const request = {
  /** The player's own words. */
  where: v.optional(text),
  /** The map marked the place as safe when the rest was asked for. */
  marked: v.optional(v.literal(true)),
  days,
};

/** `lasts` is in seconds. */
const ruling = { safe: v.optional(v.object({ days, lasts: amount })) };

declare module "../../engine/episode/episode.rules" {
  interface Requests {
    safe: Shaped<typeof request>;
  }
  interface Ruling extends Shaped<typeof ruling> {}
}

export const safeRestRules: KindRules<"safe"> = {
  id: "safe",
  request,
  lane: REST_LANE,
  gives: () => "long",
  hasChosenLength: ({ request }) => request.days !== undefined,
  share: ({ request: { kind, where, days } }) => ({ kind, where, days }),
};

/** A GM's approval can turn any waiting long rest into a safe one. It stays the same episode, on the same card. */
export const safeRulingRules: StageRules = {
  id: "safe",
  steps: { approve: ruling },
  replacesPlan: ({ request }, { safe }) => safe && { ...(request.kind === "safe" && request), kind: "safe", ...safe },
};
