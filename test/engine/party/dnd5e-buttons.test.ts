// Members of a party who rest with dnd5e's own buttons.
import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import {
  api,
  chooseInCamp,
  edit,
  finish,
  hitPoints,
  houseRules,
  ledgerOf,
  shortRest,
  start,
  WITH_HOME,
} from "../../support/steps/index.ts";
import { quietLeg, quietNight, restAs } from "../../support/steps/journey.ts";

describe("after a leg, a GM's long rest for everyone", () => {
  async function restedAfter(miles: number) {
    const table = await start({ settings: WITH_HOME });
    await finish(api(table.player1).startQuest(table.player1.actor(PARTY), "The Lost Mine"));
    await quietLeg(table.player1, PARTY, miles);
    for (const name of [RANGER, CLERIC]) await finish(table.gm.actor(name).longRest({ dialog: false }));
    return table;
  }

  it("starts a new day of travel, and of the quest", async () => {
    const { player1, player2 } = await restedAfter(24);
    await quietLeg(player1, PARTY, 24);
    expect(player1.card("Travel").text).not.toContain("Forced march");
    for (const seat of [player1, player2]) expect(await finish(api(seat).recap(seat.character))).toContain("Day 2");
  });

  it("opens the inn again for a companion too", async () => {
    const { player1, player2 } = await restedAfter(14);
    await quietLeg(player1, PARTY, 4, "back");
    expect((await restAs(player2, CLERIC, "inn")).outcome).toBe("long");
  });
});

it("a companion's own short rest comes after the party's leg in their history", async () => {
  const { player1, player2 } = await start({ settings: WITH_HOME });
  await quietLeg(player1, PARTY, 10);
  await shortRest(player2);
  expect((await ledgerOf(CLERIC)).history.map(({ way }) => way)).toEqual(["sheet", "travel"]);
});

it("the sheet's Short Rest takes the party's short rest, and gives nothing up", async () => {
  const { player1, player2 } = await start();
  await restAs(player1, PARTY, "short");
  await shortRest(player2);
  const { history, shortRests } = await ledgerOf(CLERIC);
  expect([history.map(({ way, outcome }) => [way, outcome]), shortRests]).toEqual([[["short", "short"]], 1]);
});

it("a member who is absent, and so has not rested, does not make the next day a forced march", async () => {
  const { player1, player2 } = await start({ settings: houseRules({ limitLongRests: false }) });
  await player2.disconnect();
  await quietLeg(player1, PARTY, 24);
  await finish(player1.character.longRest({ dialog: false }));
  await quietLeg(player1, PARTY, 24);
  expect(player1.card("Travel").text).not.toContain("Forced march");
});

it("an owed night heals no wound that came after a GM's long rest", async () => {
  const { gm, player1, player2 } = await start();
  await player2.disconnect();
  await quietNight(player1, PARTY);
  await finish(gm.actor(CLERIC).longRest({ dialog: false }));
  await edit(CLERIC, { "system.attributes.hp.value": 3 });
  await finish(api(gm).catchUp(gm.actor(CLERIC)));
  expect(hitPoints(CLERIC)).toBe(3);
});

it("a GM's long rest for a leader who has yet to take the party's inn leaves everyone at the inn", async () => {
  const { gm, player1 } = await start({ settings: WITH_HOME });
  await quietLeg(player1, PARTY, 7);
  await edit(RANGER, { "system.currency.gp": 0 });
  await chooseInCamp(player1, "Stay at the inn", PARTY);
  await finish(gm.actor(RANGER).longRest({ dialog: false }));
  await player1.card("A night at the inn").click("Skip this rest");
  expect([(await ledgerOf(RANGER)).miles, (await ledgerOf(CLERIC)).miles]).toEqual([0, 0]);
});

it("a companion who is hurt after the party's short rest asks for a new one", async () => {
  const { player1, player2 } = await start();
  await restAs(player1, PARTY, "short");
  await edit(CLERIC, { "system.attributes.hp.value": 1 });
  await chooseInCamp(player2, "Short rest");
  await player2.answer("Yes");
  await player2.answer("Roll Hit Die");
  expect(hitPoints(CLERIC)).toBeGreaterThan(1);
});
