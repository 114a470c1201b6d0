import { describe, expect, it } from "vitest";
import { approvalAt, goAheadTime } from "../../../src/engine/episode/approval.rules.ts";
import { awaitsReview } from "../../../src/engine/episode/episode.rules.ts";
import { ruledPlace, ruledSky } from "../../../src/features/campsite/campsite.rules.ts";
import {
  APPROVE,
  ask,
  campsite,
  Character,
  DENY,
  END,
  entry,
  FOUND,
  nightOf,
  withStep,
} from "../../support/episodes.ts";

const ASKED_AT = 5000;
const GO_AHEAD = { type: "goAhead" };

it.each([
  ["whenOnline", true, false, "waiting", ASKED_AT + 600_000],
  ["whenOnline", false, false, "unreviewed", 0],
  ["whenOnline", true, true, "waiting", Infinity],
  ["whenOnline", false, true, "waiting", Infinity],
  ["always", true, false, "waiting", Infinity],
  ["always", false, false, "waiting", Infinity],
  ["never", true, false, "needless", 0],
  ["never", true, true, "needless", 0],
])("under %s, GM online %s, denied before %s: %s, going ahead at %f", (policy, gmOnline, denied, approval, time) => {
  const table = { policy, gmOnline, denied };
  expect([approvalAt(table), goAheadTime(table, ASKED_AT, 10)]).toEqual([approval, time]);
});

describe("a waiting request", () => {
  const waiting = campsite({ approval: "waiting" });

  it("rolls nothing", () => {
    expect(withStep(nightOf(waiting), FOUND)).toBeUndefined();
  });

  it.each([
    [APPROVE, { need: "search", approval: "approved", approver: "gm" }],
    [GO_AHEAD, { need: "search", approval: "unreviewed" }],
    [DENY, { need: "nothing", outcome: "denied", approver: "gm" }],
    [END, { need: "nothing", outcome: "withdrawn" }],
  ])("is settled once and for all by $type", (step, progress) => {
    const night = nightOf(waiting, step);
    expect(night.progress).toMatchObject(progress);
    for (const late of [APPROVE, DENY, GO_AHEAD]) expect(withStep(night, late)).toBeUndefined();
  });

  it("takes the GM's corrections with the approval", () => {
    const corrections = { place: { terrain: "desert", population: "deserted" }, sky: { source: "gm", wet: false } };
    const night = nightOf(waiting, { ...APPROVE, ...corrections });
    expect({ place: ruledPlace(night), sky: ruledSky(night) }).toEqual(corrections);
  });
});

it("remembers a denial until a GM approves something", () => {
  const leytra = new Character();
  const request = ask("free", { approval: "waiting" });
  leytra.plays(request, DENY);
  leytra.plays(request, END);
  expect(leytra.standing.denied).toEqual(["rest"]);
  leytra.plays(request, APPROVE);
  expect(leytra.standing.denied).toEqual([]);
});

describe("review", () => {
  it.each([
    ["went ahead with no GM online", "unreviewed", [], true],
    ["went ahead after waiting", "waiting", [GO_AHEAD], true],
    ["was approved", "waiting", [APPROVE], false],
    ["needed no approval", "needless", [], false],
  ])("of a rest that %s", (_name, approval, steps, awaited) => {
    const leytra = new Character();
    const id = leytra.rests("long", ask("free", { approval }), ...steps);
    expect(awaitsReview(leytra.night(id))).toBe(awaited);
  });

  it("is not asked for a withdrawn request", () => {
    expect(awaitsReview(nightOf(ask("free", { approval: "unreviewed" }), END))).toBe(false);
  });

  it("is credited to the first GM who gives it", () => {
    const leytra = new Character();
    const night = leytra.rests("long", ask("free", { approval: "unreviewed" }));
    for (const gm of ["first", "second"]) leytra.tries(entry(night, { type: "review", gm }));
    expect([leytra.night(night).reviewer, awaitsReview(leytra.night(night))]).toEqual(["first", false]);
  });
});
