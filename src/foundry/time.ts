export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Never backwards. */
export async function setClock(target: number): Promise<void> {
  if (target > game.time.worldTime) await game.time.set(target);
}
