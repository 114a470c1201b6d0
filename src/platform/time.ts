export const A_DAY_MS = 86_400_000;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** For measuring waits, as no client's own clock can be trusted. Foundry counts it from the world's launch. */
export function serverTime(): number {
  return (Date.parse(game.world.lastPlayed ?? "") || 0) + Math.round(game.time.serverTime);
}

/** In milliseconds. */
export function elapsedSince(moment: number): number {
  return Math.max(0, serverTime() - moment);
}

/** In seconds. */
export function worldTime(): number {
  return game.time.worldTime;
}

export function maySetClock(): boolean {
  return game.user.isActiveGM && game.user.can("SETTINGS_MODIFY");
}

/** Never backwards: if the write is held up until after a later time has been set, that time is set again. */
export async function setClock(target: number): Promise<void> {
  let latest = target;
  const listener = Hooks.on("updateWorldTime", (time) => (latest = Math.max(latest, time)));
  try {
    while (latest > worldTime()) await game.time.set(latest);
  } finally {
    Hooks.off("updateWorldTime", listener);
  }
}

/** In ISO 8601, as this computer's clock shows it, with its offset from UTC. */
export function isoTime(time: number): string {
  const date = new Date(new Date(time).getTime() || 0);
  const ahead = -date.getTimezoneOffset();
  const shifted = (from: number, minutes: number): string => new Date(from + minutes * 60_000).toISOString();
  return `${shifted(date.getTime(), ahead).slice(0, 19)}${ahead < 0 ? "-" : "+"}${shifted(0, Math.abs(ahead)).slice(11, 16)}`;
}
