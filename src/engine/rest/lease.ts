import { warn } from "../../platform/foundry/notices";
import { elapsedSince, pause, serverTime } from "../../platform/foundry/time";
import { me, nameIfOnline, randomId } from "../../platform/foundry/users";
import { isOpen, type Episode, type RestLease } from "../episode/episode.rules";
import { commitTo, currentEpisode } from "../record/commit";
import { readableRecordOf } from "../record/store";
import type { EpisodeSnapshot } from "../seams";

// dnd5e's rest cannot be made conditional, so a tab first wins the right to run it.

/** Long enough for the holder's rest to land, and short enough to wait out after a reload. */
const LEASE_MS = 5000;
/** How long another user who is online keeps the lease, before anyone is offered to take it over. */
const TAKE_OVER_MS = 60_000;

export function newLease(): RestLease {
  return { id: randomId(8), user: me().id, at: serverTime() };
}

export interface LeaseHolder {
  name: string;
  /** In milliseconds. At 0 or less, this user may take the rest over. */
  timeToTakeOver: number;
}

/** The other user whose browser is running an episode's rest, if that user is online. */
export function otherLeaseHolder(episode: Episode): LeaseHolder | undefined {
  const { lease } = episode;
  if (!lease || !isOpen(episode) || lease.user === me().id) return undefined;
  const name = nameIfOnline(lease.user);
  return name === undefined ? undefined : { name, timeToTakeOver: TAKE_OVER_MS - elapsedSince(lease.at) };
}

/** `undefined` if another user holds the lease, or if another tab finished the episode or took the lease first. */
export async function takeLease(
  { character, episode: { id } }: EpisodeSnapshot,
  takesOver: boolean,
): Promise<RestLease | undefined> {
  const episode = currentEpisode(character, id);
  if (!episode || (otherLeaseHolder(episode) && !takesOver)) return undefined;
  const held = episode.lease;
  const wait = held ? LEASE_MS - elapsedSince(held.at) : 0;
  if (wait > 0) await pause(wait);
  const lease = newLease();
  const replaces = currentEpisode(character, id)?.lease && held?.id;
  return (await commitTo(character, id, { type: "lease", lease, replaces })) ? lease : undefined;
}

/** Gives the lease up if the episode is still open, so that nobody has to wait for this tab. */
export async function releaseLease({ character, episode: { id } }: EpisodeSnapshot, lease: RestLease): Promise<void> {
  const episode = readableRecordOf(character) && currentEpisode(character, id);
  if (episode && isOpen(episode)) await commitTo(character, id, { type: "release", lease: lease.id }).catch(warn);
}

/** Whether the episode still waits for its rest, and no other tab has taken the lease. */
export function mayUseLease({ character, episode: { id } }: EpisodeSnapshot, lease: RestLease): boolean {
  const episode = currentEpisode(character, id);
  return episode?.progress.need === "rest" && (episode.lease ?? lease).id === lease.id;
}
