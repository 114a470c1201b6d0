import { describe, expect, it } from "vitest";
import { frozenIn } from "../../../src/features/campsite/frozen.rules.ts";
import { skyOver } from "../../../src/features/campsite/site-conditions.ts";
import { likelihoodAsked } from "../../../src/features/campsite/questions.rules.ts";
import { isWetIn } from "../../../src/features/campsite/stages.rules.ts";
import { tableCalled } from "../../../src/features/encounters/encounters.rules.ts";
import { terrainOf } from "../../../src/features/place/place.rules.ts";
import { DEFAULT_RULESET } from "../../../src/rules/index.ts";
import {
  APPROVE,
  ask,
  bivouac,
  campsite,
  carryOn,
  Character,
  DENY,
  DISTURBED,
  draw,
  DRY,
  END,
  FOREST,
  FOUND,
  nightOf,
  NOT_FOUND,
  POOR_NIGHT,
  QUIET,
  rulesetWith,
  search,
  SLEPT_BADLY,
  SLEPT_WELL,
  STAY,
  travelOn,
  WET,
  withStep,
} from "../../support/episodes.ts";

const played = (...steps) => nightOf(campsite(), ...steps);
const after = (...steps) => played(...steps).progress;
const WOKEN = [DISTURBED, draw("wakes")];
const AMBUSHED = travelOn({ die: 25, chance: 25, calls: "wilderness" });

describe("a night outdoors", () => {
  it.each([
    ["starts with the search", [], "search"],
    ["asks for the weather once a campsite is found", [FOUND], "weather"],
    ["asks for the weather before offering to rest anyway", [NOT_FOUND], "weather"],
    ["finds a campsite by meeting the DC", [FOUND, DRY], "interruption"],
    ["finds none at one under the DC", [NOT_FOUND, DRY], "noCampsite"],
    ["makes nothing of a natural 1", [search(12, { d20: 1 }), DRY], "interruption"],
    ["makes nothing of a natural 20", [search(11, { d20: 20 }), DRY], "noCampsite"],
    ["needs shelter in the rain", [FOUND, WET], "noShelter"],
    ["takes a tent for shelter", [search(12, { shelter: "tent" }), WET], "interruption"],
    ["takes a spell for shelter", [FOUND, WET, { type: "spell" }], "interruption"],
    ["takes a bivouac that meets its DC for shelter", [FOUND, WET, bivouac(15)], "interruption"],
    ["lets nobody camp after a failed bivouac", [FOUND, WET, bivouac(14)], "moveOn"],
    ["offers to rest anyway before it asks for shelter", [NOT_FOUND, WET], "noCampsite"],
    ["needs shelter for those who rest anyway", [NOT_FOUND, WET, STAY], "noShelter"],
    ["draws what wakes them on a yes", [FOUND, DRY, DISTURBED], "draw"],
    ["waits until the disturbance is dealt with", [FOUND, DRY, ...WOKEN], "carryOn"],
    ["asks about the long rest without a campsite", [NOT_FOUND, DRY, STAY, QUIET], "fullRest"],
    ["asks it after the disturbance", [NOT_FOUND, DRY, STAY, ...WOKEN, carryOn()], "fullRest"],
    ["does not take a bivouac for a campsite", [NOT_FOUND, WET, STAY, bivouac(25), QUIET], "fullRest"],
  ])("%s, with no rest on offer yet", (_rule, steps, need) => {
    expect(after(...steps)).toMatchObject({ need, gives: undefined });
    expect(after(...steps).outcome).toBeUndefined();
  });

  it.each([
    ["a quiet campsite", "long", [FOUND, DRY, QUIET]],
    ["a disturbed campsite", "long", [FOUND, DRY, ...WOKEN, carryOn()]],
    ["no campsite and a yes", "long", [NOT_FOUND, DRY, STAY, QUIET, SLEPT_WELL]],
    ["no campsite and a no", "short", POOR_NIGHT],
    ["a campsite ruled broken", "short", [FOUND, DRY, ...WOKEN, carryOn("short")]],
    ["no campsite, ruled broken", "short", [NOT_FOUND, DRY, STAY, ...WOKEN, carryOn("short")]],
  ])("%s gives a %s rest", (_name, gives, steps) => {
    expect(after(...steps)).toMatchObject({ need: "rest", gives });
  });

  it.each([
    ["withdrawing before the first die", "withdrawn", [END]],
    ["leaving without a campsite", "gaveUp", [NOT_FOUND, DRY, END]],
    ["leaving in the rain", "gaveUp", [FOUND, WET, END]],
    ["leaving after a failed bivouac", "gaveUp", [FOUND, WET, bivouac(14), END]],
    ["a night ruled to give no rest", "none", [FOUND, DRY, ...WOKEN, carryOn("none"), END]],
    ["a short rest past the limit", "none", [...POOR_NIGHT, { type: "forgo" }, END]],
  ])("%s ends as %s", (_name, outcome, steps) => {
    expect(after(...steps)).toMatchObject({ need: "nothing", outcome });
  });

  it("takes the margin from the search, never from the bivouac", () => {
    expect(likelihoodAsked(played(NOT_FOUND, WET, STAY, bivouac(25)), DEFAULT_RULESET)).toBe("somewhatLikely");
  });

  it.each([
    ["a second search", [NOT_FOUND, DRY], FOUND],
    ["second weather", [FOUND, WET], DRY],
    ["a second bivouac", [FOUND, WET, bivouac(14)], bivouac(20)],
    ["resting anyway after a failed bivouac", [FOUND, WET, bivouac(14)], STAY],
    ["sleeping unsheltered in the rain", [FOUND, WET], QUIET],
    ["a second interruption", [FOUND, DRY, DISTURBED], QUIET],
    ["the long-rest question during a disturbance", [NOT_FOUND, DRY, STAY, ...WOKEN], SLEPT_WELL],
    ["the long-rest question at a campsite", [FOUND, DRY, QUIET], SLEPT_BADLY],
    ["a second long-rest question", POOR_NIGHT, SLEPT_WELL],
    ["ending twice", [END], END],
  ])("refuses %s", (_name, steps, step) => {
    expect(withStep(nightOf(campsite(), ...steps), step)).toBeUndefined();
  });
});

describe("travelling on", () => {
  it.each([
    ["no campsite", [NOT_FOUND, DRY]],
    ["rain and no tent", [FOUND, WET]],
    ["a failed bivouac", [FOUND, WET, bivouac(14)]],
  ])("leads from %s to a new search", (_name, steps) => {
    expect(after(...steps, travelOn()).need).toBe("search");
  });

  it("meets something on 25, and waits until it is dealt with", () => {
    const steps = [NOT_FOUND, DRY, AMBUSHED];
    expect([after(...steps).need, tableCalled(steps)]).toEqual(["draw", "wilderness"]);
    expect(after(...steps, draw("wilderness")).need).toBe("carryOn");
    expect(after(...steps, draw("wilderness"), carryOn()).need).toBe("search");
  });

  it("meets nothing on 26", () => {
    expect(after(NOT_FOUND, DRY, travelOn({ die: 26, chance: 25 })).need).toBe("search");
  });

  it("adds up the miles", () => {
    const leytra = new Character();
    leytra.plays(campsite(), NOT_FOUND, DRY, travelOn({ miles: 2 }), NOT_FOUND, travelOn({ miles: 1 }));
    expect(leytra.standing.miles).toBe(3);
  });

  it("keeps the weather in the same terrain, and allows a new bivouac", () => {
    expect(after(FOUND, WET, bivouac(14), travelOn(), FOUND).need).toBe("noShelter");
  });

  it("asks for the weather again in another terrain, at that terrain's likelihood", () => {
    const night = played(FOUND, WET, travelOn({ place: FOREST }), search(6, { dc: 6, place: FOREST }));
    expect([night.progress.need, likelihoodAsked(night, DEFAULT_RULESET)]).toEqual(["weather", "unlikely"]);
  });

  it("remembers a terrain's weather on coming back to it", () => {
    const inTheForest = [travelOn({ place: FOREST }), search(1, { dc: 6, place: FOREST }), DRY];
    expect(after(FOUND, WET, ...inTheForest, travelOn(), FOUND).need).toBe("noShelter");
  });

  it("takes the margin from the new site", () => {
    expect(likelihoodAsked(played(search(1), DRY, travelOn(), search(21)), DEFAULT_RULESET)).toBe("impossible");
  });
});

describe("a second try", () => {
  const again = campsite({ travelFirst: true, keptWeather: [{ terrain: "swamp", wet: true }] });

  it("starts by travelling on, under the same weather", () => {
    expect(withStep(nightOf(again), FOUND)).toBeUndefined();
    expect(nightOf(again, travelOn(), FOUND).progress.need).toBe("noShelter");
  });

  it("starts with the search if a GM waives that", () => {
    expect(nightOf({ ...again, approval: "waiting" }, { ...APPROVE, waive: true }).progress.need).toBe("search");
  });

  it("is given up, not withdrawn, once the miles are rolled", () => {
    expect(nightOf(again, travelOn(), END).progress.outcome).toBe("gaveUp");
  });
});

describe("the other ways", () => {
  it.each([
    ["short", "short"],
    ["free", "long"],
    ["inn", "long"],
  ])("%s gives a %s rest without a roll", (way, gives) => {
    expect(nightOf(ask(way)).progress).toMatchObject({ need: "rest", gives });
  });

  it("give nothing when denied", () => {
    const denied = nightOf(ask("free", { approval: "waiting" }), DENY);
    expect(denied.progress).toMatchObject({ outcome: "denied", gives: undefined });
  });
});

describe("weather that the table can see", () => {
  const sky = { source: "scene", wet: true };

  it("takes the oracle's place", () => {
    expect(after(FOUND, { type: "sky", ...sky }).need).toBe("noShelter");
    expect(isWetIn(played(FOUND, { type: "sky", ...sky }), "swamp")).toBe(true);
  });

  it("does not reach underground, unless it is the GM's choice", () => {
    const underground = { terrain: terrainOf(DEFAULT_RULESET, "subterranean"), rules: DEFAULT_RULESET };
    expect(skyOver(underground, sky)).toBeUndefined();
    expect(skyOver(underground, { ...sky, source: "gm" })).toMatchObject({ wet: true });
  });

  it("is unknown, not dry, where only another terrain's was rolled", () => {
    expect(isWetIn(played(FOUND, DRY), "forest")).toBeUndefined();
  });
});

describe("a ruleset edited in mid-night", () => {
  const frozen = frozenIn("swamp", DEFAULT_RULESET, undefined);
  const terrains = DEFAULT_RULESET.terrains.map((terrain) => ({ ...terrain, dc: 30 }));
  const edited = rulesetWith({ terrains, bivouacPenalty: 9 });

  it("leaves the night the numbers that it began with", () => {
    expect(frozenIn("swamp", edited, frozen)).toMatchObject({ terrains: [{ id: "swamp", dc: 12 }], bivouacPenalty: 3 });
  });

  it("supplies only a terrain that the night has not seen", () => {
    expect(frozenIn("forest", edited, frozen)).toMatchObject({ terrains: [{ dc: 12 }, { dc: 30 }], bivouacPenalty: 3 });
  });
});
