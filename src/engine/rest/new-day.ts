import { addToRest, dailyRecovery, restsLeaveOutDailyUses } from "../../platform/daily-uses";
import { daysOf } from "../episode/time.rules";
import { rulebook } from "../installed";
import type { RestEffect } from "../seams";

/** A night brings daily uses back, also where dnd5e would leave that to a clock that a player cannot move. */
export const dailyUses: RestEffect = {
  async prepare({ actor, episode, length }) {
    const days = daysOf(rulebook(), episode);
    if (days === 0 || (length !== "none" && !restsLeaveOutDailyUses())) return undefined;
    const daily = await dailyRecovery(actor, days);
    return (result) => {
      addToRest(result, daily);
      return undefined;
    };
  },
};
