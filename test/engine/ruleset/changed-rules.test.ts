import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import {
  askToCamp,
  group,
  isRested,
  makeCamp,
  night,
  openHouseRules,
  QUIET,
  rollFor,
  start,
} from "../../support/steps/index.ts";
import type { View } from "../../support/view.ts";

const swamp = (editor: View) => group(editor, "Swamp");

describe("a night in progress", () => {
  it("keeps the numbers that it began with", async () => {
    const { gm, player1 } = await start({ d20: [10, 4], d100: [1, 90] });
    await makeCamp(player1);
    const editor = await openHouseRules(gm);
    await editor.click("Terrains");
    await group(editor, "Forest").fill("DC", 30);
    await editor.click("Advanced");
    await editor.fill("Added to a bivouac's DC", 10);
    await editor.click("Save");
    await night(player1).click("Build a bivouac");
    await player1.answer("Normal");
    expect(night(player1).text).toMatch(/The bivouac holds.*against DC 9/);
    expect(isRested(RANGER)).toBe(true);
  });

  it("is finished although its terrain is removed", async () => {
    const { gm, player1 } = await start({ d20: [1], d100: [90, 1, 1] });
    await makeCamp(player1, { terrain: "Swamp" });
    const editor = await openHouseRules(gm);
    await editor.click("Terrains");
    await swamp(editor).click("Remove");
    await editor.click("Save");
    await night(player1).click("Rest anyway");
    await night(player1).click("Go back to sleep");
    expect(isRested(RANGER)).toBe(true);
  });

  it("can be approved in another terrain when its own is removed before the first die", async () => {
    const { gm, player1 } = await start({ ...QUIET, approval: "default" });
    await askToCamp(player1, { terrain: "Swamp" });
    const editor = await openHouseRules(gm);
    await editor.click("Terrains");
    await swamp(editor).click("Remove");
    await editor.click("Save");
    await night(gm).fill("Terrain", "Hills");
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expect(isRested(RANGER)).toBe(true);
  });
});
