// The states of a GM's windows.
import type { Locator } from "playwright-core";
import { houseRules, rulesFile } from "../../support/steps/rulesets.ts";
import type { Seat } from "./seat.ts";
import * as steps from "./steps.ts";
import { askToCamp, CAMP, closeWindow, openCamp, QUIET } from "./steps.ts";
import type { Tour } from "./states.ts";

export const GM_TOURS: Tour[] = [
  {
    name: "requests and the ledger",
    options: { dice: QUIET, settings: houseRules({ homeSettlement: "Saltmarsh", patienceMinutes: 0 }) },
    async play({ gm, player1, player2 }, { show, named }) {
      await askToCamp(player1);
      await show("go-ahead", player1.card("Go ahead without a GM"));
      await player1.click("Go ahead without a GM");
      await player1.click("Normal");
      await show("unreviewed", gm.card("Mark as reviewed"));
      await player2.click("Free long rest", await openCamp(player2));
      await gm.click("Deny");
      await show("denied", player2.card("Denied by {gm}"));
      await player2.click("Free long rest", await openCamp(player2));
      await player2.click("Withdraw");
      await show("withdrawn", player2.card("Withdrawn"));
      await player2.click("Stay at the inn", await openCamp(player2));
      await player1.fill("Quest name", named("The Drowned Bell"), await openCamp(player1));
      await player1.click("Start quest");
      const ledger = await steps.openLedger(gm);
      await show("ledger", gm.window("Camp ledger", "Approve"));
      await gm.click("Approve", ledger);
      await ledger.getByRole("button", { name: "Wren", expanded: false }).click();
      await show("ledger-quiet", gm.window("Camp ledger", "Nothing unusual"));
      await gm.click("Mark all as reviewed", ledger);
      await show("ledger-empty", gm.window("Camp ledger", "Nothing needs you. All is quiet."));
      await ledger.getByRole("tab").nth(2).click();
      await show("ledger-everyone", ledger);
      await ledger.getByRole("tab").nth(1).click();
      await ledger.getByRole("button", { name: "Wren" }).click();
      await ledger.getByRole("table").locator("summary").first().waitFor();
      await steps.unfoldAll(ledger.getByRole("table"));
      await show("ledger-history", gm.window("Camp ledger", "Undo"));
    },
  },
  {
    name: "a rest somewhere safe",
    options: {},
    async play({ gm, player1, player2 }, { show, named }) {
      await player1.fill("Where?", named("The ferryman's loft"), await openCamp(player1));
      await player1.click("Rest somewhere safe");
      await show("safe-waiting", gm.card("Let them rest here"));
      await gm.fill("Days of rest", 3);
      await gm.click("Let them rest here");
      await show("safe-over", gm.card("Advance the clock to {time}, day {day}"));
      await gm.click("Configure the scene");
      await gm.fill("Safe place", true);
      await gm.click("Save Changes");
      await show("camp-safe", await openCamp(player2));
    },
  },
  {
    name: "the GM's windows",
    options: {
      world({ Actor: [, brannoc] }) {
        Object.assign(brannoc?.flags ?? {}, { "make-camp": { shortRests: "many" } });
      },
    },
    async play({ gm }, { show }) {
      const editor = await steps.openHouseRules(gm);
      await show("house-rules", editor);
      await gm.click("Short-rest limit only", editor);
      await show("house-rules-short-rests", editor);
      await gm.click("Wilderness campaign", editor);
      for (const tab of ["Advanced", "Terrains"]) {
        await gm.click(tab, editor);
        await show(`house-rules-${tab.toLowerCase()}`, editor);
      }
      await steps.importRules(gm, editor, Buffer.from(rulesFile({ shortRest: 3 })));
      await show("house-rules-refused-file", gm.window("House rules", "That file was not imported."));
      await gm.click("Add a terrain");
      await show("house-rules-unfinished", gm.window("House rules", "These rules cannot be saved yet."));
      await closeWindow(gm, editor);
      await gm.click("Yes");
      await show("ledger-damaged-record", await steps.openLedger(gm));
      await closeWindow(gm, gm.window("Camp ledger"));
      const check = await steps.openSelfCheck(gm);
      await gm.click("Run the check", check);
      await gm.button("Copy the report", check).click({ trial: true });
      await show("self-check", check);
      await closeWindow(gm, check);
      await show("camp-gm", await openCampOf(gm, "Wren"));
      await closeWindow(gm, gm.window(CAMP));
      await openCampOf(gm, "Brannoc");
      await show("camp-damaged-record", gm.window(CAMP, "Reset record"));
      await gm.click("Configure the scene");
      await show("scene", gm.window("Scene: {name}", "Make Camp"));
    },
  },
];

async function openCampOf(gm: Seat, name: string): Promise<Locator> {
  await gm.page.getByRole("button", { name: `Open ${name}` }).click();
  await gm.click("Camp", gm.page.locator(".application.character", { hasText: name }));
  return gm.window(CAMP);
}
