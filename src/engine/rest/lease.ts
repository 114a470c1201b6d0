import { elapsedSince, pause, serverTime } from "../../platform/foundry/time";
import { me, randomId } from "../../platform/foundry/users";
import type { RestLease } from "../episode/episode.rules";
import { commitTo, currentEpisode } from "../record/commit";
import type { Seen } from "../seams";

// dnd5e's rest cannot be made conditional, so a tab first wins the right to run it.

/** Long enough for the holder's rest to land, and short enough to sit through after a reload. */
const LEASE_MS = 5000;

const released = new Set<string>();

export function newLease(): RestLease {
  return { id: randomId(8), user: me().id, at: serverTime() };
}

/** Notes that this tab's rest has stopped, so that its next try need not wait for its own lease to run out. */
export function release(lease: RestLease): void {
  released.add(lease.id);
}

/** `undefined` if someone else finished the episode, or took the lease, first. */
export async function takeLease({ character, episode }: Seen): Promise<RestLease | undefined> {
  const held = currentEpisode(character, episode.id)?.lease;
  const wait = held && !released.has(held.id) ? LEASE_MS - elapsedSince(held.at) : 0;
  if (wait > 0) await pause(wait);
  const lease = newLease();
  const won = await commitTo(character, episode.id, { type: "lease", lease, replaces: held?.id });
  if (won && held) released.delete(held.id);
  return won ? lease : undefined;
}

export function holdsLease({ character, episode: { id } }: Seen, lease: RestLease): boolean {
  const episode = currentEpisode(character, id);
  return episode?.lease?.id === lease.id && episode.progress.need === "rest";
}
