import { describe, expect, it } from "vitest";
import { averageOf } from "../../../src/platform/dnd5e/formula.rules.ts";
import { DEFAULT_RULESET, forecast, interruptionLikelihood } from "../../../src/rules/index.ts";
import { rulesetWith } from "../../support/episodes.ts";

describe("the forecast", () => {
  it.each([
    ["forest", 5, true, 1, 0.35, 0.16, 1, 0, 0],
    ["swamp", 2, false, 0.55, 0.5, 0.35875, 0.49525, 0.20475, 0.3],
    ["mountain", -1, false, 0.3, 0.5, 0.4154375, 0.313375, 0.261625, 0.425],
  ])("is exact for %s at %i, tent %s", (terrain, bonus, sheltered, ...chances) => {
    const [campsite, precipitation, interrupted, longRest, shortRest, noRest] = chances;
    const expected = { campsite, precipitation, interrupted, longRest, shortRest, noRest };
    expect(forecast({ terrain, bonus, sheltered })).toEqual(expected);
  });

  it("assumes a normal roll, no tent and a wild place", () => {
    const input = { terrain: "swamp", bonus: 2 };
    expect(forecast(input)).toEqual(forecast({ ...input, roll: "normal", sheltered: false, population: 0 }));
  });

  it.each([
    ["rain", { wet: true }, { precipitation: 1, noRest: 0.6 }],
    ["a dry night", { wet: false }, { precipitation: 0, noRest: 0 }],
    ["a found campsite", { total: 12, wet: false }, { campsite: 1, interrupted: 0.5, longRest: 1 }],
    ["a failed search", { total: 11, wet: false }, { campsite: 0, interrupted: 0.65, longRest: 0.35, shortRest: 0.65 }],
  ])("takes %s as settled once it is known", (_name, known, expected) => {
    expect(forecast({ terrain: "swamp", bonus: 2, ...known })).toMatchObject(expected);
  });

  it("takes every number from the ruleset that it is given", () => {
    const ruleset = rulesetWith({
      terrains: [{ id: "moor", dc: 11, precipitation: "likely", habitat: "hill" }],
      margins: [{ from: null, to: null, likelihood: "average" }],
      chances: { ...DEFAULT_RULESET.chances, average: 40, likely: 80 },
      bivouacPenalty: 5,
      longRestWithoutCampsite: "average",
    });
    expect(forecast({ terrain: "moor", bonus: 0 }, ruleset)).toEqual({
      campsite: 0.5,
      precipitation: 0.8,
      interrupted: 0.16,
      longRest: 0.28,
      shortRest: 0.12,
      noRest: 0.6,
    });
  });

  it("names a terrain that it does not know", () => {
    expect(() => forecast({ terrain: "moon", bonus: 0 })).toThrow(/moon/);
  });
});

describe("against every way that the dice can fall", () => {
  const D20 = Array.from({ length: 20 }, (_, index) => index + 1);

  /** 8,000 equally likely totals, from two d20s and a spare for halfling luck. */
  function everyTotal({ bonus, roll, minimum = 1, maximum = 20, lucky = false }) {
    const falls = D20.flatMap((first) => D20.flatMap((second) => D20.map((spare) => [first, second, spare])));
    return falls.map(([first, second, spare]) => {
      const dice = roll === "normal" ? [first] : [first, second];
      const kept = roll === "advantage" ? Math.max(...dice) : Math.min(...dice);
      return bonus + Math.min(Math.max(lucky && kept === 1 ? spare : kept, minimum), maximum);
    });
  }

  const traits = [{}, { minimum: 10 }, { maximum: 15 }, { lucky: true }, { lucky: true, minimum: 10 }];
  const checks = ["normal", "advantage", "disadvantage"].flatMap((roll) => traits.map((trait) => ({ roll, ...trait })));

  it.each(checks.map((check) => [check]))("a settled swamp at +1 with %j", (check) => {
    const totals = everyTotal({ bonus: 1, ...check });
    const mean = (value) => totals.reduce((sum, total) => sum + value(total), 0) / totals.length;
    const campsite = mean((total) => total >= 12);
    const stays = 0.5 + 0.5 * mean((total) => total >= 15);
    const disturbed = mean((total) => DEFAULT_RULESET.chances[interruptionLikelihood(total - 12, 1)] / 100);

    expect(forecast({ terrain: "swamp", bonus: 1, population: 1, ...check })).toEqual({
      campsite: expect.closeTo(campsite, 9),
      precipitation: 0.5,
      interrupted: expect.closeTo(stays * disturbed, 9),
      longRest: expect.closeTo(stays * (campsite + (1 - campsite) * 0.35), 9),
      shortRest: expect.closeTo(stays * (1 - campsite) * 0.65, 9),
      noRest: expect.closeTo(1 - stays, 9),
    });
  });

  it.each([
    ["a natural 1 can find a campsite", 13, 1],
    ["a natural 20 can fail to", -7, 0],
  ])("%s", (_rule, bonus, campsite) => {
    expect(forecast({ terrain: "mountain", bonus }).campsite).toBe(campsite);
  });
});

it.each([
  ["1d4", 2.5],
  ["d6", 3.5],
  ["+1d4", 2.5],
  ["-1d4", -2.5],
  ["+ 2D6 - 1", 6],
  ["1d4 + -1d4", 0],
  ["1d4[guidance] + 1", 3.5],
  ["@prof + 1d8", 4.5],
  ["", 0],
])("a bonus of %j is worth %f on average", (formula, average) => {
  expect(averageOf(formula)).toBe(average);
});
