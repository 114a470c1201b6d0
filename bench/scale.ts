import type { CDPSession } from "playwright-core";
import type { WorldData } from "../sandbox/common/protocol.ts";
import { openTable, type Table } from "../test/browser/support/table.ts";
import type { Venue } from "../test/browser/support/venue.ts";
import { crowded } from "./crowd.ts";
import { median, memoryInUse, ownTime } from "./instruments.ts";

export interface Cost {
  ms: number;
  bytes: number;
}

const RUNS = 3;
const CARDS_EACH = 20;
const PATIENCE_MS = 600_000;

/** Opening the ledger for the first time: from the click until it is laid out. */
export function ledgerCost(venue: Venue, seasoned: WorldData, characters: number): Promise<Cost> {
  return medianCost(venue, async (table, devtools) => {
    const { gm } = table;
    await logIn(table, crowded(seasoned, characters, 0));
    // The first window loads the templates, a fixed cost that would flatter the ratio.
    await gm.click("Configure the scene");
    await gm.window("Scene: {name}", "Make Camp").waitFor();
    await gm.click("Game Settings");
    const before = await memoryInUse(devtools);
    const ms = await gm.button("Open the ledger", gm.window("Game Settings")).evaluate(
      (button: HTMLElement) =>
        new Promise<number>((resolve) => {
          const start = performance.now();
          new MutationObserver((_, observer) => {
            if (!document.querySelector(".mc-table")?.clientHeight) return;
            observer.disconnect();
            resolve(performance.now() - start);
          }).observe(document.body, { childList: true, subtree: true });
          button.click();
        }),
    );
    return { ms, bytes: (await memoryInUse(devtools)) - before };
  });
}

/** The module's own milliseconds from a GM's login until it has read every record, to count what awaits them. */
export async function loginCost(venue: Venue, seasoned: WorldData, characters: number): Promise<number> {
  const { ms } = await medianCost(venue, async (table, devtools) => ({
    ms: await ownTime(devtools, () => logIn(table, crowded(seasoned, characters, 0))),
    bytes: 0,
  }));
  return ms;
}

/** A GM who is marked away gets a notice even with no backlog, which shows that the count is over. */
async function logIn(table: Table, world: WorldData): Promise<void> {
  await load(table, {
    ...world,
    User: world.User.map((user) => ({ ...user, flags: { "make-camp": { away: true } } })),
  });
  await table.gm.page.locator(".notification").dispatchEvent("click");
}

/** Loading a page whose log has this many live cards: the module's own time, and the memory over an empty world's. */
export function chatLogCost(venue: Venue, seasoned: WorldData, cards: number): Promise<Cost> {
  return medianCost(venue, async (table, devtools) => {
    const before = await memoryInUse(devtools);
    const ms = await ownTime(devtools, async () => {
      await load(table, crowded(seasoned, cards / CARDS_EACH, CARDS_EACH));
      await table.gm.frame.waitForFunction((cards) => document.querySelectorAll(".mc-card").length === cards, cards);
    });
    return { ms, bytes: (await memoryInUse(devtools)) - before };
  });
}

async function medianCost(venue: Venue, measure: (table: Table, devtools: CDPSession) => Promise<Cost>): Promise<Cost> {
  const costs: Cost[] = [];
  for (let run = 0; run < RUNS; run++) {
    const table = await openTable(venue);
    table.page.setDefaultTimeout(PATIENCE_MS);
    await table.player1.leave();
    await table.player2.leave();
    costs.push(await measure(table, await table.page.context().newCDPSession(table.page)));
    await table.close();
  }
  return { ms: median(costs.map(({ ms }) => ms)), bytes: median(costs.map(({ bytes }) => bytes)) };
}

/** A world this large does not fit in the browser profile, so it goes straight to the sandbox's server. */
async function load({ page, gm }: Table, world: WorldData): Promise<void> {
  await page.evaluate((json) => void (window.table.world.data = JSON.parse(json) as WorldData), JSON.stringify(world));
  await gm.reload();
}
