import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import { DEFAULT_RULESET, forecast, parseRuleset } from "../../../src/rules/index.ts";
import {
  askToCamp,
  chooseInCamp,
  FAIL,
  hitPoints,
  houseRules,
  IN_THE_SWAMP,
  isRested,
  makeCamp,
  night,
  NO,
  openCamp,
  QUIET,
  rolled,
  rulesFile,
  setHouseRule,
  shortRest,
  shortRests,
  start,
  WOUNDED,
} from "../../support/steps/index.ts";

const SAFE_HAVENS = houseRules({ bestOutdoors: "short" });

describe("where the wilds give a short rest at best", () => {
  it("a perfect night is a short rest, and the card says why", async () => {
    const { player1 } = await start({ ...QUIET, settings: SAFE_HAVENS });
    await makeCamp(player1);
    await player1.answer("Rest");
    expect([hitPoints(RANGER), shortRests(RANGER)]).toEqual([WOUNDED, 1]);
    expect(night(player1).text).toContain("Camping gives a short rest at best");
  });

  it("the companions get no more than the leader", async () => {
    const { player1, player2 } = await start({ ...QUIET, settings: SAFE_HAVENS });
    await makeCamp(player1, { who: PARTY });
    await player1.answer("Rest");
    await night(player2).click("Take the short rest");
    await player2.answer("Rest");
    expect([isRested(CLERIC), shortRests(CLERIC)]).toEqual([false, 1]);
  });

  it("the oracle is not asked how well they sleep", async () => {
    const { player1 } = await start({ d20: [FAIL], d100: [NO, NO], settings: SAFE_HAVENS });
    await makeCamp(player1, IN_THE_SWAMP);
    expect(night(player1).text).toMatch(/Short rest\s*100%/);
    await night(player1).click("Rest anyway");
    await player1.answer("Rest");
    expect([rolled(100), shortRests(RANGER)]).toEqual([[NO, NO], 1]);
  });

  it("Camp gives the odds of a short rest, and warns whoever has none left", async () => {
    const { player1 } = await start({ settings: houseRules({ bestOutdoors: "short", shortRests: 1 }) });
    const camp = await openCamp(player1);
    expect(camp.text).toContain("Camping gives a short rest at best");
    expect(camp.text).not.toMatch(/Long rest \d|gives them no rest/);
    await shortRest(player1);
    expect(camp.text).toContain("Wren has no short rests left, so this night gives them no rest.");
  });

  it("the free rest is still a long one", async () => {
    const { player1 } = await start({ settings: SAFE_HAVENS });
    await chooseInCamp(player1, "Free long rest");
    expect(isRested(RANGER)).toBe(true);
  });

  it("a night that was asked for before the rule keeps its long rest", async () => {
    const { player1 } = await start(QUIET);
    await askToCamp(player1);
    await setHouseRule("Best rest outdoors", "short");
    await player1.answer("Normal");
    expect(isRested(RANGER)).toBe(true);
  });
});

describe("the forecast", () => {
  const swamp = { terrain: "swamp", bonus: 2 };

  it("moves the long rest's chance to the short rest", () => {
    const odds = forecast(swamp, { ...DEFAULT_RULESET, bestOutdoors: "short" });
    expect(odds).toEqual({ ...forecast(swamp), longRest: 0, shortRest: 0.7, noRest: 0.3 });
  });

  it("takes a ruleset that does not name the best rest", () => {
    const { bestOutdoors, ...older } = DEFAULT_RULESET;
    expect(forecast(swamp, older).longRest).toBe(0.49525);
  });
});

it.each([
  [undefined, { ruleset: { bestOutdoors: "long" } }],
  [" Short ", { ruleset: { bestOutdoors: "short" } }],
  ["none", { errors: [{ field: "bestOutdoors", cause: "notRestLength" }] }],
])("a ruleset file reads a best rest of %j", (bestOutdoors, read) => {
  expect(parseRuleset(rulesFile({ bestOutdoors }))).toMatchObject(read);
});
