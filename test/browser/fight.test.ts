import { expect, it } from "vitest";
import { askToCamp, DANGER, NIGHT, NO, YES } from "./support/steps.ts";
import { expectOnSheet, expectText, useVenue } from "./support/suite.ts";

const sitDown = useVenue();
const settings = { "make-camp.approval": "never" };

it("a GM starts a party's fight with a double click, and the card says how it ended", async () => {
  const table = await sitDown({ settings, dice: { d20: [15, 20], d100: [NO, YES], d24: [DANGER] } });
  const { gm, player1 } = table;
  await askToCamp(player1, { party: true });
  await player1.click("Normal");
  await gm.button("Start the fight").dblclick();
  await expectText(player1.card(NIGHT), "The fight is on");
  await table.settle();
  expect(await gm.frame.evaluate("game.combats.size")).toBe(1);

  await gm.frame.evaluate("void game.combats.active.endCombat()");
  await gm.click("Yes");
  await expectText(player1.card(NIGHT), "The fight was avoided");
  await player1.click("Go back to sleep");
  await expectOnSheet(player1, "Hit Points", "28 / 28");
});

it("a lone player counts a foe down by keyboard, and finds the tracker again after a reload", async () => {
  const table = await sitDown({ gm: false, dice: { d20: [15], d100: [NO, YES], d24: [DANGER] } });
  const { player1 } = table;
  await askToCamp(player1);
  await player1.click("Normal");
  await player1.click("Roll initiative");
  const box = player1.card(NIGHT).getByRole("textbox").first();
  const left = async () => Number(await player1.card(NIGHT).locator(".mc-counter b").first().innerText());
  const full = await left();

  await box.click();
  await table.page.keyboard.type("-1\n1\n");
  await expect.poll(left).toBe(full - 2);
  await box.click();
  await table.page.keyboard.type("-3\n");
  await expect.poll(left).toBe(full - 5);
  await player1.reload();
  await expect.poll(left).toBe(full - 5);
  await expectText(player1.card(NIGHT), /AC \d+.*Initiative: .*Wren/);
});
