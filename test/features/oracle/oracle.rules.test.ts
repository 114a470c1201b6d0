import { describe, expect, it } from "vitest";
import { likelihoodAsked } from "../../../src/features/campsite/questions.rules.ts";
import { shiftLikelihood } from "../../../src/features/oracle/likelihood.rules.ts";
import { isYes } from "../../../src/features/oracle/oracle.rules.ts";
import { DEFAULT_RULESET, interruptionLikelihood } from "../../../src/rules/index.ts";
import { campsite, DRY, nightOf, rulesetWith, search } from "../../support/episodes.ts";

const LADDER = [
  ["impossiblePlus", 0],
  ["impossible", 5],
  ["noWay", 15],
  ["veryUnlikely", 25],
  ["unlikely", 35],
  ["average", 50],
  ["somewhatLikely", 65],
  ["likely", 75],
  ["veryLikely", 85],
  ["nearSureThing", 90],
  ["sureThing", 95],
];
const FACES = Array.from({ length: 100 }, (_, index) => index + 1);

it.each(LADDER)("%s is yes on %i or below, and on no other face", (likelihood, highest) => {
  const chance = DEFAULT_RULESET.chances[likelihood];
  expect(FACES.filter((die) => isYes({ die, chance }))).toEqual(FACES.slice(0, highest));
});

it("climbs and descends the ladder one rung at a time", () => {
  const rungs = LADDER.map(([likelihood]) => likelihood);
  expect(rungs.map((rung) => shiftLikelihood(rung, 1))).toEqual([...rungs.slice(1), "sureThing"]);
  expect(rungs.map((rung) => shiftLikelihood(rung, -1))).toEqual(["impossiblePlus", ...rungs.slice(0, -1)]);
});

describe("interruption", () => {
  it.each([
    ["deserted", "unlikely"],
    ["wild", "average"],
    ["settled", "somewhatLikely"],
    ["crowded", "likely"],
  ])("at a margin of 0 in a %s place is %s", (population, likelihood) => {
    const place = { terrain: "swamp", population };
    const night = nightOf(campsite({ place }), search(12, { place }), DRY);
    expect(likelihoodAsked(night, DEFAULT_RULESET)).toBe(likelihood);
  });

  it.each([
    [9, -1, "impossiblePlus"],
    [9, -2, "impossiblePlus"],
    [-6, 1, "sureThing"],
    [-6, 2, "sureThing"],
    [-9, 2, "sureThing"],
  ])("stops at the ladder's end: margin %i moved %i steps is %s", (margin, steps, likelihood) => {
    expect(interruptionLikelihood(margin, steps)).toBe(likelihood);
  });

  it.each([
    [1.9, "average"],
    [-0.5, "somewhatLikely"],
  ])("never rounds a fraction up: %f is %s", (margin, likelihood) => {
    expect(interruptionLikelihood(margin)).toBe(likelihood);
  });

  it("follows the bands of the ruleset that it is given", () => {
    const margins = [
      { from: null, to: 4, likelihood: "likely" },
      { from: 5, to: null, likelihood: "noWay" },
    ];
    const ruleset = rulesetWith({ margins });
    expect([4, 5].map((margin) => interruptionLikelihood(margin, 0, ruleset))).toEqual(["likely", "noWay"]);
  });

  it("refuses a margin that is no number", () => {
    expect(() => interruptionLikelihood(NaN)).toThrow(RangeError);
  });
});
