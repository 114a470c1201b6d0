// What people at the table do again and again.
import type { Locator } from "playwright-core";
import type { Seat } from "./seat.ts";

/** Faces of the d100 that settle any question but one at "impossible+". */
export const YES = 1;
export const NO = 100;

/** A face of a built-in table's d24 that gives a dangerous result. */
export const DANGER = 17;

// For Wren, at +5 in the swamp: the search, then the weather and the interruption.
export const QUIET = { d20: [15], d100: [NO, NO] };
export const DISTURBED = { d20: [9], d100: [74, 12], d24: [DANGER] };

export const NIGHT = "A night outdoors";
export const CUE = "Make Camp";
export const CAMP = "Camp: {name}";

/** A member of a new group starts with it. Most tests are of a lone character, so this unticks it until the group has played. */
export async function openCamp(seat: Seat): Promise<Locator> {
  await seat.click("Camp", seat.sheet);
  const camp = seat.window(CAMP);
  await camp.waitFor();
  const hasPlayed = await seat.frame.evaluate(`JSON.stringify(game.actors.map((a) => a.flags)).includes('"group":')`);
  const isTicked = (await camp.locator('[name="party"]:checked').count()) > 0;
  if (isTicked && !hasPlayed) await seat.fill("With the party", false, camp);
  return camp;
}

export async function askToCamp(seat: Seat, { terrain = "swamp", party = false } = {}): Promise<void> {
  const camp = await openCamp(seat);
  await seat.fill("Terrain", terrain, camp);
  if (party) await seat.fill("With the party", true, camp);
  await seat.click("Find a campsite", camp);
}

/** Clicks a button that calls for a Survival check, and rolls it. */
export async function rollFor(seat: Seat, button: string): Promise<void> {
  await seat.click(button);
  await seat.click("Normal");
}

export async function closeWindow(seat: Seat, window: Locator): Promise<void> {
  await seat.click("Close Window", window);
}

async function openMenu(gm: Seat, button: string, title: string): Promise<Locator> {
  await gm.click("Game Settings");
  await gm.click(button);
  await gm.window(title).waitFor();
  await closeWindow(gm, gm.window("Game Settings"));
  return gm.window(title);
}

export function openLedger(gm: Seat): Promise<Locator> {
  return openMenu(gm, "Open the ledger", "Camp ledger");
}

export function openSelfCheck(gm: Seat): Promise<Locator> {
  return openMenu(gm, "Check this installation", "Check this installation");
}

export function openHouseRules(gm: Seat): Promise<Locator> {
  return openMenu(gm, "Edit the house rules", "House rules");
}

export async function importRules(gm: Seat, editor: Locator, buffer: Buffer): Promise<void> {
  const [chooser] = await Promise.all([gm.frame.page().waitForEvent("filechooser"), gm.click("Import", editor)]);
  await chooser.setFiles({ name: "rules.json", mimeType: "application/json", buffer });
}

export async function unfoldAll(element: Locator): Promise<void> {
  const folds = element.locator("details:not([open]) > summary:visible");
  while ((await folds.count()) > 0) await folds.first().click();
}
