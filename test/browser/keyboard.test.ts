import { expect, it } from "vitest";
import { expectFocusOn, press } from "./support/keyboard.ts";
import { CAMP, CUE, DANGER, NIGHT, NO, openCamp, QUIET, YES } from "./support/steps.ts";
import { expectOnSheet, expectText, useVenue } from "./support/suite.ts";

const sitDown = useVenue();

it("a whole night is played by keyboard alone, by the player and the GM", async () => {
  const table = await sitDown({ dice: { d20: [2, 15], d100: [NO, YES, YES], d24: [DANGER] } });
  const { gm, player1, page } = table;

  await press(table, player1.button("Camp"));
  await press(table, player1.field("Terrain"), "s");
  await expectText(player1.window(CAMP), "Long rest 87%");
  // The window has been redrawn, and the select must still have the focus.
  await page.keyboard.press("ArrowDown");
  await expectText(player1.window(CAMP), "Long rest 81%");
  await press(table, player1.button("Find a campsite"));

  await press(table, gm.field("Population"), "ArrowDown");
  await press(table, gm.button("Approve"), "Space");
  await press(table, player1.button("Roll Survival"));
  await press(table, player1.button("Normal"));
  await press(table, player1.button("Rest anyway"));
  await expectText(player1.card(NIGHT), /Settled.*Woken in the night/);

  await press(table, player1.card(NIGHT).locator("a.content-link"));
  await expectText(player1.page, "In Foundry, this opens a sheet.");
  await press(table, player1.button("Go back to sleep"));
  await expectOnSheet(player1, "Hit Points", "28 / 28");
});

it("the focus goes back to Camp's button after a short rest, and after a window is closed", async () => {
  const table = await sitDown({ chat: "closed", gm: false, dice: QUIET });
  const { player1 } = table;
  const camp = player1.button("Camp", player1.sheet);
  await press(table, camp);
  await press(table, player1.field("With the party"), "Space");
  await press(table, player1.button("Short rest", player1.window(CAMP)));
  await press(table, player1.button("Rest"));
  await expectText(player1.sheet, "1/2");
  await expectFocusOn(table, camp);

  await press(table, camp);
  await press(table, player1.button("Find a campsite"));
  await press(table, player1.button("Normal"));
  await expectText(player1.window(CUE), "Long rest");
  await press(table, player1.button("Close Window", player1.window(CUE)));
  await expectFocusOn(table, camp);
});

it.each(["open", "closed"] as const)("with the chat %s, the focus goes to a card's next button", async (chat) => {
  const table = await sitDown({ chat, gm: false, dice: { d20: [1], d100: [NO, YES], d24: [DANGER] } });
  const { player1, page } = table;
  await press(table, player1.button("Camp"));
  await player1.fill("Terrain", "swamp");
  await press(table, player1.button("Find a campsite"));
  await press(table, player1.button("Normal"));
  await expect.poll(() => player1.page.locator(".mc-card button:focus").count()).toBe(1);
  await press(table, player1.button("Rest anyway"));
  await expectFocusOn(table, player1.button("Roll initiative"));
  await page.keyboard.press("Enter");
  await expectText(player1.page, "Initiative: ");
  await expect.poll(() => player1.page.locator(".mc-counter input:focus").count(), { timeout: 5000 }).toBe(1);
});

it("Enter in a settlement's name acts once, whether it names or renames", async () => {
  const table = await sitDown({ gm: false, dice: { d100: [NO, YES] } });
  const { player1, page } = table;
  await press(table, player1.button("Camp"));
  await press(table, player1.button("Travel", player1.window(CAMP)));
  await press(table, player1.button("Set out"));
  await expectFocusOn(table, player1.field("What is it called?"));
  await page.keyboard.type("Graywater\n");
  await expectText(player1.card("Travel"), "Arrived at Graywater");

  await player1.click("Travel", await openCamp(player1));
  await player1.window("Travel: {name}").locator('[data-key="rename"] > summary').click();
  await player1.fill("New name", "Greywater");
  await page.keyboard.type("\n\n");
  const renamings = player1.page.locator(".chat-log > li:visible", { hasText: "is now Greywater" });
  await renamings.first().waitFor();
  await table.settle();
  expect(await renamings.count()).toBe(1);
});
