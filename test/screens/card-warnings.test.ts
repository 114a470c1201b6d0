import { describe, expect, it } from "vitest";
import {
  askToCamp,
  FAIL,
  IN_THE_SWAMP,
  makeCamp,
  night,
  NO,
  rollMode,
  start,
  travel,
  WITH_HOME,
  YES,
} from "../support/steps/index.ts";

describe("a card says", () => {
  it.each([
    [10, false],
    [11, true],
  ])("whether travelling on from %i miles may close the inn", async (miles, warned) => {
    const table = await start({ settings: WITH_HOME, d20: [FAIL] });
    await travel(table.player1, "Away", miles);
    table.dice.fix(100, [NO]);
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(night(table.player1).text.includes("too far from Saltmarsh")).toBe(warned);
  });

  it("that resting anyway in the rain takes a bivouac", async () => {
    const { player1 } = await start({ d20: [FAIL], d100: [YES] });
    await makeCamp(player1, IN_THE_SWAMP);
    expect(night(player1).text).toContain("Rest anyway, in a bivouac");
  });

  it("how long a player has to wait, or that a denial makes them wait for a GM", async () => {
    const { gm, player1 } = await start({ approval: "default" });
    await askToCamp(player1, IN_THE_SWAMP);
    expect(night(player1).text).toContain("you can go ahead after 10 minutes");
    await night(gm).click("Deny");
    await askToCamp(player1, IN_THE_SWAMP);
    expect(night(player1).text).toContain("has to wait for a GM");
  });

  it("what a player's leg rolled, although the GM who approved it rolls blind", async () => {
    const table = await start({ approval: "default", settings: WITH_HOME });
    await travel(table.player1, "Away", 5);
    await table.gm.fill("Who sees my rolls", rollMode("blind"));
    await travel(table.player1, "Arrive at Saltmarsh", undefined, [77]);
    await table.gm.card().click("Approve");
    expect(table.player1.card().text).toContain("d100 77 against 25");
  });
});
