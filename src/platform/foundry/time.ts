export const A_DAY_MS = 86_400_000;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Milliseconds by the server's clock, since clients' clocks differ. Foundry's `serverTime` counts from the world's
 * launch.
 */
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
