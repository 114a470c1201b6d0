import type { Secret } from "./dice.rules";

/** A result, with the Foundry roll that gave it, to be shown once the result is stored. */
export interface Rolled<Value> {
  value: Value;
  roll: Roll;
}

/** Never asks for a manual roll, so that all the dice of one click can be stored in one write. */
export async function rollDie(faces: number): Promise<Rolled<number>> {
  const roll = await new Roll(`1d${faces}`).evaluate({ allowInteractive: false });
  return { value: roll.total, roll };
}

/** `undefined` for a formula that Foundry cannot roll. */
export async function rollTotal(formula: string): Promise<number | undefined> {
  try {
    return (await new Roll(formula).evaluate({ allowInteractive: false })).total;
  } catch {
    return undefined;
  }
}

export function maySee(secret: Secret | undefined): boolean {
  if (!secret) return true;
  const rolled = secret.roller === game.user.id;
  return secret.mode === "self" ? rolled : game.user.isGM || (rolled && secret.mode === "gm");
}
