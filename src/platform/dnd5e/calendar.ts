import * as v from "valibot";

// dnd5e 6 can leave daily uses to the world's clock. It then gives them to every actor at once, with no hook for one.

/** A stretch of the world's time, in seconds. It holds its end, and not its start. */
export interface Span {
  from: number;
  until: number;
}

/** How often each of dnd5e's recovery periods has come round. */
export type Periods = Map<string, number>;

const timeOptions = v.object({ dnd5e: v.object({ deltas: v.record(v.string(), v.nullish(v.number())) }) });

export function clockGivesDailyUses(): boolean {
  return dnd5e.settings.calendarConfig?.manualRecovery === false;
}

/** Offers each advance of the clock before dnd5e acts on it. If the listener returns true, dnd5e recovers nothing. */
export function beforeClockRecovers(takesOver: (passed: Span, periods: Periods) => boolean): void {
  Hooks.on("updateWorldTime", (time, delta, options) => {
    const mapping = CONFIG.DND5E.calendarDeltasRecoveryMapping;
    if (!mapping || !clockGivesDailyUses() || !game.user.isActiveGM || delta <= 0 || !v.is(timeOptions, options))
      return;
    const entries = [...mapping];
    const periods = new Map(entries.map(([name, period]) => [period, options.dnd5e.deltas[name] ?? 0]));
    if (!takesOver({ from: time - delta, until: time }, periods)) return;

    // dnd5e reads this in its own listener, before it waits for anything. Zeroing the deltas would stop bastions too.
    mapping.clear();
    void Promise.resolve().then(() => {
      for (const [name, period] of entries) mapping.set(name, period);
    });
  });
}

/** In seconds. */
export function dayLength(): number {
  const { hoursPerDay, minutesPerHour, secondsPerMinute } = game.time.calendar.days;
  return hoursPerDay * minutesPerHour * secondsPerMinute;
}
