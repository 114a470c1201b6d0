// Members who act late, or in an order that nobody planned.
import { expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { character, idOf } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  actorIn,
  api,
  chooseInCamp,
  currentTable,
  edit,
  finish,
  HEALED,
  hitPoints,
  ledgerOf,
  NO,
  openCamp,
  pass,
  row,
  start,
  wildShape,
  WITH_HOME,
  WOUNDED,
} from "../../support/steps/index.ts";
import { saying, stallAt, THE_REST, TO_ITEMS } from "../../support/steps/faults.ts";
import { addBeast, placesOf, walkOut } from "../../support/steps/party.ts";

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

it("an Undo that is confirmed after the party has gone on does nothing, and says so", async () => {
  const { gm, player1 } = await start({ settings: WITH_HOME, d100: [NO, NO, NO, NO] });
  const walk = () => finish(api(player1).travel(player1.actor(PARTY), { distance: 5 }));
  await walk();
  await gm.card().click("Undo");
  await walk();
  await gm.answer("Yes");
  expect(gm.notifications).toEqual([expect.stringContaining("Nothing was undone")]);
  expect([(await ledgerOf(RANGER)).miles, (await ledgerOf(CLERIC)).miles]).toEqual([10, 10]);
});

it("Undo for the party waits until a companion's rest that was cut off is finished", async () => {
  const { world, gm, player1, player2 } = await start({ foundry: 13, settings: WITH_HOME });
  await finish(partyRest(player2, "inn"));
  world.rejectNextWrite(TO_ITEMS);
  await row(player1.card(INN), RANGER).click("Take the long rest");
  expect(gm.card(INN).buttons).not.toContain("Undo");
  await row(player1.card(INN), RANGER).click("Finish the rest");
  expect(gm.card(INN).buttons).toContain("Undo");
});

it("a companion's open share blocks nothing once a GM has begun to undo it for the party", async () => {
  const { gm, player1, player2 } = await start({ settings: WITH_HOME });
  await finish(partyRest(player2, "short"));
  await row(player1.card("Short rest"), RANGER).click("Take the short rest");
  await player1.dismiss();
  stallAt(gm, saying('"type":"undo"'));
  await gm.card("Short rest").click("Undo");
  await gm.answer("Yes");
  await gm.reload();
  expect((await openCamp(player1)).element.querySelector(".mc-card")).toBeNull();
  await finish(api(player1).rest(player1.character, { way: "inn" }));
  expect(hitPoints(RANGER)).toBe(HEALED);
});

it("a leader's untaken rest blocks nothing once a GM has begun to undo it for the party", async () => {
  const { gm, player1 } = await start({ settings: WITH_HOME });
  await edit(RANGER, { "system.currency.gp": 0 });
  await chooseInCamp(player1, "Stay at the inn", PARTY);
  await gm.card(INN).click("Undo");
  await currentTable().step(() => void gm.dialogs[0].press("Yes"));
  await gm.stepUp();
  await gm.reload();
  expect(await finish(api(player1).rest(player1.character, { way: "free" }))).toMatchObject({ outcome: "long" });
});

it("a party's leg cannot be undone after the party has started a quest at its end", async () => {
  const { gm, player1 } = await start({ settings: WITH_HOME, d100: [NO, NO] });
  await finish(api(player1).travel(player1.actor(PARTY), { distance: 5 }));
  expect(gm.card("Travel").buttons).toContain("Undo");
  await finish(api(player1).startQuest(player1.actor(PARTY), "The bell"));
  expect(gm.card("Travel").buttons).not.toContain("Undo");
});

it("a leg's Undo that crosses the start of a quest does nothing, and says so", async () => {
  const { gm, player1 } = await start({ settings: WITH_HOME, d100: [NO, NO] });
  await finish(api(player1).travel(player1.actor(PARTY), { distance: 5 }));
  await gm.card("Travel").click("Undo");
  const resume = stallAt(gm, saying('"type":"undoForAll"'));
  await gm.answer("Yes");
  await finish(api(player1).startQuest(player1.actor(PARTY), "The bell"));
  await resume();
  expect(gm.notifications).toEqual([expect.stringContaining("Nothing was undone")]);
  expect([(await ledgerOf(RANGER)).miles, (await ledgerOf(CLERIC)).miles]).toEqual([5, 5]);
});

it("a rest that is taken over from a stalled browser leaves the wounds that came after it", async () => {
  const { gm, player1, player2 } = await start({ settings: WITH_HOME });
  await finish(partyRest(player2, "inn"));
  stallAt(gm, THE_REST);
  await row(gm.card(INN), RANGER).click("Take the long rest");
  await finish(player1.character.update({ [HIT_POINTS]: WOUNDED - 4 }));
  await pass(61_000);
  await row(player1.card(INN), RANGER).click("Take over");
  expect(hitPoints(RANGER)).toBe(HEALED - 4);
});

it("a rest that was cut off is finished by the GM whose skip crossed it", async () => {
  const { world, gm, player1, player2 } = await start({ foundry: 13, settings: WITH_HOME });
  await finish(partyRest(player2, "inn"));
  const resume = stallAt(gm, saying('"skips"'));
  await row(gm.card(INN), RANGER).click("Skip this rest");
  world.rejectNextWrite(TO_ITEMS);
  await row(player1.card(INN), RANGER).click("Take the long rest");
  await resume();
  expect((await ledgerOf(RANGER)).history).toMatchObject([{ way: "inn", outcome: "long" }]);
});

it("a leg of no miles that crosses another member's leg gives way to it", async () => {
  const { player1, player2 } = await start({ settings: WITH_HOME, d100: [NO, NO, NO, NO], world: withThirdMember });
  await walkOut(player1, 7, { alone: true });
  const resume = stallAt(player1, saying('"miles":0,"destination"'));
  await begin(api(player1).travel(player1.actor(PARTY), { heading: "Saltmarsh" }));
  await finish(api(player2).travel(player2.actor(PARTY), { heading: "away", distance: 5 }));
  await resume();
  expect(await placesOf(RANGER, CLERIC, THIRD)).toEqual(Array(3).fill("5 from Saltmarsh"));
});

it("a member who closes their own short rest after the party has gone on is owed nothing", async () => {
  const { player1, player2 } = await start({ settings: WITH_HOME, d100: [NO, NO, NO, NO] });
  await begin(player1.character.shortRest());
  await player1.answer("Roll Hit Die");
  await player1.dismiss();
  for (let legs = 0; legs < 2; legs++) await finish(api(player2).travel(player2.actor(PARTY), { distance: 5 }));
  await (await openCamp(player1)).click("Leave it unfinished");
  expect(await finish(partyRest(player1, "inn"))).toMatchObject({ outcome: "long" });
});

it("nobody starts a quest for the party in the middle of a night of their own", async () => {
  const { player1 } = await start({ approval: "always" });
  await begin(api(player1).rest(player1.character, { way: "campsite" }));
  expect(await finish(api(player1).startQuest(player1.actor(PARTY), "The heist"))).toMatchObject({
    outcome: "refused",
  });
});

it("a member who has fallen can skip a rest that hangs in another user's browser", async () => {
  const { gm, player1, player2 } = await start({ settings: WITH_HOME });
  await finish(partyRest(player2, "inn"));
  stallAt(gm, THE_REST);
  await row(gm.card(INN), RANGER).click("Take the long rest");
  await finish(player1.character.update({ [HIT_POINTS]: 0 }));
  await pass(60_000);
  await player1.reload();
  await row(player1.card(INN), RANGER).click("Take over");
  await row(player1.card(INN), RANGER).click("Skip this rest");
  expect(row(player1.card(INN), RANGER).text).toContain("Skipped");
});

it("nobody leads the party's rest while their own arrival waits for a GM", async () => {
  const { player1 } = await start({ approval: "always", settings: WITH_HOME, d100: [NO, 1] });
  await begin(api(player1).travel(player1.character, { distance: 7 }));
  await player1.card().fill("What is it called?", "Greywater");
  await player1.card().click("Arrive");
  expect(await finish(partyRest(player1, "campsite"))).toMatchObject({ outcome: "refused" });
});

it("of a leg and a night that two tabs of one leader ask for at once, only the first is played", async () => {
  const table = await start({ approval: "always", settings: WITH_HOME, d100: [NO, NO] });
  const secondTab = await table.join("player1");
  void api(table.player1).travel(table.player1.actor(PARTY), { distance: 5 });
  await begin(partyRest(secondTab, "campsite"));
  const { history, openNights } = await ledgerOf(RANGER);
  expect(history.length + openNights.length).toBe(1);
});
