import { sendWrite } from "./connection";
import { worldTime } from "./time";

export function maySetClock(): boolean {
  return game.user.isActiveGM && game.user.can("SETTINGS_MODIFY");
}

/** The time of day as "06:00", and the day of the year from 1. */
export function clockReading(seconds: number): { time: string; day: number } {
  const { day, hour, minute } = game.time.calendar.timeToComponents(seconds);
  return { time: [hour, minute].map((part) => String(part).padStart(2, "0")).join(":"), day: day + 1 };
}

/** Never backwards: if the write is held up until after a later time has been set, that time is set again. */
export async function setClock(target: number): Promise<void> {
  let latest = target;
  const listener = Hooks.on("updateWorldTime", (time) => (latest = Math.max(latest, time)));
  try {
    while (latest > worldTime()) await sendWrite(() => game.time.set(latest));
  } finally {
    Hooks.off("updateWorldTime", listener);
  }
}
