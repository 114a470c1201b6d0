import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { afterAll, describe, expect, it } from "vitest";
import { CHECKOUT, serveInstalled } from "./support/installed.ts";
import { press } from "./support/keyboard.ts";
import { CUE, NIGHT, QUIET } from "./support/steps.ts";
import { expectOnSheet, expectText, type SitDown, useVenue } from "./support/suite.ts";

const INSTALL_TIMEOUT_MS = 20 * 60_000;
const scratch = mkdtempSync(join(tmpdir(), "make-camp-installed-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe("the zip, unpacked outside the checkout", () => {
  playsNights(useVenue(() => serveInstalled(unzip())));
});

// It builds the last commit with a fresh copy of every dependency, so it is slow and needs the registry.
describe.runIf(process.env.GIT_INSTALL)("npm install from a git URL", () => {
  playsNights(useVenue(async () => serveInstalled(await installFromGit()), INSTALL_TIMEOUT_MS));
});

function playsNights(sitDown: SitDown): void {
  describe.each([13, 14] as const)("as Foundry %i", (foundry) => {
    it("plays an approved night to a healed character in 5 clicks", async () => {
      const { gm, player1, player2 } = await sitDown({ foundry, dice: QUIET });
      await player1.click("Camp");
      await player1.click("Find a campsite");
      await expectText(player2.card(NIGHT), "Waiting for a GM");
      await gm.click("Approve");
      await player1.click("Roll Survival");
      await expectOnSheet(player1, "Hit Points", "9 / 28");
      await player1.click("Normal");
      await expectOnSheet(player1, "Hit Points", "28 / 28");
      await expectText(player2.card(NIGHT), /Approved by Gamemaster.*A good place to camp.*Long rest/);
    });

    it("plays it with the chat closed, by keyboard alone", async () => {
      const table = await sitDown({ foundry, chat: "closed", dice: QUIET });
      const { gm, player1 } = table;
      await press(table, player1.button("Camp"));
      await press(table, player1.button("Find a campsite"), "Space");
      await press(table, gm.button("Approve", gm.window(CUE)), "Space");
      await press(table, player1.button("Roll Survival", player1.window(CUE)), "Space");
      await press(table, player1.button("Normal"));
      await expectOnSheet(player1, "Hit Points", "28 / 28");
      await expectText(player1.window(CUE), /Approved by Gamemaster.*A good place to camp.*Long rest/);
      expect(await gm.frame.locator(".paused").count()).toBe(0);
    });

    it("plays it in 3 clicks with no GM online", async () => {
      const { player1 } = await sitDown({ foundry, gm: false, dice: QUIET });
      for (const label of ["Camp", "Find a campsite", "Normal"]) await player1.click(label);
      await expectOnSheet(player1, "Hit Points", "28 / 28");
      await expectText(player1.card(NIGHT), "Long rest");
    });
  });

  it("draws from the compendium that came with it", async () => {
    const { player1 } = await sitDown({ gm: false, dice: { d24: [1] } });
    await player1.say("!camp forest");
    await expectText(player1.card("What wakes you"), "Acorn barrage");
  });
}

function unzip(): string {
  const folder = join(scratch, "make-camp");
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(CHECKOUT, "release/make-camp.zip"))))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

async function installFromGit(): Promise<string> {
  writeFileSync(join(scratch, "package.json"), "{}");
  const url = `git+${pathToFileURL(join(CHECKOUT, ".git")).href}`;
  await promisify(execFile)("npm", ["install", url], { cwd: scratch, shell: process.platform === "win32" });
  return join(scratch, "node_modules/make-camp");
}
