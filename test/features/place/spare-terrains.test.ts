import { expect, it } from "vitest";
import { DISTURBED, makeCamp, nextDraw, night, openHouseRules, start } from "../../support/steps/index.ts";

it.each([
  ["Jungle", "jungle", 12, "Add Open water"],
  ["Open water", "openWater", 14, "Add Jungle"],
])("a GM adds %s in one click, with tables of its own", async (name, terrain, dc, other) => {
  const { gm, player1 } = await start(DISTURBED);
  const editor = await openHouseRules(gm);
  await editor.click("Terrains");
  await editor.click(`Add ${name}`);
  expect(editor.buttons.filter((label) => label.startsWith("Add "))).toEqual([other, "Add a terrain"]);
  await editor.click("Save");

  const { text } = nextDraw("wakes", "odd", terrain);
  await makeCamp(player1, { terrain });
  expect(night(player1).text).toContain(`against DC ${dc}: ${name}`);
  expect(night(player1).text).toContain(text);
});
