// An actor's flags as the server merges them, for the tests of the journal.
import { throughJson } from "../../../sandbox/common/data.ts";
import { readJournal } from "../../../src/engine/record/journal.rules.ts";
import { nextSerial } from "../../../src/engine/record/record.rules.ts";
import { upkeep } from "../../../src/engine/record/upkeep.rules.ts";
import { appending } from "../../../src/engine/record/writes.rules.ts";
import { RULEBOOK } from "../../../src/features/index.ts";
import { ask, finishes, opens, rests, takes } from "../../support/episodes.ts";

export const HOME = "world.leytra";

/** As Foundry does it: a key keeps its place, and a new one goes last. */
function merged(flags, write) {
  const next = throughJson(flags);
  for (const [path, value] of write) {
    const keys = path.split(".");
    const last = keys.pop();
    const parent = keys.reduce((object, key) => (object[key] ??= {}), next);
    const isMerged = value?.constructor === Object && parent[last]?.constructor === Object;
    parent[last] = isMerged ? { ...parent[last], ...value } : value;
  }
  return throughJson(next);
}

export const read = (flags, home = HOME) => readJournal(RULEBOOK, flags, home);
export const byMacro = (shortRests) => new Map([["shortRests", shortRests]]);

export class Actor {
  flags = {};
  #writes = 0;
  #journal;

  constructor({ tidies = true } = {}) {
    this.tidies = tidies;
  }

  /** Read anew after each write. */
  get journal() {
    return (this.#journal ??= read(this.flags));
  }

  get record() {
    return this.journal.record;
  }

  /** The write of a client that has seen the flags as they are now: one entry, made of these parts. */
  prepare(...parts) {
    const { journal } = this;
    const { episode } = parts.find((part) => part.episode) ?? {};
    const [events, changes] = ["events", "changes"].map((key) => parts.flatMap((part) => part[key] ?? []));
    const entry = episode ? { episode, events, changes } : { changes };
    const write = appending(RULEBOOK, journal, new Map([[`key${this.#writes++}`, entry]]), HOME);
    const tidying = this.tidies ? upkeep(RULEBOOK, journal, new Set([episode]), () => false) : [];
    return write && new Map([...tidying, ...write]);
  }

  receive(...writes) {
    this.flags = writes.reduce(merged, this.flags);
    this.#journal = undefined;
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
