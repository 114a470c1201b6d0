import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { askToCamp, importRules, NIGHT, openHouseRules, QUIET, rollFor } from "./support/steps.ts";
import { expectOnSheet, expectText, useVenue } from "./support/suite.ts";
import type { Table } from "./support/table.ts";

const sitDown = useVenue();

it("a terrain made in the editor is camped in, exported, and imported into a new world", async () => {
  const first = await sitDown({ dice: QUIET });
  const editor = await openHouseRules(first.gm);
  await first.gm.click("Terrains", editor);
  await first.gm.click("Add a terrain");
  await first.gm.fill("Name", "Salt Flats", editor);
  await first.gm.fill("DC", 17, editor);
  await first.gm.fill("Rain or snow", "no way", editor);
  await expectText(editor.getByRole("row", { name: "Salt Flats" }), "35%");
  await first.gm.click("Save");
  await campOnTheFlats(first);
  const file = await exportRules(first);

  const second = await sitDown({ foundry: 13, dice: QUIET });
  await importRules(second.gm, await openHouseRules(second.gm), file);
  await second.gm.window("House rules", "Salt Flats").waitFor();
  await second.gm.click("Save");
  await campOnTheFlats(second);
  expect(String(await exportRules(second))).toBe(String(file));
});

async function campOnTheFlats({ gm, player1 }: Table): Promise<void> {
  await askToCamp(player1, { terrain: "Salt Flats" });
  await gm.click("Approve");
  await rollFor(player1, "Roll Survival");
  await expectOnSheet(player1, "Hit Points", "28 / 28");
  // The working of each roll is folded away.
  expect(await player1.card(NIGHT).textContent()).toMatch(/against DC 17: Salt Flats.*against 15, no way/is);
}

async function exportRules({ gm, page }: Table): Promise<Buffer> {
  const editor = await openHouseRules(gm);
  const [download] = await Promise.all([page.waitForEvent("download"), gm.click("Export", editor)]);
  return readFile(await download.path());
}
