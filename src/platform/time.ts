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
