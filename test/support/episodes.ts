// Episodes and records as plain data, for the tests of the pure rules.
import { expect } from "vitest";
import { accepts } from "../../src/engine/episode/answers.rules.ts";
import { withProgress, withSteps } from "../../src/engine/episode/progress.rules.ts";
import { findEpisode, nextSerial } from "../../src/engine/record/record.rules.ts";
import { afterEntry } from "../../src/engine/record/reducer.rules.ts";
import { newStanding } from "../../src/engine/record/standing.rules.ts";
import { RULEBOOK } from "../../src/features/index.ts";
import { DEFAULT_RULESET } from "../../src/rules/index.ts";

export const SWAMP = { terrain: "swamp", population: "wild" };
export const FOREST = { terrain: "forest", population: "wild" };
export const SALTMARSH = { home: "Saltmarsh", limit: 12 };

const STAGES = {
  campsite: ["draw", "carryOn", "search", "weather", "shelter", "disturbance", "sleep"],
  travel: ["draw", "road"],
};

export const ask = (kind, more = {}) => ({ kind, approval: "needless", stages: STAGES[kind] ?? [], ...more });
export const campsite = (more = {}) => ask("campsite", { place: SWAMP, innRange: SALTMARSH, ...more });
export const leg = (direction, miles, more = {}) =>
  ask("travel", { place: SWAMP, innRange: SALTMARSH, direction, miles, ...more });

// Steps. Checks are against the swamp's DCs, and a die is given by what it answers.
const d100 = (yes) => ({ die: yes ? 50 : 51, chance: 50 });
const oracle = (type, yes) => ({ type, ...d100(yes), likelihood: "average" });
export const search = (total, more = {}) => ({ type: "search", dc: 12, total, d20: total, place: SWAMP, ...more });
export const bivouac = (total) => ({ type: "bivouac", dc: 15, total, d20: total });
export const travelOn = (more = {}) => ({ type: "travelOn", ...d100(false), miles: 2, place: SWAMP, ...more });
export const carryOn = (brokenTo?) => ({ type: "carryOn", brokenTo });
export const draw = (table) => ({ type: "draw", table, title: "Owls", text: "They hoot." });
export const FOUND = search(12);
export const NOT_FOUND = search(11);
export const WET = oracle("weather", true);
export const DRY = oracle("weather", false);
export const DISTURBED = { ...oracle("interruption", true), calls: "wakes" };
export const QUIET = oracle("interruption", false);
export const SLEPT_WELL = oracle("fullRest", true);
export const SLEPT_BADLY = oracle("fullRest", false);
export const MET_SOMETHING = { type: "encounter", ...d100(true), calls: "wilderness" };
export const MET_NOTHING = { type: "encounter", ...d100(false) };
export const DISCOVERED = { type: "discovery", ...d100(true) };
export const DISCOVERED_NOTHING = { type: "discovery", ...d100(false) };
export const STAY = { type: "stay" };
export const END = { type: "end" };
export const APPROVE = { type: "approve", gm: "gm" };
export const DENY = { type: "deny", gm: "gm" };
export const POOR_NIGHT = [NOT_FOUND, DRY, STAY, QUIET, SLEPT_BADLY];

/** The episode after a step, if it is waiting for that step. */
export function withStep(episode, step) {
  return accepts(RULEBOOK, episode, step) ? withSteps(RULEBOOK, episode, [step]) : undefined;
}

/** An episode after these steps, each of which it must be waiting for. */
export function nightOf(request, ...steps) {
  const opened = withProgress(RULEBOOK, { id: "night", at: 0, user: "player", serial: 1, request, steps: [] });
  return steps.reduce((night, step) => withStep(night, step) ?? expect.fail(`${step.type} was refused`), opened);
}

export const NO_RECOVERY = { actor: "Actor.leytra", changes: [], deleted: [] };

// Journal entries.
export const entry = (episode, event) => ({ episode, events: [event] });
export const change = (change) => ({ changes: [change] });
export const opens = (id, request, serial) => entry(id, { type: "open", at: 0, user: "player", serial, request });
export const takes = (id, steps, from = 0, more = {}) => entry(id, { type: "steps", from, steps, ...more });
export const finishes = (id, recovery?) => entry(id, { type: "finished", recovery });
export function rests(id, length, more = {}) {
  return entry(id, { type: "rested", length, counted: true, recovery: NO_RECOVERY, ...more });
}

/** One character's record. `tries` says whether an entry was taken; the other methods insist on it. */
export class Character {
  constructor(standing = {}) {
    this.record = { standing: { ...newStanding(RULEBOOK), ...standing }, episodes: [], forgotten: 0, lost: 0 };
  }

  get standing() {
    return this.record.standing;
  }

  night(id) {
    return findEpisode(this.record, id);
  }

  tries(entry) {
    const applied = afterEntry(RULEBOOK, this.record, entry);
    this.record = applied?.record ?? this.record;
    return applied !== undefined;
  }

  does(...entries) {
    for (const entry of entries) expect(this.tries(entry), `${entry.events?.[0].type} is taken`).toBe(true);
  }

  triesToOpen(request) {
    const serial = nextSerial(this.record);
    return this.tries(opens(`night${serial}`, request, serial));
  }

  /** Returns the episode's id. */
  plays(request, ...steps) {
    expect(this.triesToOpen(request), `${request.kind} opens`).toBe(true);
    const { id } = this.record.episodes.at(-1);
    nightOf(request, ...steps);
    if (steps.length > 0) this.does(takes(id, steps));
    return id;
  }

  rests(length, request, ...steps) {
    const id = this.plays(request, ...steps);
    this.does(rests(id, length), finishes(id));
    return id;
  }

  walks(direction, miles, more = {}) {
    const searches = direction === "away" && !more.destination;
    return this.plays(leg(direction, miles, more), MET_NOTHING, ...(searches ? [DISCOVERED_NOTHING] : []));
  }
}

export const rulesetWith = (changes) => ({ ...structuredClone(DEFAULT_RULESET), ...changes });
