import { expect } from "vitest";
import { DEFAULT_RULESET } from "../../src/rules";
import { afterEvent, NEW_LEDGER } from "../../src/rules/ledger";
import { withStep } from "../../src/rules/night";
import { findNight } from "../../src/rules/nights";

export const SWAMP = { terrain: "swamp", population: "wild" };
export const FOREST = { terrain: "forest", population: "wild" };
export const SALTMARSH = { settlement: "Saltmarsh", limit: 12 };

export const ask = (way, more = {}) => ({ way, approval: "needless", ...more });
export const campsite = (more = {}) => ask("campsite", { place: SWAMP, tether: SALTMARSH, ...more });
export const leg = (direction, miles, more = {}) =>
  ask("travel", { place: SWAMP, tether: SALTMARSH, direction, miles, ...more });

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
export const DISTURBED = oracle("interruption", true);
export const QUIET = oracle("interruption", false);
export const SLEPT_WELL = oracle("fullRest", true);
export const SLEPT_BADLY = oracle("fullRest", false);
export const MET_SOMETHING = { type: "encounter", ...d100(true) };
export const MET_NOTHING = { type: "encounter", ...d100(false) };
export const DISCOVERED = { type: "discovery", ...d100(true) };
export const DISCOVERED_NOTHING = { type: "discovery", ...d100(false) };
export const STAY = { type: "stay" };
export const END = { type: "end" };
export const APPROVE = { type: "approve", gm: "gm" };
export const DENY = { type: "deny", gm: "gm" };
export const POOR_NIGHT = [NOT_FOUND, DRY, STAY, QUIET, SLEPT_BADLY];

/** A night after these steps, each of which it must be waiting for. */
export function nightOf(request, ...steps) {
  const opened = { id: "night", at: 0, user: "player", request, steps: [] };
  return steps.reduce((night, step) => withStep(night, step) ?? expect.fail(`${step.type} was refused`), opened);
}

export const NO_RECOVERY = { actor: "Actor.leytra", changes: [], deleted: [] };

export const opens = (night, request, serial) => ({ type: "open", night, at: 0, user: "player", serial, request });
export const takes = (night, steps, from = 0) => ({ type: "steps", night, from, steps });
export const finishes = (night, recovery?) => ({ type: "finished", night, recovery });
export function rests(night, kind, more = {}) {
  return { type: "rested", night, kind, paid: 0, counted: true, recovery: NO_RECOVERY, ...more };
}

/** One character's ledger. `tries` says whether an event was taken; the other methods insist on it. */
export class Character {
  constructor(standing = {}) {
    this.ledger = { ...NEW_LEDGER, standing: { ...NEW_LEDGER.standing, ...standing } };
  }

  get standing() {
    return this.ledger.standing;
  }

  night(id) {
    return findNight(this.ledger, id);
  }

  tries(event) {
    const after = afterEvent(this.ledger, event);
    this.ledger = after ?? this.ledger;
    return after !== undefined;
  }

  does(...events) {
    for (const event of events) expect(this.tries(event), `${event.type} is taken`).toBe(true);
  }

  triesToOpen(request) {
    return this.tries(opens(`night${this.ledger.opened}`, request, this.ledger.opened));
  }

  /** Returns the night's id. */
  plays(request, ...steps) {
    expect(this.triesToOpen(request), `${request.way} opens`).toBe(true);
    const { id } = this.ledger.nights.at(-1);
    if (steps.length > 0) this.does(takes(id, steps));
    return id;
  }

  rests(kind, request, ...steps) {
    const id = this.plays(request, ...steps);
    this.does(rests(id, kind), finishes(id));
    return id;
  }

  walks(direction, miles, more = {}) {
    const searches = direction === "away" && !more.destination;
    return this.plays(leg(direction, miles, more), MET_NOTHING, ...(searches ? [DISCOVERED_NOTHING] : []));
  }
}

export const rulesetWith = (changes) => ({ ...structuredClone(DEFAULT_RULESET), ...changes });
