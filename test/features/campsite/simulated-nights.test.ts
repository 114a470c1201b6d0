import fc from "fast-check";
import { expect, it } from "vitest";
import { weatherIn } from "../../../src/features/campsite/campsite.rules.ts";
import { likelihoodAsked } from "../../../src/features/campsite/questions.rules.ts";
import { siteIn } from "../../../src/features/campsite/stages.rules.ts";
import { isYes } from "../../../src/features/oracle/oracle.rules.ts";
import { terrainOf } from "../../../src/features/place/place.rules.ts";
import { DEFAULT_RULESET, forecast } from "../../../src/rules/index.ts";
import { campsite, carryOn, draw, END, nightOf, STAY, withStep } from "../../support/episodes.ts";

const NIGHTS = 4000;
const MOST_DICE_A_NIGHT = 7;
const STEPS = { deserted: -1, wild: 0, settled: 1, crowded: 2 };

function seededDice(seed) {
  // 100 is a multiple of every die used.
  const faces = fc.sample(fc.noBias(fc.nat(99)), { seed, numRuns: NIGHTS * MOST_DICE_A_NIGHT });
  return (sides) => (faces.pop() % sides) + 1;
}

/** The forecast's camper: they stay whatever the search shows, and try a bivouac when it is needed. */
function playNight({ terrain, population, bonus, roll, sheltered }, die) {
  const place = { terrain, population };
  const { dc } = terrainOf(DEFAULT_RULESET, terrain);
  const check = (target) => {
    const d20 = roll === "normal" ? die(20) : (roll === "advantage" ? Math.max : Math.min)(die(20), die(20));
    return { dc: target, d20, total: d20 + bonus };
  };
  const moves = {
    search: () => ({ type: "search", place, shelter: sheltered ? "tent" : undefined, ...check(dc) }),
    noCampsite: () => STAY,
    noShelter: () => ({ type: "bivouac", ...check(dc + 3) }),
    moveOn: () => END,
    draw: () => draw("wakes"),
    carryOn: () => carryOn(),
  };

  let night = nightOf(campsite({ place }));
  for (;;) {
    const { need } = night.progress;
    if (need === "rest" || need === "nothing") return night;
    const likelihood = likelihoodAsked(night, DEFAULT_RULESET);
    const answer = likelihood && { type: need, likelihood, die: die(100), chance: DEFAULT_RULESET.chances[likelihood] };
    if (need === "interruption" && isYes(answer)) answer.calls = "wakes";
    night = withStep(night, answer ?? moves[need]());
  }
}

const COUNTS = {
  campsite: ({ steps }) => siteIn(steps).margin >= 0,
  precipitation: (night) => weatherIn(night)[0].wet,
  interrupted: ({ steps }) => steps.some(({ type }) => type === "draw"),
  longRest: ({ progress }) => progress.gives === "long",
  shortRest: ({ progress }) => progress.gives === "short",
  noRest: ({ progress }) => progress.gives === undefined,
};

it.each([
  ["forest", "wild", 5, "normal", true],
  ["swamp", "wild", 2, "normal", false],
  ["mountain", "wild", -1, "normal", false],
  ["hills", "crowded", 0, "disadvantage", false],
  ["coastal", "settled", -2, "normal", true],
  ["desert", "deserted", 3, "advantage", false],
  ["grassland", "settled", 1, "normal", false],
  ["subterranean", "crowded", 0, "disadvantage", false],
  ["iceSteppe", "deserted", 4, "advantage", false],
])("nights in %s, %s, at %i, %s, tent %s, agree with the forecast", (terrain, population, bonus, roll, sheltered) => {
  const camper = { terrain, population, bonus, roll, sheltered };
  const die = seededDice(1000 + bonus);
  const nights = Array.from({ length: NIGHTS }, () => playNight(camper, die));
  const chances = forecast({ ...camper, population: STEPS[population] });

  for (const [name, happened] of Object.entries(COUNTS)) {
    const share = nights.filter(happened).length / NIGHTS;
    const standardError = Math.sqrt((chances[name] * (1 - chances[name])) / NIGHTS);
    expect(Math.abs(share - chances[name]), name).toBeLessThanOrEqual(4 * standardError);
  }
});
