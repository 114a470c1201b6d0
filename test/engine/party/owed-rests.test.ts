// What a rest that a member has yet to take means for later play.
import { describe, expect, it } from "vitest";
import { consumable } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import {
  api,
  edit,
  finish,
  gold,
  hitDice,
  hitPoints,
  houseRules,
  isRested,
  setHouseRule,
  setOut,
  start,
  sufferingOf,
  WITH_HOME,
} from "../../support/steps/index.ts";
import { quietLeg, quietNight, restAs } from "../../support/steps/journey.ts";

const HIT_POINTS = "system.attributes.hp.value";

it.each([
  [24, 2, 0],
  [23, 3, 1],
])("hit dice in a late short rest heal only the earlier wounds: from %i, then 2, to %i", async (then, now, dice) => {
  const { player1, player2 } = await start({ settings: WITH_HOME });
  await edit(CLERIC, { [HIT_POINTS]: then });
  await restAs(player1, PARTY, "short");
  await edit(CLERIC, { [HIT_POINTS]: 2 });
  const before = hitDice(CLERIC);
  await player2.card().click("Take the short rest");
  await player2.answer("Roll Hit Die");
  await player2.answer("Roll Hit Die");
  await player2.answer("Rest");
  expect([hitPoints(CLERIC), before - hitDice(CLERIC)]).toEqual([now, dice]);
  expect(player2.notifications).toContainEqual(expect.stringContaining("after this rest"));
});

describe("a good night needs no click", () => {
  it("after an inn that the member could not afford", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
    await edit(CLERIC, { "system.currency.gp": 0 });
    await restAs(player1, PARTY, "inn");
    await quietNight(player1, PARTY);
    expect(isRested(CLERIC)).toBe(true);
  });

  it("after a short rest that the member did not take", async () => {
    const { player1 } = await start();
    await restAs(player1, PARTY, "short");
    await quietNight(player1, PARTY);
    expect(isRested(CLERIC)).toBe(true);
  });

  it("unless an inn that the member can afford comes first", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
    const before = gold(CLERIC);
    await restAs(player1, PARTY, "inn");
    await quietNight(player1, PARTY);
    expect([isRested(CLERIC), gold(CLERIC)]).toEqual([false, before]);
  });
});

it.each([
  ["free", 1],
  ["short", 2],
] as const)(
  "the party gets no further %s rest for the sake of a member who has yet to take theirs",
  async (way, limit) => {
    const { player1, player2 } = await start();
    await player2.disconnect();
    for (let rests = 0; rests < limit; rests++) await restAs(player1, PARTY, way);
    expect((await restAs(player1, PARTY, way)).outcome).toBe("refused");
  },
);

it("an owed inn can still be had after the home settlement's name is corrected", async () => {
  const { player1, player2 } = await start({ settings: houseRules({ homeSettlement: "Saltmrash" }) });
  await restAs(player1, PARTY, "inn");
  await quietLeg(player1, PARTY, 4);
  await setHouseRule("Home settlement", "Saltmarsh");
  await finish(api(player2).catchUp(player2.character));
  expect(isRested(CLERIC)).toBe(true);
});

it("thirst stops at exhaustion 5 for an absent player's character whom a GM's macro rests", async () => {
  const carrying = { [RANGER]: [consumable("Water (Pint)", "water-pint", { quantity: 60 })] };
  const { gm, player2 } = await setOut({ rules: { food: false }, carrying });
  await player2.disconnect();
  for (let nights = 0; nights < 6; nights++) await quietNight(gm, PARTY, { terrain: "desert", d20: 9 });
  expect(sufferingOf(CLERIC)[0]).toBe(5);
});
