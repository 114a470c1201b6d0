import { describe, expect, it } from "vitest";
import { bookRest, shortRestsLeft } from "../../../src/engine/rest/booking.rules.ts";
import { innObstacle } from "../../../src/features/inn/inn.rules.ts";
import { freeRestObstacle } from "../../../src/features/quest/quest.rules.ts";
import { RULEBOOK } from "../../../src/features/index.ts";
import { DEFAULT_RULESET } from "../../../src/rules/index.ts";
import {
  APPROVE,
  ask,
  campsite,
  carryOn,
  change,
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
} from "../../support/episodes.ts";

const LONG_RESTS = [
  ["free", ask("free"), []],
  ["inn", ask("inn", { settlement: "Saltmarsh" }), []],
  ["campsite", campsite(), [FOUND, DRY, QUIET]],
  ["sheet", ask("sheet", { gives: "long" }), []],
];

const freeRest = ({ standing }) => freeRestObstacle(standing);

function nextShortRest({ record }) {
  const asked = { length: "short", purpose: "rest", byGM: false, playersMayRest: true, hitPoints: 1 };
  return bookRest(RULEBOOK, record, DEFAULT_RULESET, asked);
}

describe("short rests", () => {
  it("stop at two", () => {
    const leytra = new Character();
    leytra.rests("short", ask("short"));
    expect(nextShortRest(leytra)).toMatchObject({ counted: true, pastLimit: false });
    leytra.rests("short", ask("sheet", { gives: "short" }));
    expect(nextShortRest(leytra)).toEqual({ refused: "limit" });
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
  const START = change({ type: "startQuest", quest: "The Bell" });
  const ending = (approval) => ask("quest", { quest: "The Bell", approval });

  it.each(LONG_RESTS)("is used up only by itself: %s", (way, request, steps) => {
    const leytra = new Character();
    leytra.rests("long", request, ...steps);
    expect(freeRest(leytra)).toEqual(way === "free" ? "freeRestUsed" : undefined);
  });

  it("is not spent by a request that is withdrawn", () => {
    const leytra = new Character();
    leytra.plays(ask("free"), END);
    expect(freeRest(leytra)).toBeUndefined();
  });

  it.each([
    ["comes back when a quest ends", [APPROVE], undefined],
    ["stays closed while the end waits for a GM", [], "onQuest"],
    ["stays closed if the end is denied", [DENY], "onQuest"],
    ["stays closed if the end is withdrawn", [END], "onQuest"],
  ])("%s", (_rule, steps, expected) => {
    const leytra = new Character({ freeRestUsed: true });
    leytra.does(START);
    leytra.plays(ending("waiting"), ...steps);
    expect(freeRest(leytra)).toEqual(expected);
  });

  it("does not accumulate", () => {
    const leytra = new Character();
    leytra.does(START);
    leytra.plays(ending("needless"));
    leytra.rests("long", ask("free"));
    expect(freeRest(leytra)).toEqual("freeRestUsed");
  });

  it("is not renewed by ending a quest that is already over", () => {
    const leytra = new Character({ freeRestUsed: true });
    leytra.plays(ending("needless"));
    expect(freeRest(leytra)).toEqual("freeRestUsed");
  });

  it("lies between quests, of which there is one at a time", () => {
    const leytra = new Character({ quest: "The Well" });
    leytra.does(START);
    expect(leytra.standing.quest).toBe("The Well");
  });
});

it.each([
  [{ gp: 2 }, 2, undefined],
  [{ sp: 11, cp: 91 }, 2, undefined],
  [{ gp: 1, cp: 99 }, 2, { cause: "tooPoor", missing: 1 }],
  [{}, 2, { cause: "tooPoor", missing: 200 }],
  [{ cp: 7 }, 0.07, undefined],
])("a purse of %j at an inn of %f gp meets %j", (purse, innPrice, expected) => {
  expect(innObstacle({ settlement: "Burle" }, new Character().standing, purse, rulesetWith({ innPrice }))).toEqual(
    expected,
  );
});

describe("there is no free second try", () => {
  it.each([
    ["given up, which leaves its weather", [FOUND, WET, END], { weather: [{ terrain: "swamp", wet: true }] }],
    ["ruled broken", [FOUND, DRY, DISTURBED, draw("wakes"), carryOn("none"), END], {}],
    ["past the short-rest limit", [...POOR_NIGHT, { type: "forgo" }, END], {}],
  ])("after a night %s", (_name, steps, mustMoveOn) => {
    const leytra = new Character();
    leytra.plays(campsite(), ...steps);
    expect(leytra.standing.mustMoveOn).toEqual(mustMoveOn);
  });

  it("after a poor night, which is a new day with new weather", () => {
    const leytra = new Character();
    leytra.rests("short", campsite(), ...POOR_NIGHT);
    expect(leytra.standing.mustMoveOn).toEqual({});
  });

  it("but withdrawing before the first die costs nothing", () => {
    const leytra = new Character();
    leytra.plays(campsite(), END);
    expect(leytra.standing.mustMoveOn).toBeNull();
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
    expect(leytra.standing.mustMoveOn === null).toBe(fresh);
  });
});
