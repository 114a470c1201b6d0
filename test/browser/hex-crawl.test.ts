import { it } from "vitest";
import { withOverlandMap } from "../../sandbox/seed/overland.ts";
import { PARTY } from "../../sandbox/seed/world.ts";
import { WITH_HOME } from "../support/steps/rulesets.ts";
import { CAMP, NIGHT, NO, QUIET, rollFor } from "./support/steps.ts";
import { expectText, useVenue } from "./support/suite.ts";

const sitDown = useVenue();

const DAYS = [
  { hex: "2,4", leg: "24 miles out · Forest" },
  { hex: "3,6", leg: "18 miles out · Hills" },
  { hex: "6,8", leg: "18 miles to Highford · Hills" },
];

it("a GM plays three days of a hex crawl by dragging the token, in 3 clicks a day, and each begins at 06:00", async () => {
  const table = await sitDown({
    world: withOverlandMap,
    settings: { ...WITH_HOME, "make-camp.advanceClock": true },
  });
  const { gm } = table;
  await gm.frame.evaluate("game.time.set(8 * 3600)");
  await gm.click("Switch scene");
  await gm.page.getByRole("button", { name: `Open ${PARTY}` }).click();
  const sheet = gm.page.locator(".application.group");
  await gm.click("Camp", sheet);
  await sheet.getByRole("button", { name: "Close Window" }).dispatchEvent("click");

  for (const [day, { hex, leg }] of DAYS.entries()) {
    await gm.page.locator("#overland [data-token]").dragTo(gm.page.locator(`[data-hex="${hex}"]`));
    const offering = day === 0 ? gm.window(CAMP) : gm.card(NIGHT);
    await expectText(offering, leg);
    await table.fix({ d100: [NO] });
    await gm.click("Set out", offering);
    await expectText(gm.card("Travel"), leg);
    await table.fix(QUIET);
    await rollFor(gm, "Camp here");
    await expectText(gm.card(NIGHT), /Wren.*Brannoc Long rest/);
    await expectText(gm.page.locator(".sandbox-toolbar time"), `Day ${day + 2}, 06:00`);
  }
});
