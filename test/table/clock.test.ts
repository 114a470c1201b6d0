import { describe, expect, it } from "vitest";
import { item, user } from "../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER, START_TIME } from "../../sandbox/seed/world.ts";
import { api, camp, finish, give, HOUR, night, POOR, QUIET, shortRests, start, take, usesLeft } from "./steps.ts";

const ADVANCE = "Advance the clock";

describe("the clock", () => {
  it.each([
    ["normal", 8],
    ["gritty", 7 * 24],
    ["epic", 1],
  ])("moves once, at a GM's click, by a %s long rest's %i hours", async (variant, hours) => {
    const { gm, player1 } = await start({ ...QUIET, settings: { "dnd5e.restVariant": variant } });
    await camp(player1);
    expect(gm.game.time.worldTime).toBe(START_TIME);
    expect(night(player1).buttons).not.toContain(ADVANCE);
    await night(gm).click(ADVANCE);
    await gm.reload();
    expect(player1.game.time.worldTime).toBe(START_TIME + hours * HOUR);
    expect(night(gm).buttons).not.toContain(ADVANCE);
  });

  it("moves by a short rest's length for a short rest that has a card", async () => {
    const { gm, player1 } = await start({ settings: { "dnd5e.allowRests": false } });
    await finish(api(player1).open(player1.character));
    await player1.click("Short rest");
    await gm.click("Approve");
    await player1.click("Take the short rest");
    await player1.answer("Rest");
    await gm.click(ADVANCE);
    expect(gm.game.time.worldTime).toBe(START_TIME + HOUR);
  });

  it("is not offered while the night goes on, nor once it is given up", async () => {
    const { gm, player1 } = await start(POOR);
    await camp(player1, { terrain: "Mountain" });
    expect(night(gm).buttons).not.toContain(ADVANCE);
    await night(player1).click("Give up");
    expect(night(gm).buttons).not.toContain(ADVANCE);
  });

  it("moves once for a double click, and for a click in each of two tabs", async () => {
    const table = await start(QUIET);
    const tabs = [table.gm, table.gm, await table.join("gm")];
    await camp(table.player1);
    for (const button of tabs.map((tab) => night(tab).button(ADVANCE))) button.click();
    await table.settle();
    expect(table.gm.game.time.worldTime).toBe(START_TIME + 8 * HOUR);
  });

  it("is offered to one of two GMs, and to the other when the first leaves", async () => {
    const table = await start({ ...QUIET, world: ({ User }) => void User.push(user("gm2", "Second", "ASSISTANT")) });
    const second = await table.join("gm2");
    await camp(table.player1);
    expect([table.gm, second].map((gm) => night(gm).buttons.includes(ADVANCE))).toEqual([true, false]);
    await table.gm.disconnect();
    expect(night(second).buttons).toContain(ADVANCE);
  });

  it("never moves backwards when the GM has moved it on meanwhile", async () => {
    const { gm, player1 } = await start(QUIET);
    await camp(player1);
    await finish(gm.game.time.advance(24 * HOUR));
    await night(gm).click(ADVANCE);
    expect(gm.game.time.worldTime).toBeGreaterThanOrEqual(START_TIME + 24 * HOUR);
  });
});

describe("daily uses under dnd5e 6's calendar", () => {
  const CALENDAR = { "dnd5e.calendarConfig": { enabled: true } };
  const CHARM = "Wayfinder's Charm";
  const recovery = [{ period: "dawn", type: "formula" as const, formula: "2" }];
  const WAND = item("Wand", "equipment", { uses: { max: "7", spent: 7, recovery } });

  it("come back for a player who camps with no GM online", async () => {
    const { player1 } = await start({ ...QUIET, gm: false, settings: CALENDAR });
    await camp(player1);
    expect([usesLeft(RANGER, CHARM), player1.game.time.worldTime]).toEqual([1, START_TIME]);
  });

  it("come back after a poor night too", async () => {
    const { player1 } = await start({ ...POOR, settings: CALENDAR });
    await camp(player1, { terrain: "Mountain" });
    await night(player1).click("Rest anyway");
    await player1.answer("Rest");
    expect([shortRests(RANGER), usesLeft(RANGER, CHARM)]).toEqual([1, 1]);
  });

  it("come back for a companion", async () => {
    const { player1, player2 } = await start({ ...QUIET, settings: CALENDAR, world: (w) => give(w, CLERIC, WAND) });
    await camp(player1, { who: PARTY });
    await night(player2).click("Take the long rest");
    expect(usesLeft(CLERIC, "Wand")).toBe(2);
  });

  it("stay spent after a plain short rest", async () => {
    const { player1 } = await start({ settings: CALENDAR });
    await take(player1, "Short rest");
    await player1.answer("Rest");
    expect([usesLeft(RANGER, "Second Wind"), usesLeft(RANGER, CHARM)]).toEqual([1, 0]);
  });

  it("come back once without the calendar", async () => {
    const { player1 } = await start({ ...QUIET, world: (world) => give(world, RANGER, WAND) });
    await camp(player1);
    expect(usesLeft(RANGER, "Wand")).toBe(2);
  });
});
