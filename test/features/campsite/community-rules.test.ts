import { describe, expect, it } from "vitest";
import { likelihoodAsked } from "../../../src/features/campsite/questions.rules.ts";
import { terrainOf } from "../../../src/features/place/place.rules.ts";
import { DEFAULT_RULESET, interruptionLikelihood, parseQuestion } from "../../../src/rules/index.ts";
import { campsite, DRY, nightOf, NOT_FOUND, QUIET, search, STAY } from "../../support/episodes.ts";

// The community's own page, line by line: the module must ask the oracle what the player would have typed.

const typed = (line) => parseQuestion(line.slice("!heydm".length));
const askedAfter = (...night) => likelihoodAsked(nightOf(...night), DEFAULT_RULESET);

describe("the terrain table", () => {
  const rows = [
    ["forest", 6, "!heydm is it precipitating? unlikely", "unlikely"],
    ["coastal", 8, "!heydm is it precipitating? average", "average"],
    ["desert", 8, "!heydm is it precipitating? no way", "noWay"],
    ["grassland", 8, "!heydm is it precipitating? unlikely", "unlikely"],
    ["hills", 6, "!heydm is it precipitating? unlikely", "unlikely"],
    ["subterranean", 10, "!heydm is it precipitating? impossible+", "impossiblePlus"],
    ["swamp", 12, "!heydm is it precipitating? average", "average"],
    ["mountain", 14, "!heydm is it precipitating? average", "average"],
    ["iceSteppe", 14, "!heydm is it precipitating? average", "average"],
  ];

  it.each(rows)("%s is DC %i, with %s", (terrain, dc, line, likelihood) => {
    const place = { terrain, population: "wild" };
    expect(terrainOf(DEFAULT_RULESET, terrain).dc).toBe(dc);
    expect(typed(line)).toEqual({ question: "is it precipitating?", likelihood });
    expect(askedAfter(campsite({ place }), search(10, { place }))).toBe(likelihood);
  });

  it("has no other terrain", () => {
    expect(DEFAULT_RULESET.terrains.map(({ id }) => id).sort()).toEqual(rows.map(([id]) => id).sort());
  });
});

describe("the modifier table", () => {
  it.each([
    [[0, 1], "!heydm am i interrupted? average", "average"],
    [[2, 3], "!heydm am i interrupted? unlikely", "unlikely"],
    [[4, 5], "!heydm am i interrupted? very unlikely", "veryUnlikely"],
    [[6, 7, 8], "!heydm am i interrupted? no way", "noWay"],
    [[9, 10, 200], "!heydm am i interrupted? impossible", "impossible"],
    [[-1], "!heydm am i interrupted? somewhat likely", "somewhatLikely"],
    [[-2, -3], "!heydm am i interrupted? likely", "likely"],
    [[-4, -5], "!heydm am i interrupted? very likely", "veryLikely"],
    [[-6, -7, -8], "!heydm am i interrupted? near sure thing", "nearSureThing"],
    [[-9, -10, -200], "!heydm am i interrupted? sure thing", "sureThing"],
  ])("margins of %j ask %s", (margins, line, likelihood) => {
    expect(typed(line)).toEqual({ question: "am i interrupted?", likelihood });
    for (const margin of margins) expect(interruptionLikelihood(margin), `margin ${margin}`).toBe(likelihood);
  });

  it("makes Leytra's 15 against DC 10 very unlikely to be interrupted", () => {
    const place = { terrain: "subterranean", population: "wild" };
    expect(askedAfter(campsite({ place }), search(15, { dc: 10, place }), DRY)).toBe("veryUnlikely");
  });
});

it("without a campsite asks !heydm do I still get to long rest? unlikely", () => {
  expect(typed("!heydm do I still get to long rest? unlikely")).toEqual({
    question: "do I still get to long rest?",
    likelihood: "unlikely",
  });
  expect(askedAfter(campsite(), NOT_FOUND, DRY, STAY, QUIET)).toBe("unlikely");
});

it.each([
  ["2 short rests between long rests", "shortRests", 2],
  ["a room costs 2 gp", "innPrice", 2],
  ["an inn stays open within half the travel speed", "innRange", 50],
  ["a bivouac is 3 harder", "bivouacPenalty", 3],
  ["travelling on meets something on 25 and below", "encounterChance", 25],
  ["travelling on is a mile or two", "travelOnDie", 2],
  ["a tent sleeps two", "tentSleeps", 2],
  ["a poor night's short rest counts", "poorNightCounts", true],
  ["a player waits ten minutes for a GM", "patienceMinutes", 10],
])("by default, %s", (_rule, key, value) => {
  expect(DEFAULT_RULESET[key]).toBe(value);
});
