import { describe, expect, it } from "vitest";
import { RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import {
  askToCamp,
  chances,
  HEALED,
  hitPoints,
  IN_THE_SWAMP,
  makeCamp,
  night,
  NO,
  openCamp,
  rollAs,
  rollFor,
  rollMode,
  start,
  storedText,
  travel,
  VERSIONS,
  YES,
} from "../support/steps/index.ts";

/** 18 on the die is 23 in all, which beats the swamp by 11 and makes a disturbance "impossible". */
const SEARCH = /\b(18|23|11|impossible)\b/;
const ORACLE = /\b(77|87)\b/;
const DICE = { d20: [18], d100: [77, 87] };

const markup = (seat: Seat) => night(seat).element.innerHTML;

describe.each(VERSIONS)("on Foundry %i", (foundry) => {
  it.each([
    ["private", { gm: true, player1: true, player2: false }],
    ["blind", { gm: true, player1: false, player2: false }],
    ["self", { gm: false, player1: true, player2: false }],
  ] as const)("a %s night shows its numbers only to those who may see them", async (visibility, sees) => {
    const table = await start({ foundry, ...DICE });
    await rollAs(table.player1, visibility);
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(hitPoints(RANGER)).toBe(HEALED);
    for (const numbers of [SEARCH, ORACLE]) {
      const [gm, player1, player2] = table.seats.map((seat) => numbers.test(markup(seat)));
      expect({ gm, player1, player2 }).toEqual(sees);
      expect(storedText(night(table.gm))).not.toMatch(numbers);
    }
  });

  it("a search made blind in the roll dialog is not given away by the disturbance's likelihood", async () => {
    const table = await start({ foundry, ...DICE });
    await askToCamp(table.player1, IN_THE_SWAMP);
    await table.player1.answer("Normal", { rollMode: rollMode("blind") });
    expect(markup(table.gm)).toMatch(SEARCH);
    expect(markup(table.player1)).not.toMatch(SEARCH);
    expect(night(table.player1).text).not.toContain("against 5,");
    expect(storedText(night(table.gm))).not.toMatch(SEARCH);
  });
});

describe("a blind roll", () => {
  it("stays hidden in its roller's history, and open in the GM's", async () => {
    const table = await start(DICE);
    await rollAs(table.player1, "blind");
    await makeCamp(table.player1, IN_THE_SWAMP);
    const history = async (seat: Seat) => {
      const camp = await openCamp(seat, "Wren");
      await camp.click("History");
      await camp.click("A night outdoors");
      return camp.text.slice(camp.text.indexOf("History"));
    };
    expect(await history(table.gm)).toContain("Survival 23");
    const own = await history(table.player1);
    expect(own).toContain("A good place to camp");
    expect(own).not.toMatch(/Survival 23|d20 18|\+11|impossible|d100 (77|87)/);
  });

  it("is not given away by the odds of resting anyway", async () => {
    const table = await start({ d20: [2], d100: [NO] });
    await rollAs(table.player1, "blind");
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(chances(night(table.gm), "Disturbance")).toContain(85);
    expect(chances(night(table.player1), "Disturbance")).not.toContain(85);
  });

  it("for a bivouac hides that check, and leaves a public search in view", async () => {
    const table = await start({ d20: [10, 18], d100: [YES, NO] });
    const { player1 } = table;
    await makeCamp(player1, IN_THE_SWAMP);
    await night(player1).click("Build a bivouac");
    await player1.answer("Normal", { rollMode: rollMode("blind") });
    expect(night(player1).text).toContain("Survival 15");
    expect(markup(player1)).not.toMatch(SEARCH);
  });

  it("for travelling on hides its d100", async () => {
    const table = await start({ d20: [2, 2], d100: [NO, 77] });
    await rollAs(table.player1, "blind");
    await makeCamp(table.player1, IN_THE_SWAMP);
    await rollFor(table.player1, "Travel on");
    expect(markup(table.gm)).toMatch(ORACLE);
    expect(markup(table.player1) + storedText(night(table.gm))).not.toMatch(ORACLE);
  });

  it("for a leg of travel hides both of its dice", async () => {
    const table = await start();
    await rollAs(table.player1, "blind");
    await travel(table.player1, "Onward", 5, [77, 87]);
    expect(table.gm.card().text).toMatch(/77.*87/);
    expect(table.player1.card().element.innerHTML + storedText(table.gm.card())).not.toMatch(ORACLE);
  });
});
