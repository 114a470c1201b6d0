import { describe, expect, it } from "vitest";
import { DEFAULT_RULESET } from "../../src/rules";
import { longRestObstacle, shortRestObstacle, shortRestsLeft } from "../../src/rules/ways";
import {
  APPROVE,
  ask,
  campsite,
  carryOn,
  Character,
  DENY,
  DISTURBED,
  draw,
  DRY,
  END,
  finishes,
  FOUND,
  NOT_FOUND,
  POOR_NIGHT,
  QUIET,
  rests,
  rulesetWith,
  WET,
} from "./nights";

const LONG_RESTS = [
  ["free", ask("free"), []],
  ["inn", ask("inn", { settlement: "Saltmarsh" }), []],
  ["campsite", campsite(), [FOUND, DRY, QUIET]],
  ["sheet", ask("sheet", { gives: "long" }), []],
];

function obstacle(way, { standing }, { hitPoints = 1, purse = { gp: 2 }, ruleset = DEFAULT_RULESET } = {}) {
  return longRestObstacle(way, { standing, hitPoints, purse }, ruleset);
}

describe("short rests", () => {
  it("stop at two", () => {
    const leytra = new Character();
    leytra.rests("short", ask("short"));
    expect(shortRestObstacle(leytra.standing, DEFAULT_RULESET)).toBeUndefined();
    leytra.rests("short", ask("sheet", { gives: "short" }));
    expect(shortRestObstacle(leytra.standing, DEFAULT_RULESET)).toEqual({ cause: "shortRestLimit", limit: 2 });
  });

  it.each([
    [3, 1],
    [1, 0],
  ])("under a limit of %i leave %i after two", (shortRests, left) => {
    expect(shortRestsLeft(new Character({ shortRests: 2 }).standing, rulesetWith({ shortRests }))).toBe(left);
  });

  it.each(LONG_RESTS)("come back with a long rest by way of %s", (_way, request, steps) => {
    const leytra = new Character({ shortRests: 2 });
    leytra.rests("long", request, ...steps);
    expect(leytra.standing.shortRests).toBe(0);
  });

  it.each([
    ["count", true, 1],
    ["can exempt", false, 0],
  ])("%s a poor night", (_name, counted, shortRests) => {
    const leytra = new Character();
    const night = leytra.plays(campsite(), ...POOR_NIGHT);
    leytra.does(rests(night, "short", { counted }), finishes(night));
    expect(leytra.standing.shortRests).toBe(shortRests);
  });
});

describe("the free rest", () => {
  const START = { type: "startQuest", quest: "The Bell" };
  const ending = (approval) => ask("quest", { quest: "The Bell", approval });

  it.each(LONG_RESTS)("is used up only by itself: %s", (way, request, steps) => {
    const leytra = new Character();
    leytra.rests("long", request, ...steps);
    expect(obstacle("free", leytra)).toEqual(way === "free" ? { cause: "freeRestUsed" } : undefined);
  });

  it("is not spent by a request that is withdrawn", () => {
    const leytra = new Character();
    leytra.plays(ask("free"), END);
    expect(obstacle("free", leytra)).toBeUndefined();
  });

  it.each([
    ["comes back when a quest ends", [APPROVE], undefined],
    ["stays closed while the end waits for a GM", [], { cause: "onQuest" }],
    ["stays closed if the end is denied", [DENY], { cause: "onQuest" }],
    ["stays closed if the end is withdrawn", [END], { cause: "onQuest" }],
  ])("%s", (_rule, steps, expected) => {
    const leytra = new Character({ freeRestUsed: true });
    leytra.does(START);
    leytra.plays(ending("waiting"), ...steps);
    expect(obstacle("free", leytra)).toEqual(expected);
  });

  it("does not accumulate", () => {
    const leytra = new Character();
    leytra.does(START);
    leytra.plays(ending("needless"));
    leytra.rests("long", ask("free"));
    expect(obstacle("free", leytra)).toEqual({ cause: "freeRestUsed" });
  });

  it("is not renewed by ending a quest that is already over", () => {
    const leytra = new Character({ freeRestUsed: true });
    leytra.plays(ending("needless"));
    expect(obstacle("free", leytra)).toEqual({ cause: "freeRestUsed" });
  });

  it("cannot be carried into a quest", () => {
    const leytra = new Character();
    leytra.plays(ask("free"));
    expect(leytra.tries(START)).toBe(false);
  });

  it("lies between quests, of which there is one at a time", () => {
    expect(new Character({ quest: "The Well" }).tries(START)).toBe(false);
  });
});

it.each(["free", "inn", "campsite"])("at 0 hit points there is no long rest by way of %s", (way) => {
  expect(obstacle(way, new Character(), { hitPoints: 0 })).toEqual({ cause: "unconscious" });
});

it.each([
  [{ gp: 2 }, 2, undefined],
  [{ sp: 11, cp: 91 }, 2, undefined],
  [{ gp: 1, cp: 99 }, 2, { cause: "tooPoor", missing: 1 }],
  [{}, 2, { cause: "tooPoor", missing: 200 }],
  [{ cp: 7 }, 0.07, undefined],
])("a purse of %j at an inn of %f gp meets %j", (purse, innPrice, expected) => {
  expect(obstacle("inn", new Character(), { purse, ruleset: rulesetWith({ innPrice }) })).toEqual(expected);
});

describe("there is no free second try", () => {
  it.each([
    ["given up, which leaves its weather", [FOUND, WET, END], { weather: { terrain: "swamp", wet: true } }],
    ["ruled broken", [FOUND, DRY, DISTURBED, draw("wakes"), carryOn("none")], {}],
    ["past the short-rest limit", [...POOR_NIGHT, { type: "forgo" }], {}],
  ])("after a night %s", (_name, steps, restless) => {
    const leytra = new Character();
    leytra.plays(campsite(), ...steps);
    expect(leytra.standing.restless).toEqual(restless);
  });

  it("after a poor night, which is a new day with new weather", () => {
    const leytra = new Character();
    leytra.rests("short", campsite(), ...POOR_NIGHT);
    expect(leytra.standing.restless).toEqual({});
  });

  it("but withdrawing before the first die costs nothing", () => {
    const leytra = new Character();
    leytra.plays(campsite(), END);
    expect(leytra.standing.restless).toBeNull();
  });

  it.each([
    ["travel", true, (leytra) => leytra.walks("back", 1)],
    ["a long rest", true, (leytra) => leytra.rests("long", ask("free"))],
    ["a short rest", false, (leytra) => leytra.rests("short", ask("short"))],
    ["a withdrawn night", false, (leytra) => leytra.plays(campsite({ travelFirst: true }), END)],
  ])("%s makes a fresh start: %s", (_name, fresh, act) => {
    const leytra = new Character();
    leytra.plays(campsite(), NOT_FOUND, DRY, END);
    act(leytra);
    expect(leytra.standing.restless === null).toBe(fresh);
  });
});
