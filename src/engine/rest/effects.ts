import type { RestResult } from "../../platform/dnd5e/documents";
import { refuse } from "../../platform/foundry/notices";
import { episodeFrom } from "../episode/progress.rules";
import { rulebook } from "../installed";
import { nextSerial } from "../record/record.rules";
import { recordOf } from "../record/store";
import type { Amendment, Resting } from "../seams";
import { restEffectsFor } from "../switches";
import { followUp } from "./follow-up";
import { allowedBooking, bookingFor, type RestContext, type SystemRest } from "./gate";
import { openingOf } from "./recording";

// Prepares what the features add to a rest. It runs before dnd5e's hooks, because hooks cannot await.

export async function prepareEffects(resting: Resting): Promise<Pick<RestContext, "amend" | "follow">> {
  const amends = await Promise.all(
    restEffectsFor(resting.episode.request.kind).map(async (effect) => effect.prepare?.(resting)),
  );
  return {
    follow: () => followUp(resting.character, resting.episode.id),
    amend(result: RestResult): Amendment {
      const amendments = amends.flatMap((amend) => amend?.(result) ?? []);
      const paid = amendments.reduce((sum, { paid = 0 }) => sum + paid, 0);
      const steps = amendments.flatMap(({ steps = [] }) => steps);
      return { ...(paid > 0 && { paid }), ...(steps.length > 0 && { steps }) };
    },
  };
}

/** A rest from the sheet has no episode until it is written, so its effects are given the episode that it will open. */
export async function contextForSheet(rest: SystemRest, skipDialog: boolean): Promise<RestContext> {
  const { character, actor, config } = rest;
  const booking = allowedBooking(rest, "rest");
  const episode = episodeFrom(rulebook(), booking.episode, openingOf(rest, booking));
  return {
    ...(await prepareEffects({ character, actor, episode, length: config.type, skipDialog })),
    check() {
      const now = bookingFor(rest, "rest");
      const hasMovedOn = nextSerial(recordOf(character)) > episode.serial;
      if (hasMovedOn || ("episode" in now && now.episode !== episode.id)) refuse("RestTaken");
    },
  };
}
