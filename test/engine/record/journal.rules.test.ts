import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nextSerial } from "../../../src/engine/record/record.rules.ts";
import {
  APPROVE,
  ask,
  campsite,
  change,
  DENY,
  DRY,
  END,
  entry,
  finishes,
  FOUND,
  NOT_FOUND,
  opens,
  rests,
  takes,
} from "../../support/episodes.ts";
import { Actor, byMacro, read } from "./stored-actor.ts";

it("a new character is between quests, with every rest unused", () => {
  const { standing } = read(undefined).record;
  expect(standing).toMatchObject({ shortRests: 0, quest: null, freeRestUsed: false });
});

describe("of two writes that answer the same step", () => {
  it.each([
    ["a roll", campsite(), FOUND, NOT_FOUND],
    ["an approval", campsite({ approval: "waiting" }), APPROVE, DENY],
    ["a withdrawal", campsite({ approval: "waiting" }), END, APPROVE],
  ])("the first to arrive wins: %s", (_name, request, first, second) => {
    const actor = new Actor();
    const id = actor.plays(request, []);
    const [late, early] = [second, first].map((step) => actor.prepare(takes(id, [step])));
    actor.receive(early, late);
    const { record, replayed } = read(actor.flags);
    expect(record.episodes[0].steps).toEqual([first]);
    expect(replayed.filter(({ accepted }) => accepted).map(({ key }) => key)).toEqual(["key0", "key2"]);
  });

  it("the loser has no effect at all", () => {
    const actor = new Actor();
    const id = actor.plays(campsite(), []);
    const late = actor.prepare(change({ type: "arrive", settlement: "Burle" }), takes(id, [FOUND]));
    actor.receive(actor.prepare(takes(id, [END])), late);
    expect(actor.record.standing.settlements).toEqual([]);
  });

  it("a client that has seen the first makes no second", () => {
    const actor = new Actor();
    const id = actor.plays(campsite(), [FOUND]);
    expect(actor.prepare(takes(id, [FOUND]))).toBeUndefined();
  });
});

describe("sums of old changes", () => {
  const arrives = (number) => change({ type: "arrive", settlement: `Town ${number}` });

  it("one that arrives late does not turn the record back", () => {
    const actor = new Actor();
    let late;
    let count = 0;
    const sumsUp = (write) => [...write.keys()].some((path) => path.startsWith("bases."));
    while (!sumsUp((late = actor.prepare(arrives("Late"))))) actor.write(arrives(count++));
    while (count < 60) actor.write(arrives(count++));
    const { settlements } = actor.record.standing;
    actor.receive(late);
    expect(actor.record.standing.settlements).toEqual([...settlements, "Town Late"]);
  });

  it("change nothing, in whatever order the writes arrive", () => {
    const schedule = fc.array(fc.option(fc.nat(), { freq: 2 }), { minLength: 50, maxLength: 80 });
    fc.assert(
      fc.property(schedule, (moves) => {
        const play = (actor) => {
          const underWay = [];
          for (const [index, move] of moves.entries()) {
            const id = `night${index}`;
            const rest = [opens(id, ask("short"), nextSerial(actor.record)), rests(id, "short"), finishes(id)];
            underWay.push(actor.prepare(...(index % 2 ? rest : [arrives(index)])));
            if (move !== null) actor.receive(...underWay.splice(move % underWay.length));
          }
          actor.receive(...underWay);
          return actor.record.standing;
        };
        expect(play(new Actor())).toEqual(play(new Actor({ tidies: false })));
      }),
      { seed: 7, numRuns: 30, endOnFailure: true },
    );
  });
});

describe("the shortRests flag", () => {
  it("is the number taken since the last long rest", () => {
    const actor = new Actor();
    const counts = [() => actor.shortRest(), () => actor.shortRest(), () => actor.plays(ask("free"), [], "long")].map(
      (rest) => rest() && actor.flags.shortRests,
    );
    expect(counts).toEqual([1, 2, 0]);
  });

  it("can be set by a macro before anything else is stored", () => {
    expect(read({ shortRests: 2 }).record.standing.shortRests).toBe(2);
  });

  it.each([0, 5])("set to %i by a macro stands, and later rests count on from it", (shortRests) => {
    const actor = new Actor();
    actor.shortRest();
    actor.shortRest();
    actor.receive(byMacro(shortRests));
    for (let taken = 0; taken < 8; taken++) {
      expect([actor.flags.shortRests, actor.record.standing.shortRests]).toEqual(Array(2).fill(shortRests + taken));
      actor.shortRest();
    }
  });

  it("set by a macro survives a write that was already under way", () => {
    const actor = new Actor();
    actor.shortRest();
    actor.receive(byMacro(0), actor.prepare(change({ type: "startQuest", quest: "The Bell" })));
    expect(actor.record.standing).toMatchObject({ shortRests: 0, quest: "The Bell" });
  });
});

it("a copy of an actor keeps its counts, and brings no live night or undo along", () => {
  const actor = new Actor();
  actor.shortRest();
  actor.plays(campsite(), [NOT_FOUND, DRY]);
  const { standing, episodes, lastRest } = read(actor.flags, "world.copy").record;
  expect([standing.shortRests, lastRest]).toEqual([1, undefined]);
  expect(episodes.map((night) => night.progress.need)).toEqual(["nothing", "nothing"]);
});

describe("stored data that cannot be read", () => {
  const holding = (key) => ({ version: 2, journal: { key } });

  it("is newer if its version says so, whatever else it holds", () => {
    expect(read({ version: 4, journal: 7 })).toEqual({ unreadable: "newer", field: "version" });
  });

  it.each([
    ["flags", "rested"],
    ["version", { version: 0 }],
    ["shortRests", { shortRests: "two" }],
    ["shortRests", { shortRests: -1 }],
    ["shortRests", { shortRests: 1.5 }],
    ["shortrests", { shortrests: 1 }],
    ["bases.5.standing", { bases: { 5: { standing: null } } }],
    ["snapshots", { snapshots: { 5: { ledger: null, published: 0 } } }],
    ["journal.key.events.0.type", holding(entry("night", { type: "feast" }))],
    ["journal.key.events.0.steps.0.total", holding(takes("night", [{ ...FOUND, total: "12" }]))],
  ])("is damaged at %j in %j", (field, flags) => {
    expect(read(flags)).toEqual({ unreadable: "damaged", field });
  });

  it.each(["ownership.default", "flags.make-camp.shortRests"])("includes a recovery that would write to %s", (path) => {
    const recovery = { actor: "Actor.leytra", changes: [{ path, before: 0, after: 3 }], deleted: [] };
    expect(read(holding(finishes("night", recovery))).unreadable).toBe("damaged");
  });
});
