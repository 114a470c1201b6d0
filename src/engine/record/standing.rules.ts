import * as v from "valibot";
import { count, optionalBoolean, number, sameValue, text, type Shaped, type Tagged } from "../../platform/schema.rules";
import { restGiven } from "../episode/episode.rules";
import type { Rulebook, StandingPart } from "../rulebook.rules";

// A character's standing (counts, quest and place) is the sum of small stored changes. Features add their own fields
// and changes.

const restRequest = v.object({ id: text, at: number });
export type RestRequest = v.InferOutput<typeof restRequest>;

const fields = {
  shortRests: count,
  /** Rests ever taken. */
  rests: count,
  /** The lanes in which a GM has denied a request, and approved none since. */
  denied: v.array(text),
  /** The latest dnd5e rest requests answered. */
  answered: v.array(restRequest),
  /** When their last rest or leg ended, in the world's time. */
  freeAt: v.nullable(number),
  /** The ids of the party's rests that the character has chosen to skip, until their turn comes in catching up. */
  skips: v.array(text),
};

const changes = {
  rest: { length: restGiven, counted: optionalBoolean, days: v.optional(count) },
  time: { until: number },
  verdict: { lane: text, denied: v.boolean() },
  answer: restRequest.entries,
};

export interface Standing extends Shaped<typeof fields> {}

export interface Changes {
  rest: Shaped<typeof changes.rest>;
  time: Shaped<typeof changes.time>;
  verdict: Shaped<typeof changes.verdict>;
  answer: RestRequest;
  set: { values: Partial<Standing> };
  /** The character joins a party that has these values. Each standing part copies its own fields. */
  join: { values: Partial<Standing> };
}
export type Change = Tagged<"type", Changes>;

const REQUESTS_REMEMBERED = 10;

export const restCounts: StandingPart = {
  fields,
  initial: { shortRests: 0, rests: 0, denied: [], answered: [], freeAt: null, skips: [] },
  changes,
  heldBack: ["shortRests", "rests"],
  after({ shortRests, rests, denied, answered, freeAt }, change) {
    switch (change.type) {
      case "rest":
        return { rests: rests + 1, shortRests: change.length === "long" ? 0 : shortRests + (change.counted ? 1 : 0) };
      case "time":
        return { freeAt: Math.max(freeAt ?? change.until, change.until) };
      case "verdict":
        return { denied: [...denied.filter((lane) => lane !== change.lane), ...(change.denied ? [change.lane] : [])] };
      case "answer": {
        const all = [...answered, { id: change.id, at: change.at }];
        return { answered: all.sort((a, b) => a.at - b.at).slice(-REQUESTS_REMEMBERED) };
      }
      case "set":
        return change.values;
      default:
        return undefined;
    }
  },
};

export function newStanding(book: Rulebook): Standing {
  return Object.assign({}, ...book.standing.map(({ initial }) => initial)) as Standing;
}

export function afterChanges(book: Rulebook, before: Standing, changes: readonly Change[]): Standing {
  let standing = before;
  for (const change of changes) {
    const current = standing;
    for (const part of book.standing) {
      const values = part.after(current, change);
      if (values) standing = { ...standing, ...values };
    }
  }
  return standing;
}

export function keysOf(standing: Partial<Standing>): (keyof Standing)[] {
  return Object.keys(standing) as (keyof Standing)[];
}

export function picked(standing: Partial<Standing>, keys: readonly (keyof Standing)[]): Partial<Standing> {
  return Object.fromEntries(keys.map((key) => [key, standing[key]]));
}

/** The keys of `values` that the standing does not agree with. */
export function differing(values: Partial<Standing>, standing: Partial<Standing>): (keyof Standing)[] {
  return keysOf(values).filter((key) => !sameValue(values[key], standing[key]));
}

export function isLongRest(change: Change): boolean {
  return change.type === "rest" && change.length === "long";
}

/** A request older than all that are remembered counts as answered. */
export function hasAnswered({ answered }: Standing, request: RestRequest): boolean {
  const forgotten = answered.length === REQUESTS_REMEMBERED && answered.every(({ at }) => at >= request.at);
  return forgotten || answered.some(({ id }) => id === request.id);
}
