import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { CAMP, DANGER, NIGHT, NO, YES } from "./support/steps.ts";
import { expectOnSheet, expectText, useVenue } from "./support/suite.ts";
import type { Table } from "./support/table.ts";

const MOST_TABS = 80;
const sitDown = useVenue();

it("a whole night is played by keyboard alone, by the player and the GM", async () => {
  const table = await sitDown({ dice: { d20: [2, 15], d100: [NO, YES, YES], d12: [DANGER] } });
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

  // The focus stays in the redrawn card, so the next stop is the creature.
  await table.settle();
  await page.keyboard.press("Tab");
  expect(await hasFocus(player1.card(NIGHT).getByRole("link"))).toBe(true);
  await page.keyboard.press("Enter");
  await expectText(player1.page, "In Foundry, this opens a sheet.");
  await press(table, player1.button("Carry on"));
  await expectOnSheet(player1, "Hit Points", "28 / 28");
});

/** Tabs to a control, sees that the focus shows there, and presses a key. */
async function press(table: Table, control: Locator, key = "Enter"): Promise<void> {
  const { keyboard } = table.page;
  await control.waitFor();
  await table.settle();
  for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus(control)); tabs++) await keyboard.press("Tab");
  expect(await hasFocus(control), `Tab reaches ${String(control)}`).toBe(true);
  expect(await control.evaluate((element) => getComputedStyle(element).outlineStyle)).not.toBe("none");
  await keyboard.press(key);
}

function hasFocus(control: Locator): Promise<boolean> {
  return control.evaluate((element) => element.matches(":focus"));
}
