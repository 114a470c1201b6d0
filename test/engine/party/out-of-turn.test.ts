// Members who act late, or in an order that nobody planned.
import { expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { character, idOf } from "../../../sandbox/seed/documents.ts";
import { PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  actorIn,
  api,
  currentTable,
  edit,
  finish,
  HEALED,
  hitPoints,
  ledgerOf,
  NO,
  row,
  start,
  wildShape,
  WITH_HOME,
  WOUNDED,
} from "../../support/steps/index.ts";
import { addBeast } from "../../support/steps/party.ts";

const THIRD = "Tamsin";
const INN = "A night at the inn";
const HIT_POINTS = "system.attributes.hp.value";

function withThirdMember(world: WorldData, foundry: 13 | 14): void {
  world.Actor.push(character(foundry, { name: THIRD, owners: [] }));
  (actorIn(world, PARTY).system as { members: Data[] }).members.push({ actor: idOf(THIRD) });
}

/** Starts something that may wait for a dialog or a GM. */
async function begin(work: Promise<unknown>): Promise<void> {
  void work;
  await currentTable().settle();
}

const partyRest = (seat: Seat, way: string) => api(seat).rest(seat.actor(PARTY), { way, dialog: false });

it("a night that the party left behind does not take a third member back to where it was asked for", async () => {
  const options = { approval: "always", settings: WITH_HOME, d100: [NO, NO], world: withThirdMember } as const;
  const { gm, player1, player2 } = await start(options);
  await begin(partyRest(player2, "campsite"));
  await player2.disconnect();
  await begin(api(player1).travel(player1.actor(PARTY), { distance: 7 }));
  await player1.answer("Yes");
  await finish(api(gm).catchUp(gm.actor(THIRD)));
  expect([(await ledgerOf(RANGER)).miles, (await ledgerOf(THIRD)).miles]).toEqual([7, 7]);
});

it("a rest that was undone for the party is no longer offered to its beast", async () => {
  const world = (data: WorldData) => addBeast(data, { name: "Ash", owners: ["player2"] });
  const { gm, player1, player2 } = await start({ settings: WITH_HOME, world });
  await finish(partyRest(player1, "inn"));
  expect(row(player2.card(INN), "Ash").buttons).toEqual(["Take the long rest"]);
  await gm.card(INN).click("Undo");
  await gm.answer("Yes");
  expect(player2.card(INN).buttons).not.toContain("Take the long rest");
});

it("a late rest leaves a wound that was taken in the middle of catching up", async () => {
  const { player1, player2 } = await start({ settings: WITH_HOME });
  await finish(partyRest(player2, "short"));
  await finish(partyRest(player2, "inn"));
  await begin(api(player1).catchUp(player1.character));
  await edit(RANGER, { [HIT_POINTS]: WOUNDED - 4 });
  await player1.answer("Rest");
  expect(hitPoints(RANGER)).toBe(HEALED - 4);
});

it("a late rest leaves a wound that was taken in wild shape", async () => {
  const { gm, player1, player2 } = await start({ settings: WITH_HOME });
  const wolf = await wildShape(gm, RANGER);
  await finish(partyRest(player2, "inn"));
  await finish(wolf.update({ [HIT_POINTS]: WOUNDED - 4 }));
  await begin(api(player1).catchUp(player1.character));
  await player1.answer("Yes");
  expect(hitPoints(RANGER)).toBe(HEALED - 4);
});
