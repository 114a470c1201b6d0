import {
  beforeClockRecovers,
  clockGivesDailyUses,
  dayLength,
  type Periods,
  type Span,
} from "../../platform/dnd5e/calendar";
import { playerCharacters } from "../../platform/dnd5e/characters";
import {
  actorsRecoveredByClock,
  addToRest,
  DAILY_PERIODS,
  dailyRecovery,
  periodsIn,
} from "../../platform/dnd5e/daily-uses";
import { writeToSheet } from "../../platform/dnd5e/rest/sheet-writes";
import { attempt } from "../../platform/foundry/notices";
import { worldTime } from "../../platform/foundry/time";
import { daysOf } from "../episode/time.rules";
import { rulebook } from "../installed";
import type { RestEffect } from "../seams";
import { daysRecoveredByNights } from "./dawns";

/** A night brings daily uses back, also where dnd5e would leave that to a clock that a player cannot move. */
export const dailyUses: RestEffect = {
  // dnd5e's own long rest leaves them to the clock.
  appliesTo: (kind) => kind !== "sheet",
  async prepare({ actor, episode, length }) {
    const days = daysOf(rulebook(), episode);
    if (days === 0 || (length !== "none" && !clockGivesDailyUses())) return undefined;
    // The clock may have restored some of these uses while the night was open. It never restores an unlinked token's.
    const from = episode.request.begins ?? worldTime();
    const passed = { from, until: Math.min(worldTime(), from + days * dayLength()) };
    const given = (period: string): number =>
      clockGivesDailyUses() && !actor.isToken ? timesNew(actor, passed, period) : 0;
    const daily = await dailyRecovery(actor, new Map(DAILY_PERIODS.map((period) => [period, days - given(period)])));
    return (result) => {
      addToRest(result, daily);
      return undefined;
    };
  },
};

/**
 * Recovers daily uses in place of dnd5e, for every actor, when the clock passes through a day whose uses a night has
 * already restored.
 */
export function registerClockRecovery(): void {
  beforeClockRecovers((passed, periods) => {
    const overlaps = playerCharacters().some((character) => daysRecoveredByNights(character, passed).length > 0);
    if (overlaps) attempt(() => recoverWithClock(passed, periods));
    return overlaps;
  });
}

/** Restores every actor's uses for the time that has passed, except for the days that their nights have already covered. */
async function recoverWithClock(passed: Span, periods: Periods): Promise<void> {
  const recover = async (actor: Actor): Promise<void> => {
    const hasSlept = daysRecoveredByNights(actor, passed).length > 0;
    const due = (period: string, times: number): number =>
      hasSlept && DAILY_PERIODS.includes(period) ? Math.min(times, timesNew(actor, passed, period)) : times;
    const daily = await dailyRecovery(
      actor,
      new Map([...periods].map(([period, times]) => [period, due(period, times)])),
    );
    await writeToSheet(actor, { ...daily, updateData: {} });
  };
  await Promise.all(actorsRecoveredByClock().map(recover));
}

/** How often a recovery period occurs in a span, outside the days that an actor's nights have covered. */
function timesNew(actor: Actor, span: Span, period: string): number {
  let { from } = span;
  let times = 0;
  for (const had of daysRecoveredByNights(actor, span)) {
    times += periodsIn({ from, until: had.from }, period);
    from = Math.max(from, had.until);
  }
  return times + periodsIn({ from, until: span.until }, period);
}
