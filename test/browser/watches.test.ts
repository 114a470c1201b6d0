import { expect, it } from "vitest";
import { houseRules } from "../support/steps/rulesets.ts";
import { press } from "./support/keyboard.ts";
import { askToCamp, CAMP, DISTURBED, NIGHT, openCamp } from "./support/steps.ts";
import { expectOnSheet, expectText, useVenue } from "./support/suite.ts";

const sitDown = useVenue();

it("a player sets the watches by keyboard, and the GM runs the night and sees the danger first", async () => {
  const table = await sitDown({ dice: { ...DISTURBED, d20: [12, 20], d4: [1] } });
  const { gm, player1, player2 } = table;
  await gm.page.getByRole("button", { name: "Open The Wayfarers" }).click();
  await gm.click("Camp", gm.page.locator(".application.group"));

  const camp = await openCamp(player2);
  await player2.fill("With the party", true, camp);
  await press(table, camp.locator("[data-panel=watches] > summary"));
  const firstWatch = camp.getByRole("combobox", { name: "Watch 1" });
  await press(table, firstWatch, "b");
  await expectText(gm.window(CAMP), "Brannoc · Wren · Nobody · Nobody");
  expect(await firstWatch.evaluate((select) => select.matches(":focus"))).toBe(true);

  await gm.fill("Terrain", "swamp", gm.window(CAMP));
  await gm.click("Find a campsite");
  await gm.click("Normal");
  await expectText(player1.card(NIGHT), /Something stirs.*Waiting for a GM/);
  await gm.click("Choose another");
  await gm.fill("Creature", "Wolf");
  await gm.fill("How many", 3);
  await player2.say("!heydm is that a wolf? likely");
  await player1.reload();
  await expectText(player1.card(NIGHT), "Something stirs");
  expect(await player1.card(NIGHT).innerHTML()).not.toMatch(/Wolf|Danger/);

  await gm.click("Reveal");
  await expectText(player1.card(NIGHT), /3 × Wolf.*Watch 1: Brannoc is awake. The camp is surprised/);
  await player1.click("Go back to sleep");
  await expectOnSheet(player1, "Hit Points", "28 / 28");
});

it("a lone player with no GM keeps watch, rolls in private and gets a short rest at best", async () => {
  const settings = houseRules({ watches: "always", bestOutdoors: "short" });
  // The choice among the fair fights can be a d4 too.
  const { player1, player2 } = await sitDown({ gm: false, settings, dice: { ...DISTURBED, d20: [9, 1], d4: [4, 4] } });
  await player1.fill("Who sees my rolls", "gm");
  await askToCamp(player1);
  await player1.click("Normal");
  await expectText(player1.card(NIGHT), /a short rest at best.*Watch 4: nobody is awake. The camp is not surprised/);
  await expectText(player2.card(NIGHT), "Something stirs");
  await player2.say("!heydm is it far? likely");

  await player1.click("Reveal");
  await expectText(player2.card(NIGHT), /Danger.*Watch 4/);
  await player1.click("Go back to sleep");
  await player1.click("Rest");
  await player2.card(NIGHT, "Short rest").waitFor();
  await expectOnSheet(player1, "Hit Points", "9 / 28");
});
