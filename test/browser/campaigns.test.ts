import { expect, it } from "vitest";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { houseRules, withForest } from "../support/steps/rulesets.ts";
import type { Seat } from "./support/seat.ts";
import { closeWindow, openCamp, openHouseRules, openLedger } from "./support/steps.ts";
import { expectOnSheet, expectText, useVenue } from "./support/suite.ts";

const sitDown = useVenue();
const SAFE = "A rest somewhere safe";

async function chooseStartingPoint(gm: Seat, label: string): Promise<void> {
  await (await gm.frame.frameElement()).scrollIntoViewIfNeeded();
  await gm.click("Choose a starting point");
  await gm.click(label, gm.window("House rules"));
  await gm.click("Save");
}

async function restFromSheet(seat: Seat, button: string): Promise<void> {
  await seat.click(button, seat.sheet);
  await seat.click("Rest");
}

async function wound(seat: Seat): Promise<void> {
  await seat.frame.evaluate('void game.user.character.update({ "system.attributes.hp.value": 3 })');
  await expectOnSheet(seat, "Hit Points", "3");
}

it("a week in a city, under Short-rest limit only", async () => {
  const { gm, player1, player2 } = await sitDown({ newWorld: true });
  // Player 2 has Camp open while the rules change.
  const camp = await openCamp(player2);
  await chooseStartingPoint(gm, "Short-rest limit only");
  await expect.poll(() => camp.getByRole("button").allInnerTexts()).not.toContain("Find a campsite");

  for (let day = 0; day < 7; day++) {
    await wound(player1);
    for (let rests = 0; rests < day % 3; rests++) await restFromSheet(player1, "Short Rest");
    await expectText(player1.sheet.locator(".make-camp-glance"), `${2 - (day % 3)}/2`);
    if (day === 2) {
      await player1.click("Short Rest", player1.sheet);
      await expectText(player1.page.locator("#notifications"), "No short rests left");
      await restFromSheet(player2, "Short Rest");
    }
    await restFromSheet(player1, "Long Rest");
    await expectOnSheet(player1, "Hit Points", "28 / 28");
  }
  await expectText(camp, "1 short rest left");
  const ledger = await openLedger(gm);
  await expectText(ledger, /^(?!.*(quest|settlement)).*Short rests taken/i);
  await gm.click("History", ledger);
  await expect.poll(() => ledger.getByText("Wren · Long rest").count()).toBe(7);
});

it("a dungeon under Safe havens, with a barred room and a temple", async () => {
  const temple = {
    _id: idOf("temple"),
    shapes: [{ x: 0, y: 0, width: 300, height: 300 }],
    behaviors: [{ _id: idOf("safe"), type: "make-camp.place", system: { safe: true } }],
  };
  const world = ({ Scene }: WorldData) => {
    Object.assign(Scene[0] ?? {}, { regions: [temple], flags: { "make-camp": { terrain: "subterranean" } } });
  };
  const { gm, player1, player2 } = await sitDown({ newWorld: true, world });
  await chooseStartingPoint(gm, "Safe havens");

  // Player 2 clicks the same rest while Player 1's waits.
  const [first, second] = [await openCamp(player1), await openCamp(player2)];
  await player1.fill("With the party", true, first);
  await player2.fill("With the party", true, second);
  await player1.fill("Where?", "The guardroom, with the door barred", first);
  await player1.click("Rest somewhere safe", first);
  await player2.click("Rest somewhere safe", second);
  await expectText(gm.card(SAFE), "The guardroom, with the door barred");
  await gm.click("Let them rest here");
  await expectOnSheet(player1, "Hit Points", "28 / 28");
  await expectOnSheet(player2, "Hit Points", "24 / 24");
  expect(await gm.page.locator(".chat-log > li:visible", { hasText: SAFE }).count()).toBe(1);

  // The temple is marked, so it comes first, and needs no GM.
  await wound(player1);
  await wound(player2);
  await gm.leave();
  const camp = await openCamp(player1);
  await player1.frame.evaluate("void game.scenes.current.tokens.contents[0].update({ x: 0, y: 0 })");
  await expectText(camp, /This place is safe.*Find a campsite/);
  await player1.click("Rest somewhere safe", camp);
  await expectOnSheet(player1, "Hit Points", "28 / 28");
  await expectOnSheet(player2, "Hit Points", "24 / 24");
});

it("Enter in the forecast saves nothing, and the arrow keys make one correction", async () => {
  const { gm, page } = await sitDown({ settings: houseRules(withForest({ name: "Mirkwood" })) });
  const editor = await openHouseRules(gm);
  await gm.click("Reset to the defaults");
  await gm.fill("Survival bonus", 2);
  await page.keyboard.press("Enter");
  await expectText(editor.getByRole("row", { name: "Swamp" }), "55%");
  expect(await gm.frame.evaluate('game.settings.get("make-camp", "ruleset")')).toContain("Mirkwood");
  await closeWindow(gm, editor);
  await gm.click("Yes");

  const ledger = await openLedger(gm);
  await ledger.getByLabel("Wren: Short rests taken").focus();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown", "Tab"]) await page.keyboard.press(key);
  await gm.click("History", ledger);
  await expectText(ledger, "Short rests: 2");
  expect(await ledger.getByText("Wren · Correction").count()).toBe(1);
});
