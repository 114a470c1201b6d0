// What a party does together.
import type { Data } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { idOf, npc, type NpcOptions } from "../../../sandbox/seed/documents.ts";
import { PARTY } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../seat.ts";
import { ledgerOf } from "./api.ts";
import { openCamp } from "./camping.ts";
import { edit } from "./characters.ts";
import { fixDice, NO } from "./dice.ts";
import { actorIn } from "./world.ts";

export function addBeast(world: WorldData, options: NpcOptions): void {
  world.Actor.push(npc(options));
  (actorIn(world, PARTY).system as { members: Data[] }).members.push({ actor: idOf(options.name) });
}

export async function setMembers(...names: string[]): Promise<void> {
  await edit(PARTY, { "system.members": names.map((name) => ({ actor: idOf(name) })) });
}

/** Where each character is, as in "5 from Saltmarsh". */
export async function placesOf(...names: string[]): Promise<string[]> {
  const places = [];
  for (const name of names) {
    const { settlement, miles } = await ledgerOf(name);
    places.push(`${miles} from ${settlement}`);
  }
  return places;
}

export const bothAt = (place: string) => [place, place];

/** An uneventful leg away from the settlement, from the group's window or else from the user's own Camp, alone. */
export async function walkOut(seat: Seat, miles: number, { alone = false } = {}): Promise<void> {
  fixDice({ d100: [NO, NO] });
  const camp = await openCamp(seat, alone ? undefined : PARTY);
  if (alone) await camp.fill("With the party", false);
  await camp.click("Travel");
  await seat.window("Travel").fill("Heading", "away");
  await seat.window("Travel").fill("Distance", miles);
  await seat.window("Travel").click("Set out");
}

/** Clicks a button of the user's own Camp, without the party. */
export async function chooseAlone(seat: Seat, button: string): Promise<void> {
  const camp = await openCamp(seat);
  await camp.fill("With the party", false);
  await camp.click(button);
}
