import { describe, expect, it } from "vitest";
import { RANGER } from "../../sandbox/seed/world.ts";
import { diceSoNice } from "../support/stand-in.ts";
import {
  FAIL,
  HEALED,
  hitPoints,
  IN_THE_SWAMP,
  makeCamp,
  nextDraw,
  night,
  NO,
  PASS,
  QUIET,
  rollAs,
  rollFor,
  start,
  type StartOptions,
  travel,
  VERSIONS,
  YES,
} from "../support/steps/index.ts";

async function withDice(options: StartOptions) {
  const standIn = diceSoNice();
  const table = await start({ ...options, standIns: [standIn] });
  const shownDice = () =>
    standIn.shown.flatMap(({ roll }) =>
      roll.dice.flatMap(({ faces, results }) => results.map(({ result }) => ({ faces, result }))),
    );
  return { table, shown: standIn.shown, shownDice };
}

describe("Dice So Nice", () => {
  it("shows each die of the longest night once, to the whole table, and none again on a reload", async () => {
    const { table, shown, shownDice } = await withDice({
      d20: [FAIL, FAIL, PASS],
      d100: [YES, YES, YES, YES],
    });
    const { player1 } = table;
    nextDraw("wilderness");
    nextDraw("wakes", "odd");
    await makeCamp(player1, IN_THE_SWAMP);
    await night(player1).click("Travel on");
    await rollFor(player1, "Continue");
    await night(player1).click("Rest anyway");
    await rollFor(player1, "Build a bivouac");
    await player1.reload();
    await night(player1).click("Go back to sleep");
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect(shownDice()).toHaveLength(10);
    expect(shownDice()).toEqual(table.dice.rolled);
    expect(shown.filter(({ synchronized, blind }) => !synchronized || blind)).toEqual([]);
  });

  it("shows each die of the commands and of travel once", async () => {
    const { table, shownDice } = await withDice({ d100: [NO] });
    nextDraw("wakes");
    await table.player1.say("!heydm is it far?");
    await table.player1.say("!camp swamp");
    await travel(table.player1, "Onward", 5);
    expect(shownDice()).toHaveLength(4);
    expect(shownDice()).toEqual(table.dice.rolled);
  });

  it.each(VERSIONS)("shows blind dice to the GM alone, on Foundry %i", async (foundry) => {
    const { table, shown } = await withDice({ foundry, ...QUIET });
    await rollAs(table.player1, "blind");
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(shown.map(({ whisper, blind }) => ({ whisper, blind }))).toEqual(
      Array(3).fill({ whisper: [table.gm.userId], blind: true }),
    );
  });
});
