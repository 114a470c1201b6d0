import { restMinutes } from "../foundry/rests";
import { commit } from "../foundry/store";
import { setClock } from "../foundry/time";
import { progressOf } from "../rules/night";
import type { Night } from "../rules/night-schema";
import type { Turn } from "./turn";

/** A night outdoors takes as long as a long rest, however badly they slept. */
function secondsOf({ request }: Night): number {
  return 60 * restMinutes(request.way === "short" ? "short" : "long");
}

export function mayAdvanceClock({ night }: Turn): boolean {
  const { outcome, gives } = progressOf(night);
  const { way, leader, members } = night.request;
  const slept = outcome === "long" || outcome === "short" || outcome === "none" || (members && gives);
  // A party's clock is on the leader's card, and dnd5e offers its own for the sheet's rests.
  if (!slept || leader || way === "sheet" || night.undo || night.copied || night.clock?.set) return false;
  return game.user.isActiveGM && game.user.can("SETTINGS_MODIFY");
}

/** Stores the target before setting it, so that a second try sets the same time again. */
export async function advanceClock({ character, night }: Turn): Promise<void> {
  // A player can edit a stored target, so it never reaches further than one rest from now.
  const target = Math.min(night.clock?.target ?? Infinity, game.time.worldTime + secondsOf(night));
  const event = { type: "clock", night: night.id, target } as const;
  if (!night.clock && !(await commit(character, [{ ...event, set: false }]))) return;
  await setClock(target);
  await commit(character, [{ ...event, set: true }]);
}
