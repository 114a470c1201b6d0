import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readJournal } from "../../../src/engine/record/journal.rules.ts";
import { findEpisode, nextSerial } from "../../../src/engine/record/record.rules.ts";
import { expired, MOST_EPISODES } from "../../../src/engine/record/retention.rules.ts";
import { appending, upkeep } from "../../../src/engine/record/writes.rules.ts";
import { RULEBOOK } from "../../../src/features/rulebook.rules.ts";
import {
  APPROVE,
  ask,
  campsite,
  carryOn,
  change,
  DENY,
  DISTURBED,
  draw,
  DRY,
  END,
  entry,
  finishes,
  FOUND,
  leg,
  MET_NOTHING,
  nightOf,
  NOT_FOUND,
  opens,
  QUIET,
  rests,
  takes,
} from "../../support/episodes.ts";

const HOME = "world.leytra";

/** As Foundry does it: a key keeps its place, and a new one goes last. */
function merged(flags, write) {
  const next = structuredClone(flags);
  for (const [path, value] of write) {
    const keys = path.split(".");
    const last = keys.pop();
    const parent = keys.reduce((object, key) => (object[key] ??= {}), next);
    const isMerged = value?.constructor === Object && parent[last]?.constructor === Object;
    parent[last] = isMerged ? { ...parent[last], ...value } : value;
  }
  return JSON.parse(JSON.stringify(next));
}

const read = (flags, home = HOME) => readJournal(RULEBOOK, flags, home);
const byMacro = (shortRests) => new Map([["shortRests", shortRests]]);

class Actor {
  flags = {};
  #writes = 0;

  constructor({ tidies = true } = {}) {
    this.tidies = tidies;
  }

  get record() {
    return read(this.flags).record;
  }

  /** The write of a client that has seen the flags as they are now: one entry, made of these parts. */
  prepare(...parts) {
    const journal = read(this.flags);
    const { episode } = parts.find((part) => part.episode) ?? {};
    const [events, changes] = ["events", "changes"].map((key) => parts.flatMap((part) => part[key] ?? []));
    const entry = episode ? { episode, events, changes } : { changes };
    const write = appending(RULEBOOK, journal, new Map([[`key${this.#writes++}`, entry]]), HOME);
    const tidying = this.tidies ? upkeep(RULEBOOK, journal, new Set([episode]), () => false) : [];
    return write && new Map([...tidying, ...write]);
  }

  receive(...writes) {
    this.flags = writes.reduce(merged, this.flags);
  }

  write(...parts) {
    this.receive(this.prepare(...parts));
  }

  plays(request, steps, length?) {
    const serial = nextSerial(this.record);
    const id = `night${serial}`;
    const played = steps.length > 0 ? [takes(id, steps)] : [];
    this.write(opens(id, request, serial), ...played, ...(length ? [rests(id, length), finishes(id)] : []));
    return id;
  }

  shortRest() {
    return this.plays(ask("short"), [], "short");
  }
}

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

describe("history", () => {
  const ids = ({ record }) => record.episodes.map(({ id }) => id);
  const sleeps = (actor, more?) => actor.plays(campsite(more), [FOUND, DRY, QUIET], "long");
  const times = (length, act) => Array.from({ length }, act);

  it("keeps the latest 30 nights, and drops the oldest", () => {
    const actor = new Actor();
    const taken = times(60, () => sleeps(actor));
    expect(ids(actor).slice(-30)).toEqual(taken.slice(-30));
    expect(ids(actor).length).toBeLessThanOrEqual(36);
    expect(actor.record.standing.rests).toBe(60);
  });

  it("stays within 48 kB however wordy the nights are, and keeps an open request", () => {
    const actor = new Actor();
    const waiting = actor.plays(ask("quest", { quest: "The Bell", approval: "waiting" }), []);
    const scene = { ...draw("wakes"), text: "Owls. ".repeat(80) };
    for (let night = 0; night < 80; night++) {
      actor.plays(campsite(), [FOUND, DRY, DISTURBED, scene, carryOn()], "long");
      expect(JSON.stringify(actor.flags).length).toBeLessThanOrEqual(48_000);
    }
    expect(ids(actor)).toContain(waiting);
  });

  it("lets no travel, short rests or withdrawn requests crowd out a night", () => {
    const actor = new Actor();
    const taken = times(2, () => sleeps(actor));
    for (let day = 0; day < 40; day++) {
      actor.plays(leg("back", 1), [MET_NOTHING]);
      actor.shortRest();
      actor.plays(campsite(), [END]);
    }
    expect(ids(actor).slice(0, 2)).toEqual(taken);
  });

  it("keeps every unreviewed night, until a GM has seen it", () => {
    const actor = new Actor();
    const taken = times(45, () => sleeps(actor, { approval: "unreviewed" }));
    expect(ids(actor)).toEqual(taken);
    actor.write(entry(taken[0], { type: "review", gm: "gm" }));
    times(3, () => actor.shortRest());
    expect(ids(actor).slice(0, 44)).toEqual(taken.slice(1));
  });

  it("keeps every day of the current quest and of the last, and lets the one before go", () => {
    const actor = new Actor();
    const [, last, current] = ["First", "Last", "Current"].map((quest) => {
      actor.write(change({ type: "endQuest" }), change({ type: "startQuest", quest }));
      return times(35, () => [actor.plays(leg("back", 1), [MET_NOTHING]), sleeps(actor)]).flat();
    });
    expect(ids(actor)).toEqual([...last, ...current]);
  });

  it("counts what goes at its bound", () => {
    const unreviewed = nightOf(ask("quest", { quest: "The Bell", approval: "unreviewed" }));
    const episodes = times(MOST_EPISODES + 3, (_, serial) => ({ ...unreviewed, serial }));
    const never = () => false;
    const gone = expired(RULEBOOK, { ...new Actor().record, episodes, lost: 2 }, never, never);
    expect([gone.episodes.map(({ serial }) => serial), gone.lost]).toEqual([[0, 1, 2], 5]);
  });

  it("reads a finished night as it was, when a stage has since been given another need", () => {
    const actor = new Actor();
    const id = sleeps(actor, { members: [{ id: "bram" }] });
    times(2, () => actor.shortRest());
    const stages = RULEBOOK.stages.map((stage) => ({ ...stage, need: () => "somethingNew" }));
    const { record } = readJournal({ ...RULEBOOK, stages }, actor.flags, HOME);
    expect(findEpisode(record, id).progress).toMatchObject({ need: "nothing", gives: "long", outcome: "long" });
  });

  it("plays an open night by the stages that it began with, when one has since been added", () => {
    const actor = new Actor();
    const id = actor.plays(campsite(), [FOUND, DRY, QUIET]);
    const stages = [{ id: "prayers", need: () => "prayers" }, ...RULEBOOK.stages];
    const { record } = readJournal({ ...RULEBOOK, stages }, actor.flags, HOME);
    expect(findEpisode(record, id).progress).toMatchObject({ need: "rest", gives: "long" });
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
    expect(read({ version: 3, journal: 7 })).toEqual({ unreadable: "newer", field: "version" });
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
