import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { append, compacted, readJournal } from "../../src/rules/journal";
import { progressOf } from "../../src/rules/night";
import {
  APPROVE,
  ask,
  campsite,
  carryOn,
  DENY,
  DISTURBED,
  draw,
  DRY,
  END,
  finishes,
  FOUND,
  leg,
  MET_NOTHING,
  NOT_FOUND,
  opens,
  rests,
  takes,
} from "./nights";

const HOME = "world.leytra";

/** As Foundry does it: objects merge and all else is replaced. In a journal's write, `null` deletes. */
function merged(flags, write) {
  const next = { ...flags, ...write };
  for (const part of ["snapshots", "journal"]) {
    const entries = Object.entries({ ...flags[part], ...write[part] });
    next[part] = Object.fromEntries(entries.filter(([, value]) => value !== null));
  }
  return JSON.parse(JSON.stringify(next));
}

class Actor {
  flags = {};
  #writes = 0;

  constructor(compact = compacted) {
    this.compact = compact;
  }

  get ledger() {
    return readJournal(this.flags, HOME).ledger;
  }

  /** The write of a client that has seen the flags as they are now. */
  prepare(...events) {
    const journal = readJournal(this.flags, HOME);
    return this.compact(journal, append(journal, `key${this.#writes++}`, events));
  }

  receive(...writes) {
    this.flags = writes.reduce(merged, this.flags);
  }

  write(...events) {
    this.receive(this.prepare(...events));
  }

  plays(request, steps, kind?) {
    const { opened } = this.ledger;
    const id = `night${opened}`;
    this.write(opens(id, request, opened), takes(id, steps), ...(kind ? [rests(id, kind), finishes(id)] : []));
    return id;
  }

  shortRest() {
    return this.plays(ask("short"), [], "short");
  }
}

it("a new character is between quests, with every rest unused", () => {
  const { standing } = readJournal(undefined, HOME).ledger;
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
    const { ledger, accepted } = readJournal(actor.flags, HOME);
    expect(ledger.nights[0].steps).toEqual([first]);
    expect(accepted).toEqual(["key0", ...Object.keys(early.journal)]);
  });

  it("the loser has no effect at all", () => {
    const actor = new Actor();
    const id = actor.plays(campsite(), []);
    const late = actor.prepare({ type: "arrive", settlement: "Burle" }, takes(id, [FOUND]));
    actor.receive(actor.prepare(takes(id, [END])), late);
    expect(actor.ledger.standing.settlements).toEqual([]);
  });

  it("a client that has seen the first makes no second", () => {
    const actor = new Actor();
    const id = actor.plays(campsite(), [FOUND]);
    expect(append(readJournal(actor.flags, HOME), "again", [takes(id, [FOUND])])).toBeUndefined();
  });
});

describe("snapshots", () => {
  const arrives = (number) => ({ type: "arrive", settlement: `Town ${number}` });

  it("one that arrives late does not turn the ledger back", () => {
    const actor = new Actor();
    let late;
    let count = 0;
    while (!(late = actor.prepare(arrives("Late"))).snapshots) actor.write(arrives(count++));
    while (count < 20) actor.write(arrives(count++));
    const { settlements } = actor.ledger.standing;
    actor.receive(late);
    expect(actor.ledger.standing.settlements).toEqual([...settlements, "Town Late"]);
  });

  it("change nothing, in whatever order the writes arrive", () => {
    const schedule = fc.array(fc.option(fc.nat(), { freq: 2 }), { minLength: 30, maxLength: 50 });
    fc.assert(
      fc.property(schedule, (moves) => {
        const play = (actor) => {
          const underWay = [];
          for (const [index, move] of moves.entries()) {
            const id = `night${index}`;
            const rest = [opens(id, ask("short"), actor.ledger.opened), rests(id, "short"), finishes(id)];
            underWay.push(actor.prepare(...(index % 2 ? rest : [arrives(index)])));
            if (move !== null) actor.receive(...underWay.splice(move % underWay.length));
          }
          actor.receive(...underWay);
          return actor.ledger;
        };
        expect(play(new Actor())).toEqual(play(new Actor((_journal, write) => write)));
      }),
      { seed: 7, numRuns: 40 },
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
    expect(readJournal({ shortRests: 2 }, HOME).ledger.standing.shortRests).toBe(2);
  });

  it.each([0, 5])("set to %i by a macro stands, and later rests count on from it", (shortRests) => {
    const actor = new Actor();
    actor.shortRest();
    actor.shortRest();
    actor.receive({ shortRests });
    for (let taken = 0; taken < 8; taken++) {
      expect([actor.flags.shortRests, actor.ledger.standing.shortRests]).toEqual(Array(2).fill(shortRests + taken));
      actor.shortRest();
    }
  });

  it("set by a macro survives a write that was already under way", () => {
    const actor = new Actor();
    actor.shortRest();
    actor.receive({ shortRests: 0 }, actor.prepare({ type: "startQuest", quest: "The Bell" }));
    expect(actor.ledger.standing).toMatchObject({ shortRests: 0, quest: "The Bell" });
  });
});

describe("history", () => {
  const ids = ({ ledger }) => ledger.nights.map(({ id }) => id);

  it("keeps the latest 30 rests, and drops the oldest", () => {
    const actor = new Actor();
    const taken = Array.from({ length: 60 }, () => actor.shortRest());
    expect(ids(actor).slice(-30)).toEqual(taken.slice(-30));
    expect(ids(actor).length).toBeLessThanOrEqual(36);
    expect(actor.ledger.standing.shortRests).toBe(60);
  });

  it("stays within 32 kB however wordy the nights are, and keeps an open request", () => {
    const actor = new Actor();
    const waiting = actor.plays(ask("quest", { quest: "The Bell", approval: "waiting" }), []);
    const scene = { ...draw("wakes"), text: "Owls. ".repeat(80) };
    for (let night = 0; night < 80; night++) {
      actor.plays(campsite(), [FOUND, DRY, DISTURBED, scene, carryOn()], "long");
      expect(JSON.stringify(actor.flags).length).toBeLessThanOrEqual(32_000);
    }
    expect(ids(actor)).toContain(waiting);
  });

  it("lets neither travel nor withdrawn requests crowd out a rest", () => {
    const actor = new Actor();
    const taken = [actor.shortRest(), actor.shortRest()];
    for (let day = 0; day < 40; day++) {
      actor.plays(leg("back", 1), [MET_NOTHING]);
      actor.plays(campsite(), [END]);
    }
    expect(ids(actor).slice(0, 2)).toEqual(taken);
  });
});

it("a copy of an actor keeps its counts, and brings no live night or undo along", () => {
  const actor = new Actor();
  actor.shortRest();
  actor.plays(campsite(), [NOT_FOUND, DRY]);
  const { standing, nights, lastRest } = readJournal(actor.flags, "world.copy").ledger;
  expect([standing.shortRests, lastRest]).toEqual([1, undefined]);
  expect(nights.map((night) => progressOf(night).need)).toEqual(["nothing", "nothing"]);
});

describe("stored data that cannot be read", () => {
  const entry = (event) => ({ version: 1, journal: { key: { home: HOME, events: [event] } } });

  it("is newer if its version says so, whatever else it holds", () => {
    expect(readJournal({ version: 2, journal: 7 }, HOME)).toEqual({ unreadable: "newer", field: "version" });
  });

  it.each([
    ["flags", "rested"],
    ["version", { version: 0 }],
    ["shortRests", { shortRests: "two" }],
    ["shortRests", { shortRests: -1 }],
    ["shortRests", { shortRests: 1.5 }],
    ["shortrests", { shortrests: 1 }],
    ["snapshots.5.ledger", { snapshots: { 5: { ledger: null, published: 0 } } }],
    ["journal.key.events.0.type", entry({ type: "feast" })],
    ["journal.key.events.0.steps.0.total", entry(takes("night", [{ ...FOUND, total: "12" }]))],
  ])("is damaged at %j in %j", (field, flags) => {
    expect(readJournal(flags, HOME)).toEqual({ unreadable: "damaged", field });
  });

  it.each(["ownership.default", "flags.make-camp.shortRests"])("includes a recovery that would write to %s", (path) => {
    const recovery = { actor: "Actor.leytra", changes: [{ path, before: 0, after: 3 }], deleted: [] };
    expect(readJournal(entry(finishes("night", recovery)), HOME).unreadable).toBe("damaged");
  });
});
