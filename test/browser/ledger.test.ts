import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { backlogWorld } from "./support/backlog.ts";
import { openCamp } from "./support/steps.ts";
import { useVenue } from "./support/suite.ts";

const sitDown = useVenue();

function rowsIn(ledger: Locator): Promise<number> {
  return ledger.locator('th[scope="row"]').count();
}

it("a GM works through the backlog of 60 characters, by mouse and by keyboard, while a player plays on", async () => {
  const backlog = await backlogWorld();
  const { gm, player2, page } = await sitDown({ world: (world: WorldData) => void Object.assign(world, backlog) });
  await (await gm.frame.frameElement()).scrollIntoViewIfNeeded();
  await gm.page
    .getByText(/^\d entries in the camp ledger need you/)
    .getByRole("button")
    .click();
  const ledger = gm.window("Camp ledger");
  await ledger.getByText("A danger, but no fight").first().waitFor();
  expect((await ledger.boundingBox())?.height).toBeLessThanOrEqual(640);

  const unusual = ledger.locator("[data-only]");
  const before = await unusual.count();
  await unusual.first().locator("summary").first().click();
  await gm.click("Mark as reviewed", unusual.first());
  await expect.poll(() => unusual.count()).toBe(before - 1);

  await gm.field("Search", ledger).focus();
  await page.keyboard.type("drowned ");
  await player2.click("Free long rest", await openCamp(player2));
  await ledger.getByRole("tab", { name: "Characters" }).press("Space");
  await gm.field("Search", ledger).press("End");
  await page.keyboard.type("bell");
  await expect.poll(() => rowsIn(ledger)).toBe(8);
  await ledger.getByLabel("Select everyone").press("Space");
  await gm.button("End quest", ledger).press("Enter");
  await ledger.getByText("No character matches.").waitFor();

  await gm.field("Search", ledger).fill("");
  await ledger.getByRole("tab", { name: "Needs you" }).press("Enter");
  await gm.button("Approve", ledger).press("Enter");
  await gm.button("Mark all as reviewed", ledger).press("Space");
  await ledger.getByText("Nothing needs you.").waitFor();
});
