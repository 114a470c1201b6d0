import { commit } from "../foundry/store";
import { pause } from "../foundry/time";
import type { Claim } from "../rules/night-schema";
import { currentNight } from "./record";
import type { Turn } from "./turn";

// dnd5e's rest cannot be made conditional, so a tab first wins the right to run it.

/** Long enough for the holder's rest to land, and short enough to sit through after a reload. */
const LEASE_MS = 5000;

const released = new Set<string>();

export function newClaim(): Claim {
  return { id: foundry.utils.randomID(), user: game.user.id, at: Date.now() };
}

/** This tab knows that its rest never ran, so it need not wait for itself. */
export function release(claim: Claim): void {
  released.add(claim.id);
}

/** `undefined` if someone else finished the night, or claimed it, first. */
export async function claimRest({ character, night }: Turn): Promise<Claim | undefined> {
  const held = currentNight(character, night.id)?.claim;
  const wait = held && !released.has(held.id) ? Math.min(held.at + LEASE_MS - Date.now(), LEASE_MS) : 0;
  if (wait > 0) await pause(wait);
  const claim = newClaim();
  const won = await commit(character, [{ type: "claim", night: night.id, claim, replaces: held?.id }]);
  if (won && held) released.delete(held.id);
  return won ? claim : undefined;
}
