import { describe, expect, it } from "vitest";
import { user } from "../../../sandbox/seed/documents.ts";
import { CLERIC, RANGER, START_TIME } from "../../../sandbox/seed/world.ts";
import {
  api,
  chooseInCamp,
  DISTURBED,
  finish,
  HOUR,
  makeCamp,
  night,
  POOR,
  QUIET,
  start,
} from "../../support/steps/index.ts";

const ADVANCE = "Advance the clock";

describe("the clock", () => {
  it.each([
    ["normal", 8],
    ["gritty", 7 * 24],
    ["epic", 1],
  ])("moves once, at a GM's click, by a %s long rest's %i hours", async (variant, hours) => {
    const { gm, player1 } = await start({ ...QUIET, settings: { "dnd5e.restVariant": variant } });
    await makeCamp(player1);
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
    await makeCamp(player1, { terrain: "Mountain" });
    expect(night(gm).buttons).not.toContain(ADVANCE);
    await night(player1).click("Give up");
    expect(night(gm).buttons).not.toContain(ADVANCE);
  });

  it("moves once for a double click, and for a click in each of two tabs", async () => {
    const table = await start(QUIET);
    const tabs = [table.gm, table.gm, await table.join("gm")];
    await makeCamp(table.player1);
    for (const button of tabs.map((tab) => night(tab).button(ADVANCE))) button.click();
    await table.settle();
    expect(table.gm.game.time.worldTime).toBe(START_TIME + 8 * HOUR);
  });

  it("is offered to one of two GMs, and to the other when the first leaves", async () => {
    const table = await start({ ...QUIET, world: ({ User }) => void User.push(user("gm2", "Second", "ASSISTANT")) });
    const second = await table.join("gm2");
    await makeCamp(table.player1);
    expect([table.gm, second].map((gm) => night(gm).buttons.includes(ADVANCE))).toEqual([true, false]);
    await table.gm.disconnect();
    expect(night(second).buttons).toContain(ADVANCE);
  });

  it("is no longer offered once the GM has moved it past the night's end", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1);
    await finish(gm.game.time.advance(24 * HOUR));
    expect(night(gm).buttons).not.toContain(ADVANCE);
  });

  it("moves 8 hours for two players' rests on one evening, and leaves neither card its button", async () => {
    const { gm, player1, player2 } = await start();
    await chooseInCamp(player1, "Free long rest");
    await chooseInCamp(player2, "Free long rest");
    const cards = gm.cards.filter(({ buttons }) => buttons.includes(ADVANCE));
    expect(cards.map(({ text }) => [RANGER, CLERIC].find((name) => text.includes(name)))).toEqual([RANGER, CLERIC]);
    await cards[0]?.click(ADVANCE);
    expect([gm.game.time.worldTime, gm.page.buttons.includes(ADVANCE)]).toEqual([START_TIME + 8 * HOUR, false]);
  });

  it("moves to the end of one character's rests in a row, and takes the older card's button", async () => {
    const { gm, player1 } = await start(QUIET);
    await chooseInCamp(player1, "Free long rest");
    await finish(player1.character.shortRest({ dialog: false }));
    await makeCamp(player1);
    await night(gm).click(ADVANCE);
    expect([gm.game.time.worldTime, gm.page.buttons.includes(ADVANCE)]).toEqual([START_TIME + 17 * HOUR, false]);
  });

  it.each(["normal", "gritty", "epic"])("moves 8 hours for a poor night under the %s variant", async (variant) => {
    const { gm, player1 } = await start({ ...POOR, settings: { "dnd5e.restVariant": variant } });
    await makeCamp(player1, { terrain: "Mountain" });
    await night(player1).click("Rest anyway");
    await player1.answer("Rest");
    await night(gm).click(ADVANCE);
    expect(gm.game.time.worldTime).toBe(START_TIME + 8 * HOUR);
  });
});

it("an interrupted night that is resumed takes one night's time", async () => {
  const { gm, player1 } = await start(DISTURBED);
  await makeCamp(player1);
  expect(night(gm).buttons).not.toContain("Advance the clock");
  await player1.reload();
  await night(player1).click("Go back to sleep");
  await night(gm).click("Advance the clock");
  expect(gm.game.time.worldTime).toBe(START_TIME + 8 * HOUR);
});
