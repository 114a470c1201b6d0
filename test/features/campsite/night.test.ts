import { describe, expect, it } from "vitest";
import { gear, item } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import {
  facesRolled,
  FAIL,
  HEALED,
  hitDice,
  hitPoints,
  IN_THE_SWAMP,
  makeCamp,
  nextDraw,
  night,
  NO,
  PASS,
  pickUp,
  rollFor,
  setHouseRule,
  shortRest,
  shortRests,
  start,
  VERSIONS,
  WOUNDED,
  YES,
} from "../../support/steps/index.ts";

describe("the search", () => {
  it("finds a campsite on the DC itself", async () => {
    const { player1 } = await start({ d20: [7], d100: [NO, 51] });
    await makeCamp(player1, IN_THE_SWAMP);
    expect(night(player1).text).toContain("51 against 50, average: no");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("finds none one below it, and offers three choices", async () => {
    const { player1 } = await start({ d20: [6], d100: [NO] });
    await makeCamp(player1, IN_THE_SWAMP);
    expect(night(player1).choices).toEqual(["Rest anyway", "Travel on", "Give up"]);
  });

  it("makes nothing special of a natural 1", async () => {
    const { player1 } = await start({ d20: [1], d100: [NO, NO] });
    await makeCamp(player1, { terrain: "forest" });
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it('makes a disturbance "very unlikely" with 15 against DC 10, under a sky that cannot rain', async () => {
    const { player1 } = await start({ d20: [10], d100: [YES, 26] });
    await makeCamp(player1, { terrain: "subterranean" });
    expect(player1.card("A night underground").text).toMatch(/against 25, very unlikely.*Long rest/);
  });
});

describe("rain", () => {
  it("is kept off by a tent, with no choice to make", async () => {
    const table = await start({ d20: [PASS], d100: [50, NO] });
    await pickUp(RANGER, gear("Tent", "tent"));
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(night(table.player1).text).toMatch(/Rain or snow sets in.*tent/);
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("without a tent takes a bivouac at DC + 3, whose margin does not count", async () => {
    const { player1 } = await start({ d20: [PASS, 10], d100: [YES, 60] });
    await makeCamp(player1, IN_THE_SWAMP);
    expect(night(player1).choices).toEqual(["Build a bivouac", "Travel on", "Give up"]);
    await rollFor(player1, "Build a bivouac");
    expect(night(player1).text).toMatch(/DC 15: Swamp 12, bivouac \+3.*60 against 15, no way/);
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("leaves only travelling on or giving up when the bivouac fails", async () => {
    const { player1 } = await start({ d20: [PASS, 9], d100: [YES] });
    await makeCamp(player1, IN_THE_SWAMP);
    await rollFor(player1, "Build a bivouac");
    expect(night(player1).choices).toEqual(["Travel on", "Give up"]);
    await night(player1).click("Give up");
    expect(night(player1).text).toContain("Gave up");
    expect([hitPoints(RANGER), shortRests(RANGER)]).toEqual([WOUNDED, 0]);
  });
});

describe("shelter", () => {
  it("can be a spell that the player says was cast", async () => {
    const { player1 } = await start({ d20: [PASS], d100: [YES, NO] });
    await pickUp(RANGER, item("Tiny Hut", "spell", { identifier: "tiny-hut" }));
    await makeCamp(player1, { terrain: "swamp", fields: { "Shelter spell cast": true } });
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("can be a Tiny Hut cast once the rain sets in", async () => {
    const table = await start({ d20: [PASS], d100: [YES, NO] });
    await pickUp(RANGER, item("Tiny Hut", "spell", { identifier: "tiny-hut" }));
    await makeCamp(table.player1, IN_THE_SWAMP);
    await night(table.player1).click("A shelter spell");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("is needed by those who rest anyway too", async () => {
    const { player1 } = await start({ d20: [FAIL], d100: [YES] });
    await makeCamp(player1, IN_THE_SWAMP);
    await night(player1).click("Rest anyway");
    expect(night(player1).choices).toEqual(["Build a bivouac", "Travel on", "Give up"]);
  });
});

describe("resting anyway", () => {
  it("is a long rest on 35", async () => {
    const { player1 } = await start({ d20: [FAIL], d100: [NO, 86, 35] });
    await makeCamp(player1, IN_THE_SWAMP);
    await night(player1).click("Rest anyway");
    expect(night(player1).text).toMatch(/86 against 85, very likely: no.*35 against 35, unlikely: yes/);
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it.each(VERSIONS)(
    "is a short rest on 36, which offers hit dice, counts, and is a new day, on Foundry %i",
    async (foundry) => {
      const { player1 } = await start({ foundry, d20: [FAIL], d100: [NO, NO, 36] });
      await makeCamp(player1, IN_THE_SWAMP);
      expect(night(player1).text).not.toContain("No short rests are left");
      await night(player1).click("Rest anyway");
      await player1.answer("Roll Hit Die");
      await player1.answer("Rest");
      expect([shortRests(RANGER), hitDice(RANGER)]).toEqual([1, 1]);
      expect((await player1.openSheet()).text).toContain("Wayfinder's Charm 1 / 1");
      expect(night(player1).choices).toEqual(["Plan the next leg"]);
    },
  );
});

describe("a poor night at the short-rest limit", () => {
  async function atTheLimit(counts = true) {
    const table = await start({ d20: [FAIL], d100: [NO, NO, NO] });
    if (!counts) await setHouseRule("A poor night counts", false);
    await shortRest(table.player1);
    await shortRest(table.player1);
    await makeCamp(table.player1, IN_THE_SWAMP);
    return table;
  }

  it("gives nothing, and says so beforehand", async () => {
    const { player1 } = await atTheLimit();
    expect(night(player1).text).toContain("No short rests are left");
    await night(player1).click("Rest anyway");
    expect(player1.dialogs).toEqual([]);
    expect(night(player1).text).toContain("No rest");
    expect([hitPoints(RANGER), shortRests(RANGER)]).toEqual([WOUNDED, 2]);
  });

  it("is a new day all the same", async () => {
    const { player1 } = await atTheLimit();
    await night(player1).click("Rest anyway");
    expect((await player1.openSheet()).text).toContain("Wayfinder's Charm 1 / 1");
  });

  it("is an uncounted short rest where the house rules exempt it", async () => {
    const { player1 } = await atTheLimit(false);
    expect(night(player1).text).not.toContain("No short rests are left");
    await night(player1).click("Rest anyway");
    await player1.answer("Roll Hit Die");
    await player1.answer("Rest");
    expect([shortRests(RANGER), hitDice(RANGER)]).toEqual([2, 1]);
  });
});

describe("travelling on", () => {
  it("meets nothing on 26, and searches again under the same weather", async () => {
    const table = await start({ d20: [FAIL, PASS], d100: [NO, 26, NO] });
    table.dice.fix(2, [2]);
    await makeCamp(table.player1, IN_THE_SWAMP);
    await rollFor(table.player1, "Travel on");
    expect(facesRolled()).toEqual([20, 100, 2, 100, 20, 100]);
    expect(night(table.player1).text).toMatch(/2 miles.*26 against 25/);
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("meets something on 25, and waits until that is dealt with", async () => {
    const table = await start({ d20: [FAIL, PASS], d100: [NO, 25, NO] });
    const { player1 } = table;
    const met = nextDraw("wilderness");
    await makeCamp(player1, IN_THE_SWAMP);
    await night(player1).click("Travel on");
    expect(night(player1).text).toContain(met.text);
    expect(player1.dialogs).toEqual([]);
    await rollFor(player1, "Continue");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("into another terrain takes its DC and asks the weather again", async () => {
    const { player1 } = await start({ d20: [PASS, 3], d100: [YES, NO, 16, NO] });
    await makeCamp(player1, IN_THE_SWAMP);
    await night(player1).fill("Terrain", "desert");
    await rollFor(player1, "Travel on");
    expect(night(player1).text).toMatch(/DC 8: Desert.*16 against 15, no way: no/);
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("in the same terrain does not escape the rain, but allows a new bivouac", async () => {
    const { player1 } = await start({ d20: [PASS, FAIL, PASS], d100: [YES, NO] });
    await makeCamp(player1, IN_THE_SWAMP);
    await rollFor(player1, "Build a bivouac");
    await rollFor(player1, "Travel on");
    expect(night(player1).buttons).toContain("Build a bivouac");
  });
});
