import { expect, it } from "vitest";
import { hasFocus, press } from "./support/keyboard.ts";
import { CAMP, DANGER, NIGHT, NO, YES } from "./support/steps.ts";
import { expectOnSheet, expectText, useVenue } from "./support/suite.ts";

const sitDown = useVenue();

it("a whole night is played by keyboard alone, by the player and the GM", async () => {
  const table = await sitDown({ dice: { d20: [2, 15], d100: [NO, YES, YES], d24: [DANGER] } });
  const { gm, player1, page } = table;

  await press(table, player1.button("Camp"));
  await press(table, player1.field("Terrain"), "s");
  await expectText(player1.window(CAMP), "against DC 10");
  // The window has been redrawn, and the select must still have the focus.
  await page.keyboard.press("ArrowDown");
  await expectText(player1.window(CAMP), "against DC 12");
  await press(table, player1.button("Find a campsite"));

  await press(table, gm.field("Population"), "ArrowDown");
  await press(table, gm.button("Approve"), "Space");
  await press(table, player1.button("Roll Survival"));
  await press(table, player1.button("Normal"));
  await press(table, player1.button("Rest anyway"));
  await expectText(player1.card(NIGHT), /Settled.*Woken in the night/);

  // The focus stays in the redrawn card, so the next stop is its first line's working.
  await table.settle();
  await page.keyboard.press("Tab");
  await expect.poll(() => hasFocus(player1.card(NIGHT).locator("summary").first())).toBe(true);
  await press(table, player1.card(NIGHT).locator("a.content-link"));
  await expectText(player1.page, "In Foundry, this opens a sheet.");
  await press(table, player1.button("Go back to sleep"));
  await expectOnSheet(player1, "Hit Points", "28 / 28");
});
