import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  askToCamp,
  chooseInCamp,
  edit,
  finish,
  ledgerOf,
  makeCamp,
  night,
  openCamp,
  openLedger,
  POOR,
  QUIET,
  rollFor,
  shortRest,
  start,
  unfold,
  WITH_HOME,
} from "../../support/steps/index.ts";

/** Exports the history, and reads it as a spreadsheet does: one record for each row, by the column's title. */
async function exported(gm: Seat): Promise<Record<string, string>[]> {
  await (await openLedger(gm)).click("Export history");
  const text = gm.downloads.at(-1)!.data.replace(/^\uFEFF/, "");
  const rows: string[][] = [[]];
  for (const [, quoted, plain, end] of text.matchAll(/(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/gy)) {
    rows.at(-1)!.push(quoted?.replaceAll('""', '"') ?? plain!);
    if (end !== ",") rows.push([]);
  }
  const [titles = [], ...records] = rows.slice(0, -1);
  return records.map((cells) => Object.fromEntries(cells.map((cell, index) => [titles[index], cell])));
}

describe("the history", () => {
  it("keeps each rest's way, rolls, outcome, cost and approver, and each night given up", async () => {
    const { gm, player1 } = await start({ ...POOR, approval: "default", settings: WITH_HOME });
    await askToCamp(player1, { terrain: "Mountain" });
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    await night(player1).click("Give up");
    await chooseInCamp(player1, "Stay at the inn");
    await gm.click("Approve");
    await shortRest(player1);

    expect(await exported(gm)).toMatchObject([
      { Character: RANGER, Way: "Short rest", Outcome: "Short rest", Cost: "" },
      { Way: "A night at the inn", Outcome: "Long rest", Cost: "2 gp", "Decided by": "Gamemaster" },
      {
        Way: "A night outdoors",
        Rolls: expect.stringMatching(/Survival 6 \(d20 1, \+5\) against DC 14.*d100 100 against 50/s),
        Outcome: "Gave up",
        "Decided by": "Gamemaster",
      },
    ]);
    expect(gm.downloads).toMatchObject([{ name: expect.stringMatching(/\.csv$/), type: "text/csv" }]);
  });

  it("keeps the rolls and the approver of a party's night for a companion too", async () => {
    const { gm, player1 } = await start({ ...QUIET, approval: "default" });
    await askToCamp(player1, { who: PARTY });
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expect((await exported(gm)).find(({ Character }) => Character === CLERIC)).toMatchObject({
      Rolls: expect.stringContaining("Survival 20"),
      Outcome: "Long rest",
      "Decided by": "Gamemaster",
    });
  });

  it("shows a player their own nights in Camp, after the chat log is gone", async () => {
    const table = await start(QUIET);
    await makeCamp(table.player1);
    await chooseInCamp(table.player2, "Free long rest");
    await finish(table.flushChat());
    const window = await openCamp(table.player1);
    await unfold(window);
    const [, history] = window.text.split("History");
    expect(history).toContain("Survival 20 (d20 15, +5) against DC 6");
    expect(history).not.toContain("Free long rest");
    expect(window.buttons).not.toContain("Undo");
  });

  it("shows the GM a character's nights in the ledger", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1);
    const ledger = await openLedger(gm);
    await ledger.click(RANGER);
    await unfold(ledger);
    expect(ledger.text).toContain("Survival 20 (d20 15, +5) against DC 6");
  });

  it("keeps about the latest 30 rests, and the card of an older one still reads", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1);
    for (let rests = 0; rests < 40; rests++) await finish(gm.actor(RANGER).longRest({ dialog: false, chat: false }));
    const { history } = await ledgerOf(RANGER);
    expect(history.length).toBeGreaterThanOrEqual(30);
    expect(history.length).toBeLessThanOrEqual(35);
    expect(history.map(({ way }) => way)).not.toContain("campsite");
    expect(night(player1).text).toMatch(/Survival 20.*Long rest/);
  });

  it.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1+1"])("exports the name %j as text, not a formula", async (name) => {
    const { gm, player1 } = await start();
    await shortRest(player1);
    await edit(RANGER, { name });
    // Foundry's schema may trim the name.
    expect(await exported(gm)).toMatchObject([{ Character: `'${player1.character.name}` }]);
  });

  it("exports a name with commas, quotes and accents in one cell", async () => {
    const name = 'Éowyn "Swift", of 東';
    const { gm, player1 } = await start();
    await shortRest(player1);
    await edit(RANGER, { name });
    expect(await exported(gm)).toMatchObject([{ Character: name, Outcome: "Short rest" }]);
  });
});
