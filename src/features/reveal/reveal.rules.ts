import * as v from "valibot";
import { lastStep, type Episode, type Step, type StepOf } from "../../engine/episode/episode.rules";
import type { StageRules } from "../../engine/rulebook.rules";
import { rolled, type Secret } from "../../platform/foundry/dice.rules";
import { number, text, type Shaped } from "../../platform/schema.rules";

/** The id of the GM who sees each draw first. */
const previewed = { previewer: v.optional(text) };

/** The step after a draw that not everyone may see, which says who may. `at` is the server's time. */
const veil = { ...rolled, ...previewed, at: number };

declare module "../../engine/episode/episode.rules" {
  interface Asked extends Shaped<typeof previewed> {}
  interface Ruling extends Shaped<typeof previewed> {}
  interface Steps {
    veil: Shaped<typeof veil>;
    reveal: unknown;
  }
}

/** What hides a draw made now: a GM who sees it first, and the privacy of the roll that called for it. */
export function hidingDue({ request, steps }: Episode): { previewer: string | undefined; secret: Secret | undefined } {
  const calling = steps.findLast((step) => "calls" in step && step.calls);
  const previewer = lastStep(steps, "approve")?.previewer ?? request.previewer;
  return {
    // A GM who has failed to answer once is not waited for again.
    previewer: lastStep(steps, "goAhead") ? undefined : previewer,
    secret: calling && "secret" in calling ? calling.secret : undefined,
  };
}

/** The veil over a draw that waits for its GM. */
export function holdIn(steps: readonly Step[]): StepOf<"veil"> | undefined {
  const last = steps.at(-1);
  return last?.type === "veil" && last.previewer ? last : undefined;
}

export const revealRules: StageRules = {
  id: "reveal",
  request: previewed,
  steps: { approve: previewed, veil, reveal: {} },
  answers: { veil: ["veil"], reveal: ["reveal", "draw", "goAhead"], carryOn: ["reveal"] },
  need(episode) {
    if (holdIn(episode.steps)) return "reveal";
    const last = episode.steps.at(-1);
    if (last?.type !== "draw" || last.revealed) return undefined;
    const { previewer, secret } = hidingDue(episode);
    return (previewer ?? secret) ? "veil" : undefined;
  },
};
