import { describe, expect, it } from "vitest";
import { innObstacle } from "../../../src/features/inn/inn.rules.ts";
import { discoveryChance, rangeAt } from "../../../src/features/travel/range.rules.ts";
import { knownSettlements, settlementNamed } from "../../../src/features/travel/settlements.rules.ts";
import { settlementOf } from "../../../src/features/travel/whereabouts.rules.ts";
import { DEFAULT_RULESET } from "../../../src/rules/index.ts";
import {
  APPROVE,
  ask,
  campsite,
  change,
  Character,
  DENY,
  DISCOVERED,
  DISCOVERED_NOTHING,
  draw,
  DRY,
  END,
  FOUND,
  leg,
  MET_NOTHING,
  MET_SOMETHING,
  nightOf,
  NOT_FOUND,
  QUIET,
  rulesetWith,
  SALTMARSH,
  takes,
  travelOn,
} from "../../support/episodes.ts";

const CLOSED = { cause: "innClosed", settlement: "Saltmarsh" };
const inSaltmarsh = (more = {}) => new Character({ settlement: "Saltmarsh", settlements: ["Saltmarsh"], ...more });
const road = ({ standing }) =>
  innObstacle({ settlement: "Saltmarsh", limit: 12 }, standing, { gp: 2 }, DEFAULT_RULESET);

it.each([
  [30, 24, 12],
  [25, 20, 10],
  [35, 28, 14],
  [0, 0, 0],
])("%i feet is %i miles a day, and %i from the inn", (speed, day, innLimit) => {
  expect(rangeAt(speed, DEFAULT_RULESET)).toEqual({ day, innLimit });
});

it.each([
  [0, 0],
  [1, 2],
  [10, 18],
  [12, 22],
  [24, 38],
])("%i miles outward discover a settlement on %i or below", (miles, chance) => {
  expect(discoveryChance(miles, DEFAULT_RULESET)).toBe(chance);
});

describe("an inn", () => {
  it("needs a settlement, which may be the world's home settlement", () => {
    const { standing } = new Character();
    expect(settlementOf(standing, DEFAULT_RULESET)).toBeNull();
    expect(settlementOf(standing, rulesetWith({ homeSettlement: "Saltmarsh" }))).toBe("Saltmarsh");
  });

  it.each([
    ["is open at the limit itself", [12], 12, undefined],
    ["closes just past it", [12.1], 12.1, CLOSED],
    ["closes when the legs add up past it", [7, 6], 13, CLOSED],
    ["is open when fractions add up to the limit", [0.3, 8.3, 3.4], 12, undefined],
    ["counts the miles from it, not the miles walked", [10, -8, 10], 12, undefined],
    ["stays closed to those who walk back", [13, -13], 0, CLOSED],
    ["is never less than 0 miles away", [3, -5], 0, undefined],
  ])("%s", (_rule, legs, miles, expected) => {
    const leytra = inSaltmarsh();
    for (const length of legs) leytra.walks(length > 0 ? "away" : "back", Math.abs(length));
    expect([leytra.standing.miles, road(leytra)]).toEqual([miles, expected]);
  });

  it("stays closed to those who come back by way of another settlement", () => {
    const leytra = inSaltmarsh();
    leytra.walks("away", 13, { destination: "Burle" });
    expect(
      innObstacle({ settlement: "Burle", limit: 12 }, leytra.standing, { gp: 2 }, DEFAULT_RULESET),
    ).toBeUndefined();
    leytra.walks("away", 5, { destination: "Saltmarsh", innRange: { home: "Burle", limit: 12 } });
    expect(road(leytra)).toEqual(CLOSED);
  });

  it("is not reopened by a short rest", () => {
    const leytra = inSaltmarsh({ closedInns: ["Saltmarsh"] });
    leytra.rests("short", ask("short"));
    expect(road(leytra)).toEqual(CLOSED);
  });

  it("opens after a long rest, once they are within the limit", () => {
    const leytra = inSaltmarsh();
    leytra.walks("away", 20);
    leytra.rests("long", campsite(), FOUND, DRY, QUIET);
    expect(road(leytra)).toEqual({ cause: "tooFar", settlement: "Saltmarsh", miles: 20, limit: 12 });
    leytra.walks("back", 8);
    expect(road(leytra)).toBeUndefined();
  });

  it.each([
    ["leader", (leytra) => leytra.plays(campsite(), NOT_FOUND, DRY, END)],
    [
      "companion",
      (leytra) => leytra.rests("short", ask("companion", { gives: "short", miles: 0, innRange: SALTMARSH })),
    ],
  ])("is not closed again by a %s's night that went nowhere", (_role, camp) => {
    const leytra = inSaltmarsh({ miles: 20 });
    camp(leytra);
    leytra.walks("back", 8);
    expect(road(leytra)).toBeUndefined();
  });

  it("is closed by the miles of travelling on in the night", () => {
    const leytra = inSaltmarsh({ miles: 11 });
    leytra.plays(campsite(), NOT_FOUND, DRY, travelOn({ miles: 2 }), END);
    expect([leytra.standing.miles, road(leytra)]).toEqual([13, CLOSED]);
  });

  it("makes the distance 0 for those who sleep at it", () => {
    const leytra = inSaltmarsh({ miles: 9 });
    leytra.rests("long", ask("inn", { settlement: "Saltmarsh" }));
    expect(leytra.standing.miles).toBe(0);
  });
});

describe("a leg", () => {
  it.each([
    ["starts with the encounter roll", leg("back", 5), [], "encounter"],
    ["draws what it meets", leg("back", 5), [MET_SOMETHING], "draw"],
    ["discovers nothing on the way back", leg("back", 5), [MET_NOTHING], "nothing"],
    [
      "discovers nothing on the way to a known place",
      leg("away", 5, { destination: "Burle" }),
      [MET_NOTHING],
      "nothing",
    ],
    ["may discover something outward", leg("away", 5), [MET_NOTHING], "discovery"],
    ["may do so after an encounter too", leg("away", 5), [MET_SOMETHING, draw("wilderness")], "discovery"],
    ["ends where nothing is found", leg("away", 5), [MET_NOTHING, DISCOVERED_NOTHING], "nothing"],
    ["asks for the name of what is found", leg("away", 5), [MET_NOTHING, DISCOVERED], "name"],
  ])("%s", (_rule, request, steps, need) => {
    expect(nightOf(request, ...steps).progress.need).toBe(need);
  });

  it.each([
    [APPROVE, { settlement: "Burle", miles: 0, settlements: ["Saltmarsh", "Burle"] }],
    [DENY, { settlement: "Saltmarsh", miles: 5, settlements: ["Saltmarsh"] }],
  ])("leaves a discovery to the GM: $type", (verdict, standing) => {
    const leytra = inSaltmarsh();
    const name = { type: "name", settlement: "Burle", approval: "waiting", at: 0 };
    const id = leytra.plays(leg("away", 5), MET_NOTHING, DISCOVERED, name);
    expect(leytra.standing.settlement).toBe("Saltmarsh");
    leytra.does(takes(id, [verdict], 3));
    expect(leytra.standing).toMatchObject(standing);
  });

  it.each([DENY, END])("to a settlement goes nowhere after $type", (step) => {
    const leytra = inSaltmarsh();
    leytra.plays(leg("away", 5, { destination: "Burle", approval: "waiting" }), step);
    expect(leytra.standing).toMatchObject({ settlement: "Saltmarsh", miles: 0 });
  });
});

describe("settlements", () => {
  it("can be granted", () => {
    const leytra = inSaltmarsh({ miles: 30 });
    leytra.does(change({ type: "arrive", settlement: "Burle" }));
    expect(leytra.standing).toMatchObject({ settlement: "Burle", miles: 0 });
  });

  it.each([
    ["", ["Saltmarsh"]],
    ["Saltmarsh", ["Saltmarsh"]],
    ["Burle", ["Burle", "Saltmarsh"]],
  ])("with a home of %j are known as %j", (homeSettlement, known) => {
    expect(knownSettlements(inSaltmarsh().standing, rulesetWith({ homeSettlement }))).toEqual(known);
  });

  it.each([
    [" SALTMARSH ", "Saltmarsh"],
    [" New   Burle", "New Burle"],
  ])("typed as %j are called %s", (typed, name) => {
    expect(settlementNamed(typed, inSaltmarsh().standing, DEFAULT_RULESET)).toBe(name);
  });
});
