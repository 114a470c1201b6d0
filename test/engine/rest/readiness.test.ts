import { describe, expect, it } from "vitest";
import { wand } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  api,
  chooseInCamp,
  DISTURBED,
  edit,
  finish,
  give,
  HEALED,
  hitDice,
  hitPoints,
  makeCamp,
  night,
  POOR,
  shortRest,
  shortRests,
  spoken,
  start,
  usesLeft,
  VERSIONS,
  wildShape,
  WOUNDED,
} from "../../support/steps/index.ts";

describe.each(VERSIONS)("on Foundry %i", (foundry) => {
  it("a poor night in wild shape recharges the druid's own things", async () => {
    const { gm, player1 } = await start({ foundry, ...POOR, world: (w) => give(w, RANGER, wand("Wand", 7, "2")) });
    await wildShape(gm, RANGER);
    await makeCamp(player1, { terrain: "Mountain" });
    await night(player1).click("Rest anyway");
    await player1.answer("Yes");
    await player1.answer("Rest");
    expect(["Wand", "Second Wind", "Wayfinder's Charm"].map((item) => usesLeft(RANGER, item))).toEqual([2, 1, 1]);
  });

  it("a character dead of exhaustion cannot rest back to life", async () => {
    const { player1 } = await start({ foundry });
    await edit(RANGER, { "system.attributes.exhaustion": 6 });
    const result = await finish(api(player1).rest(player1.character, { way: "free" }));
    expect(result).toMatchObject({ outcome: "refused", reason: expect.stringContaining("The dead do not rest") });
    await finish(player1.character.shortRest({ dialog: false, autoHD: true }));
    expect([player1.character.system.attributes.exhaustion, hitPoints(RANGER)]).toEqual([6, WOUNDED]);
  });
});

describe("a changed maximum of hit points", () => {
  it.each([
    [5, "Keep it", HEALED + 5],
    [5, "It ends", HEALED],
    [-5, "Keep it", HEALED - 5],
  ])("of %i: “%s” heals to %i", async (tempmax, answer, healed) => {
    const { player1 } = await start();
    await edit(RANGER, { "system.attributes.hp.tempmax": tempmax });
    await chooseInCamp(player1, "Free long rest");
    await player1.answer(answer);
    expect([hitPoints(RANGER), player1.character.system.attributes.hp.effectiveMax]).toEqual([healed, healed]);
  });

  it("is the player's to decide when a GM approves, and waits if the question is closed", async () => {
    const { gm, player1 } = await start({ approval: "always" });
    await edit(RANGER, { "system.attributes.hp.tempmax": 5 });
    await chooseInCamp(player1, "Free long rest");
    await gm.card("Free long rest").click("Approve");
    expect([gm.dialogs, hitPoints(RANGER)]).toEqual([[], WOUNDED]);
    await player1.card("Free long rest").click("Take the long rest");
    await player1.dismiss();
    await player1.card("Free long rest").click("Take the long rest");
    await player1.answer("Keep it");
    expect(hitPoints(RANGER)).toBe(HEALED + 5);
  });
});

describe("after a short rest's dialog was closed on a hit die", () => {
  async function closedRest(earlierRests: number): Promise<Seat> {
    const table = await start();
    table.dice.fix(10, [4, 4]);
    for (let rests = 0; rests < earlierRests; rests++) await shortRest(table.player1);
    await table.player1.click("Short Rest");
    await table.player1.answer("Roll Hit Die");
    await table.player1.dismiss();
    await edit(RANGER, { "system.attributes.hp.value": 1 });
    return table.player1;
  }

  it("Auto Spend HD heals new damage, as the next rest", async () => {
    const player1 = await closedRest(0);
    await finish(player1.character.shortRest({ dialog: false, autoHD: true }));
    expect([hitPoints(RANGER), hitDice(RANGER), shortRests(RANGER)]).toEqual([1 + 6, 0, 2]);
    expect(usesLeft(RANGER, "Second Wind")).toBe(1);
  });

  it("Auto Spend HD at the limit says why it heals nothing, and finishes the rest", async () => {
    const player1 = await closedRest(1);
    await finish(player1.character.shortRest({ dialog: false, autoHD: true }));
    expect([hitPoints(RANGER), hitDice(RANGER), shortRests(RANGER)]).toEqual([1, 1, 2]);
    expect(player1.notifications).toEqual([expect.stringContaining("No short rests left")]);
  });

  it("being hurt and then healed lets no more dice past the limit", async () => {
    const player1 = await closedRest(1);
    await edit(RANGER, { "system.attributes.hp.value": 20 });
    await player1.click("Short Rest");
    await player1.answer("Roll Hit Die");
    expect([hitPoints(RANGER), hitDice(RANGER), shortRests(RANGER)]).toEqual([20, 1, 2]);
    expect(player1.notifications).toEqual([expect.stringContaining("No short rests left")]);
  });
});

it.each([
  [1, false],
  [2, true],
])("after %i short rests, whether “Short rest only” warns that it gives nothing: %s", async (rests, warns) => {
  const { player1 } = await start(DISTURBED);
  await edit(RANGER, { "flags.make-camp.shortRests": rests });
  await makeCamp(player1);
  expect(spoken(night(player1)).includes("No short rests are left")).toBe(warns);
});

it("a GM's rest from the sheet ends the player's night, and its card says so", async () => {
  const { gm, player1 } = await start(DISTURBED);
  await makeCamp(player1);
  await finish(gm.actor(RANGER).longRest({ dialog: false }));
  expect(night(player1).text).toContain("Ended by a rest from the sheet");
  expect(night(player1).text).not.toContain("Gave up");
});
