import * as v from "valibot";
import { amount, count, number, place, text, weather, type Tether } from "./night-schema";

/** The part of a standing that a rest can change, and an undo restores. */
export const counts = v.object({
  shortRests: count,
  freeRestUsed: v.boolean(),
  /** The settlement last visited; `null` stands for the ruleset's home settlement. */
  settlement: v.nullable(text),
  miles: amount,
  /** Inns that the character strayed too far from since their last long rest. */
  closedInns: v.array(text),
  /** The last night gave no long rest, so the next starts by travelling on. */
  restless: v.nullable(v.object({ weather: v.optional(weather) })),
});
export type Counts = v.InferOutput<typeof counts>;

export const standing = v.object({
  ...counts.entries,
  quest: v.nullable(text),
  settlements: v.array(text),
  lastPlace: v.optional(place),
  denied: v.boolean(),
  /** Rests ever taken. */
  rests: count,
  /** Fresh starts ever made: long rests and legs of travel. */
  starts: count,
  /** The latest dnd5e rest requests answered. */
  answered: v.array(v.object({ id: text, at: number })),
});
export type Standing = v.InferOutput<typeof standing>;
export type RestRequest = Standing["answered"][number];

export const NEW_STANDING: Standing = {
  shortRests: 0,
  freeRestUsed: false,
  settlement: null,
  miles: 0,
  closedInns: [],
  restless: null,
  quest: null,
  settlements: [],
  denied: false,
  rests: 0,
  starts: 0,
  answered: [],
};

const REQUESTS_REMEMBERED = 10;

export function countsOf({ shortRests, freeRestUsed, settlement, miles, closedInns, restless }: Standing): Counts {
  return { shortRests, freeRestUsed, settlement, miles, closedInns, restless };
}

/** Thousandths, so that legs entered in kilometres add up to the limit and not just past it. */
export function roundMiles(miles: number): number {
  return Math.round(miles * 1000) / 1000;
}

export function walkAway(before: Standing, distance: number, { settlement, limit }: Tether): Standing {
  const miles = roundMiles(before.miles + distance);
  const closes = settlement !== null && distance > 0 && miles > limit;
  return { ...before, miles, closedInns: closes ? including(before.closedInns, settlement) : before.closedInns };
}

export function walkBack(before: Standing, distance: number): Standing {
  return { ...before, miles: Math.max(0, roundMiles(before.miles - distance)) };
}

export function arrive(before: Standing, settlement: string): Standing {
  return { ...before, settlement, miles: 0, settlements: including(before.settlements, settlement) };
}

export function freshStart(before: Standing): Standing {
  return { ...before, restless: null, starts: before.starts + 1 };
}

export function answerRequest(before: Standing, request: RestRequest): Standing {
  const answered = [...before.answered, request].sort((a, b) => a.at - b.at).slice(-REQUESTS_REMEMBERED);
  return { ...before, answered };
}

/** A request older than all that are remembered counts as answered. */
export function hasAnswered({ answered }: Standing, request: RestRequest): boolean {
  const forgotten = answered.length === REQUESTS_REMEMBERED && answered.every(({ at }) => at >= request.at);
  return forgotten || answered.some(({ id }) => id === request.id);
}

function including(names: string[], name: string): string[] {
  return names.includes(name) ? names : [...names, name];
}
