import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import type { Seat } from "./support/seat.ts";
import { CAMP, openCamp, openLedger } from "./support/steps.ts";
import { expectText, useVenue } from "./support/suite.ts";

const sitDown = useVenue();

/** Another user's request, made without the page's one mouse and keyboard. */
async function askMeanwhile(player: Seat): Promise<void> {
  await player.frame.evaluate('void game.modules.get("make-camp").api.rest(game.user.character, { way: "free" })');
}

async function middleOf(element: Locator): Promise<[x: number, y: number]> {
  await element.scrollIntoViewIfNeeded();
  const box = await element.boundingBox();
  if (!box) throw new Error(`${String(element)} is not on the screen.`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

it("typing goes on at the caret while someone else acts", async () => {
  const { gm, player1, page } = await sitDown();
  const ledger = await openLedger(gm);
  await gm.field("Quest name", ledger).click();
  await page.keyboard.type("The Crown");
  for (let left = "Crown".length; left > 0; left--) await page.keyboard.press("ArrowLeft");
  await askMeanwhile(player1);
  await ledger.getByRole("tab", { name: "Needs you 1" }).waitFor();
  await page.keyboard.type("Sunken ");
  expect(await gm.field("Quest name", ledger).inputValue()).toBe("The Sunken Crown");
});

it("a typed count and the click that leaves it both take effect", async () => {
  const { gm, player1, page } = await sitDown();
  const ledger = await openLedger(gm);
  await ledger.getByLabel("Wren: Short rests taken").fill("2");
  await Promise.all([page.waitForEvent("download"), gm.button("Export history", ledger).click({ delay: 200 })]);
  await expectText(await openCamp(player1), "0 short rests left");
});

it("a request that arrives in mid-click does not move the button from under the pointer", async () => {
  const { gm, player1, page } = await sitDown();
  const ledger = await openLedger(gm);
  await page.mouse.move(...(await middleOf(gm.button("Export history", ledger))));
  await page.mouse.down();
  await askMeanwhile(player1);
  await gm.card("Approve").waitFor();
  await Promise.all([page.waitForEvent("download"), page.mouse.up()]);
  await ledger.getByRole("tab", { name: "Needs you 1" }).waitFor();
});

it("a card that changes while it is off the page is drawn when it is put back", async () => {
  const table = await sitDown();
  const { gm, player1 } = table;
  await askMeanwhile(player1);
  await player1.card("Withdraw").waitFor();
  const card = await player1.frame.locator("#chat .mc-card").elementHandle();
  const host = await card.evaluateHandle((element) => element.parentElement!);
  await host.evaluate((element) => element.remove());
  await gm.click("Deny");
  await gm.frame.locator("#chat .mc-status", { hasText: "Denied" }).waitFor();
  await table.settle();
  expect(await host.textContent()).toContain("Withdraw");
  await host.evaluate((element) => document.querySelector(".chat-log")?.append(element));
  await expect.poll(() => host.textContent(), { timeout: 10_000 }).toContain("Denied");
});

it.each([150, 250])("two clicks on Start quest, %i ms apart, start one quest", async (gap) => {
  const table = await sitDown({ gm: false });
  const { player1, page } = table;
  const camp = await openCamp(player1);
  const spot = await middleOf(player1.button("Start quest", camp));
  await page.mouse.click(...spot);
  await page.waitForTimeout(gap);
  await page.mouse.click(...spot);
  await player1.button("End quest", camp).click({ trial: true });
  await table.settle();
  await expectText(player1.window(CAMP), "Unnamed quest");
});
