import type { Secret } from "./dice.rules";

/** A result, with the Foundry roll that gave it, to be shown once the result is stored. */
export interface Rolled<Value> {
  value: Value;
  roll: Roll;
}

/** The oracle's dice are never typed in, so that all the dice of one click are stored in one write. */
export async function rollDie(faces: number): Promise<Rolled<number>> {
  const roll = await new Roll(`1d${faces}`).evaluate({ allowInteractive: false });
  return { value: roll.total, roll };
}

export function maySee(secret: Secret | undefined): boolean {
  if (!secret) return true;
  const rolled = secret.roller === game.user.id;
  return secret.mode === "self" ? rolled : game.user.isGM || (rolled && secret.mode === "gm");
}
