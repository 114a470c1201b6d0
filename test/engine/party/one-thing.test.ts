// A party stays together when two members act at once, or one goes on without the leader.
import { describe, expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import { character, idOf } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  actorIn,
  api,
  currentTable,
  edit,
  finish,
  fixDice,
  gold,
  isRested,
  ledgerOf,
  NO,
  openCamp,
  openLedger,
  pass,
  start,
  WITH_HOME,
  YES,
} from "../../support/steps/index.ts";
import { saying, stallAt } from "../../support/steps/faults.ts";
import { quietNight } from "../../support/steps/journey.ts";

const THIRD = "Tamsin";

async function milesOf(...names: string[]): Promise<number[]> {
  const miles = [];
  for (const name of names) miles.push((await ledgerOf(name)).miles);
  return miles;
}

describe("when the leader's leg waits for a settlement's name", () => {
  async function waiting() {
    const table = await start({
      settings: WITH_HOME,
      world(world, foundry) {
        world.Actor.push(character(foundry, { name: THIRD, owners: [] }));
        (actorIn(world, PARTY).system as { members: Data[] }).members.push({ actor: idOf(THIRD) });
      },
    });
    fixDice({ d100: [NO, YES] });
    void api(table.player1).travel(table.player1.actor(PARTY), { distance: 10 });
    await table.settle();
    await table.player1.disconnect();
    return table;
  }

  it("going on without the leader ends the leg for the leader too", async () => {
    const { player1, player2 } = await waiting();
    await player2.card().click("Go on without Wren");
    expect(player2.dialogs[0].spec.content()).toContain("everyone else in the party");
    await player2.answer("Yes");
    expect(player2.card().text).not.toContain("Waiting for Wren");
    await player1.connect();
    expect(player1.card("Travel").buttons).not.toContain("Arrive");
    expect([await milesOf(RANGER, CLERIC, THIRD), (await ledgerOf(RANGER)).openNights]).toEqual([[10, 10, 10], []]);
  });

  it("a member who stays out of the party's next night no longer waits for that leg", async () => {
    const { gm, player2 } = await waiting();
    const camp = await openCamp(player2);
    await camp.fill(THIRD, false);
    await camp.click("Find a campsite");
    await player2.answer("Yes");
    expect((await quietNight(gm, THIRD)).outcome).toBe("long");
  });
});

it.each([
  ["the leader", (seats: Seat[]) => seats[0]],
  ["a companion", (seats: Seat[]) => seats[1]],
])("a quest that %s starts just as the party sets out leaves nobody behind", async (_who, starter) => {
  const { player1, player2 } = await start({ settings: WITH_HOME, d100: [NO, NO] });
  const seat = starter([player1, player2]);
  const leg = api(player1).travel(player1.actor(PARTY), { distance: 8 });
  await finish(Promise.all([leg, api(seat).startQuest(seat.actor(PARTY), "The Lost Mine")]));
  expect(await milesOf(RANGER, CLERIC)).toEqual([8, 8]);
});

it("the party gets one rest when one member camps just as another stays at the inn", async () => {
  const { player1, player2 } = await start({ settings: WITH_HOME, d20: [15], d100: [NO, NO] });
  const night = api(player1).rest(player1.actor(PARTY), { dialog: false });
  await finish(Promise.all([night, api(player2).rest(player2.actor(PARTY), { way: "inn", dialog: false })]));
  const { history } = await ledgerOf(RANGER);
  expect([history.map(({ way }) => way), gold(RANGER), isRested(CLERIC)]).toEqual([["campsite"], 5, true]);
});

it("Set out in a second Travel window, a moment after a quiet leg, says so and takes a second click", async () => {
  const { player1, player2 } = await start({ settings: WITH_HOME, d100: [NO, NO, NO, NO] });
  for (const seat of [player1, player2]) await seat.say("!travel");
  await player1.window("Travel").click("Set out");
  await pass(300);
  await player2.window("Travel").click("Set out");
  expect([await milesOf(RANGER, CLERIC), player2.notifications]).toEqual([
    [12, 12],
    [expect.stringContaining("Wren has just set out")],
  ]);
  await player2.window("Travel").click("Set out");
  expect(await milesOf(RANGER, CLERIC)).toEqual([24, 24]);
});

it("a second request to end the quest joins the first", async () => {
  const { gm, player1, player2 } = await start({ approval: "always" });
  await finish(api(player1).startQuest(player1.actor(PARTY)));
  for (const seat of [player1, player2]) {
    void api(seat).endQuest(seat.actor(PARTY));
    await currentTable().settle();
  }
  expect(gm.cards.filter(({ buttons }) => buttons.includes("Approve"))).toHaveLength(1);
});

it("an unnamed quest of a member's own outlasts the party's unnamed quest", async () => {
  const { player1, player2 } = await start();
  await finish(api(player2).startQuest(player2.character));
  await finish(api(player1).startQuest(player1.actor(PARTY)));
  await finish(api(player1).endQuest(player1.actor(PARTY)));
  expect([(await ledgerOf(RANGER)).quest, (await ledgerOf(CLERIC)).quest]).toEqual([null, "Unnamed quest"]);
});

it("a macro's night for a character at 0 hit points and another player's rests the other, who searches", async () => {
  const { player1 } = await start();
  await edit(RANGER, { "system.attributes.hp.value": 0 });
  await quietNight(player1, [RANGER, CLERIC]);
  expect([isRested(RANGER), isRested(CLERIC)]).toEqual([false, true]);
});

it("a request that the party went on from no longer waits for a GM", async () => {
  const { gm, player1, player2 } = await start({ approval: "always", gm: false });
  void api(player1).rest(player1.actor(PARTY));
  await currentTable().settle();
  await player2.card().click("Go on without Wren");
  await player2.answer("Yes");
  await gm.connect();
  expect([gm.notifications.join(), (await openLedger(gm)).text].join()).not.toMatch(/needs you|Waiting for you/);
});

it("no player's client takes a GM's rest that crossed a player's request", async () => {
  const { gm, player2 } = await start({ approval: "always" });
  const release = stallAt(gm, saying('"type":"open"'));
  for (const seat of [player2, gm]) void api(seat).rest(seat.actor(PARTY), { way: "safe" });
  await currentTable().settle();
  await release();
  expect([isRested(RANGER), isRested(CLERIC)]).toEqual([false, false]);
});

it("a leader who is down at the end of a macro's night takes the rest once healed", async () => {
  const { player1 } = await start();
  await edit(RANGER, { "system.attributes.hp.value": 0 });
  await quietNight(player1, [RANGER, CLERIC]);
  await edit(RANGER, { "system.attributes.hp.value": 1 });
  await player1.card("A night outdoors").click("Take the long rest");
  expect(isRested(RANGER)).toBe(true);
});
