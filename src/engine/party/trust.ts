import * as v from "valibot";
import { ownersAlsoOwn } from "../../platform/dnd5e/characters";
import type { Character, Update } from "../../platform/dnd5e/documents";
import { findGroup, memberIdsOf, shareAGroup } from "../../platform/dnd5e/groups";
import { sendWrite } from "../../platform/foundry/connection";
import { flagUpdate } from "../../platform/foundry/flags";
import { MODULE_ID } from "../../platform/foundry/module";
import { refuse } from "../../platform/foundry/notices";
import { gmIds } from "../../platform/foundry/users";
import { kindOf } from "../installed";
import type { LedEpisode } from "./share.rules";

// A player can write anything into their own record, so a leader's episode counts for a companion only if someone who
// may speak for that companion has put the two together.

/** More than any campaign has. A forged serial beyond this would make every later serial unsafe to count with. */
const LARGEST_SERIAL_GAP = 1_000_000;

/** On a character: the leaders whose episodes count for them, up to a serial. On a group: its former members, likewise. */
const trustFlags = v.object({ trusted: v.record(v.string(), v.number()) });

function trustedThrough(actor: Actor | undefined, id: string): number {
  const flags: unknown = actor?.flags[MODULE_ID];
  return (v.is(trustFlags, flags) && flags.trusted[id]) || 0;
}

export function isPlausibleSerial(serial: number, own: number): boolean {
  return serial - own <= LARGEST_SERIAL_GAP;
}

export function mayLead(leader: Character, companion: Character): boolean {
  return shareAGroup(leader, companion) || ownersAlsoOwn(leader, companion);
}

/** Whether an episode counts for a companion although its leader may not lead them now, or has been deleted. */
export function isVouchedFor(companion: Character, { leader, episode }: LedEpisode): boolean {
  const { request, serial, user } = episode;
  const group = findGroup(request.group);
  const wasInGroup = (id: string): boolean =>
    group !== undefined && (memberIdsOf(group).includes(id) || trustedThrough(group, id) >= serial);
  // Before format 3 nothing was noted when a GM put a party together.
  const isFromOlderGm = !request.start && !kindOf(episode).placeless && gmIds().includes(user);
  return (
    trustedThrough(companion, leader) >= serial || (wasInGroup(leader) && wasInGroup(companion.id)) || isFromOlderGm
  );
}

export function trustUpdate(serials: [id: string, through: number][]): Update {
  return flagUpdate(new Map(serials.map(([id, through]) => [`trusted.${id}`, through])));
}

/** Before a request: vouches for its leader to the companions who need that, or refuses if this user does not own them. */
export async function vouchFor(leader: Character, companions: Character[], serial: number): Promise<void> {
  const strangers = companions.filter((companion) => !mayLead(leader, companion));
  const unowned = strangers.find(({ isOwner }) => !isOwner);
  if (unowned) refuse("NotInGroup", { name: unowned.name, leader: leader.name });
  await Promise.all(strangers.map((stranger) => sendWrite(() => stranger.update(trustUpdate([[leader.id, serial]])))));
}
