import * as v from "valibot";

// dnd5e 6 can recover daily uses as the world's clock advances. It does so for all actors at once, with no hook for
// each.

/** A stretch of the world's time, in seconds. It includes `until`, but not `from`. */
export interface Span {
  from: number;
  until: number;
}

/** How many times each of dnd5e's recovery periods (day, dawn, dusk) has passed. */
export type Periods = Map<string, number>;

const timeOptions = v.object({ dnd5e: v.object({ deltas: v.record(v.string(), v.nullish(v.number())) }) });

export function clockGivesDailyUses(): boolean {
  return dnd5e.settings.calendarConfig?.manualRecovery === false;
}

/**
 * Calls the listener for each advance of the clock, before dnd5e acts on it. If it returns true, dnd5e recovers
 * nothing.
 */
export function beforeClockRecovers(takesOver: (passed: Span, periods: Periods) => boolean): void {
  Hooks.on("updateWorldTime", (time, delta, options) => {
    const mapping = CONFIG.DND5E.calendarDeltasRecoveryMapping;
    if (!mapping || !clockGivesDailyUses() || !game.user.isActiveGM || delta <= 0 || !v.is(timeOptions, options))
      return;
    const entries = [...mapping];
    const periods = new Map(entries.map(([name, period]) => [period, options.dnd5e.deltas[name] ?? 0]));
    if (!takesOver({ from: time - delta, until: time }, periods)) return;

    // dnd5e's own listener reads the mapping synchronously, right after this one. Zeroing the deltas would stop
    // bastions too.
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
