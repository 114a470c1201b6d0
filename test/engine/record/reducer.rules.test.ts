import { describe, expect, it } from "vitest";
import { hasAnswered } from "../../../src/engine/record/standing.rules.ts";
import { unfinishedShortRest } from "../../../src/engine/rest/booking.rules.ts";
import { frozenIn } from "../../../src/features/campsite/frozen.rules.ts";
import { DEFAULT_RULESET } from "../../../src/rules/index.ts";
import {
  ask,
  campsite,
  change,
  Character,
  DRY,
  END,
  entry,
  finishes,
  FOREST,
  FOUND,
  leg,
  nightOf,
  NO_RECOVERY,
  NOT_FOUND,
  opens,
  QUIET,
  rests,
  takes,
  travelOn,
  withStep,
} from "../../support/episodes.ts";

const healing = (before, after) => ({
  ...NO_RECOVERY,
  changes: [{ path: "system.attributes.hp.value", before, after }],
});
const hitDie = (night, recovery = NO_RECOVERY) => entry(night, { type: "hitDie", counted: true, recovery });
const undo = (night, stage) => entry(night, { type: "undo", stage });

describe("opening a night", () => {
  it.each([
    ["a second rest", false, campsite(), ask("free")],
    ["a second leg", false, leg("away", 1), leg("back", 1)],
    ["a rest beside a quest's end that waits", true, ask("quest", { quest: "Bell", approval: "waiting" }), campsite()],
    ["a sheet's rest beside a night", true, campsite(), ask("sheet", { gives: "short" })],
  ])("%s opens: %s", (_name, opened, first, second) => {
    const leytra = new Character();
    leytra.plays(first);
    expect(leytra.triesToOpen(second)).toBe(opened);
  });

  it("turns away another tab's rest that arrives after the first is over", () => {
    const leytra = new Character();
    leytra.rests("short", ask("short"));
    expect(leytra.tries(opens("twin", ask("short"), 1))).toBe(false);
    expect(leytra.tries(opens("next", ask("short"), 2))).toBe(true);
  });

  it("takes two of the sheet's rests with one id for the same rest", () => {
    const leytra = new Character();
    const request = ask("sheet", { gives: "short" });
    const id = leytra.rests("short", request);
    leytra.does(opens(id, request, 1));
    expect(leytra.tries(rests(id, "short"))).toBe(false);
    expect(leytra.record.episodes).toHaveLength(1);
  });

  it("never reuses an id", () => {
    const leytra = new Character();
    const id = leytra.plays(ask("short"), END);
    expect(leytra.tries(opens(id, ask("short"), 2))).toBe(false);
  });

  it("remembers the last place", () => {
    const leytra = new Character();
    const id = leytra.plays(campsite(), NOT_FOUND, DRY);
    expect(leytra.standing.lastPlace.terrain).toBe("swamp");
    leytra.does(takes(id, [travelOn({ place: FOREST })], 2));
    expect(leytra.standing.lastPlace).toEqual(FOREST);
  });
});

describe("steps", () => {
  it("are refused when stale, even if the night is waiting for such a step again", () => {
    const leytra = new Character();
    const id = leytra.plays(campsite(), NOT_FOUND, DRY, travelOn());
    expect(leytra.tries(takes(id, [FOUND], 0))).toBe(false);
    expect(leytra.tries(takes(id, [FOUND], 3))).toBe(true);
  });

  it("fit only what the episode is waiting for", () => {
    expect(withStep(nightOf(campsite(), FOUND), QUIET)).toBeUndefined();
  });

  it("are refused for a night that is not there", () => {
    expect(new Character().tries(takes("gone", [END]))).toBe(false);
  });

  it("keep the rules that the night froze", () => {
    const leytra = new Character();
    const id = leytra.plays(campsite());
    const rules = frozenIn("swamp", DEFAULT_RULESET, undefined);
    leytra.does(takes(id, [NOT_FOUND], 0, { rules }), takes(id, [DRY], 1));
    expect(leytra.night(id).rules).toEqual(rules);
  });
});

describe("a rest", () => {
  it("is leased by one tab, and taken over only by naming that lease", () => {
    const leytra = new Character();
    const night = leytra.plays(ask("free"));
    const leases = (id, replaces?) =>
      leytra.tries(entry(night, { type: "lease", lease: { id, user: "u", at: 0 }, replaces }));
    expect([leases("a"), leases("b"), leases("c", "a"), leases("d", "a")]).toEqual([true, false, true, false]);
  });

  it("is counted and paid with dnd5e's first write, finished with its last, and neither twice", () => {
    const leytra = new Character();
    const id = leytra.plays(ask("inn", { settlement: "Burle" }));
    const rested = rests(id, "long", { paid: 200 });
    expect([finishes(id), rested, rested].map((event) => leytra.tries(event))).toEqual([false, true, false]);
    expect(leytra.night(id).progress.need).toBe("finish");
    expect([finishes(id), finishes(id), rested].map((event) => leytra.tries(event))).toEqual([true, false, false]);
    expect([leytra.night(id).progress.outcome, leytra.night(id).rest.paid]).toEqual(["long", 200]);
  });

  it("is spent by the first hit die, and can be finished without counting again", () => {
    const leytra = new Character();
    const id = leytra.plays(ask("short"));
    leytra.does(hitDie(id));
    expect([leytra.standing.shortRests, unfinishedShortRest(leytra.record).id]).toEqual([1, id]);
    leytra.does(hitDie(id), rests(id, "short"), finishes(id));
    expect([leytra.standing.shortRests, unfinishedShortRest(leytra.record)]).toEqual([1, undefined]);
  });

  it("stays spent if it is ended after a hit die", () => {
    const leytra = new Character();
    const id = leytra.plays(ask("short"));
    leytra.does(hitDie(id), takes(id, [END]));
    expect([leytra.standing.shortRests, leytra.night(id).progress.outcome]).toEqual([1, "short"]);
  });

  it.each([
    ["long", "nothing"],
    ["short", "noCampsite"],
  ])("from the sheet, if %s, leaves an open night needing %s", (gives, need) => {
    const leytra = new Character();
    const id = leytra.plays(campsite(), NOT_FOUND, DRY);
    leytra.rests(gives, ask("sheet", { gives }));
    expect(leytra.night(id).progress.need).toBe(need);
  });

  it("moves the clock to one target only", () => {
    const leytra = new Character();
    const night = leytra.rests("long", ask("free"));
    const aims = (target) => leytra.tries(entry(night, { type: "clock", target, set: false }));
    expect([aims(28_800), aims(57_600)]).toEqual([true, false]);
    leytra.does(entry(night, { type: "clock", target: 28_800, set: true }));
    expect(leytra.night(night).clock).toEqual({ target: 28_800, set: true });
  });
});

describe("undo", () => {
  const before = {
    shortRests: 2,
    freeRestUsed: false,
    settlement: "Burle",
    miles: 7,
    closedInns: ["X"],
    mustMoveOn: {},
  };

  it.each([ask("free"), ask("inn", { settlement: "Saltmarsh" })])(
    "restores the counts after $kind, once",
    (request) => {
      const leytra = new Character(before);
      const id = leytra.rests("long", request);
      leytra.does(undo(id, "begun"), undo(id, "done"));
      expect(leytra.standing).toMatchObject(before);
      expect(leytra.tries(undo(id, "done"))).toBe(false);
    },
  );

  it("leaves alone what the rest did not change", () => {
    const leytra = new Character();
    const id = leytra.rests("short", ask("short"));
    leytra.walks("away", 5);
    leytra.does(undo(id, "done"));
    expect(leytra.standing).toMatchObject({ shortRests: 0, miles: 5 });
  });

  it("goes back to before the first hit die", () => {
    const leytra = new Character();
    const id = leytra.plays(ask("short"));
    leytra.does(
      hitDie(id, healing(3, 8)),
      rests(id, "short", { recovery: healing(8, 9) }),
      finishes(id, healing(9, 11)),
    );
    expect(leytra.night(leytra.record.lastRest).recovery).toEqual(healing(3, 11));
  });
});

it("a correction changes only the counts that it names", () => {
  const leytra = new Character({ shortRests: 2, miles: 4 });
  leytra.does(change({ type: "set", values: { shortRests: 1 } }));
  expect(leytra.standing).toMatchObject({ shortRests: 1, miles: 4 });
});

it("a dnd5e rest request stays answered, however many follow it", () => {
  const leytra = new Character();
  const requests = Array.from({ length: 50 }, (_, at) => ({ id: `request${at}`, at }));
  for (const request of requests) {
    expect(hasAnswered(leytra.standing, request)).toBe(false);
    leytra.does(change({ type: "answer", ...request }));
  }
  expect(requests.filter((request) => !hasAnswered(leytra.standing, request))).toEqual([]);
  expect(leytra.standing.answered.length).toBeLessThan(requests.length);
});
