// Members of a party who rest with dnd5e's own buttons.
import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import { api, finish, ledgerOf, shortRest, start, WITH_HOME } from "../../support/steps/index.ts";
import { quietLeg, restAs } from "../../support/steps/journey.ts";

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
