import type { Standing } from "../../engine/record/standing.rules";
import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import { settlementOf, type Road } from "./whereabouts.rules";

/** What is left of the way to a settlement. "back" is toward the settlement last visited. */
export interface WayLeft {
  direction: "away" | "back";
  miles: number;
}

const distanceTables = new WeakMap<readonly Road[], { from: string; distances: Map<string, number> }>();

/** The road between two settlements, or else the shortest chain of roads, if they are joined at all. */
export function milesBetween(roads: readonly Road[], from: string, to: string): number | undefined {
  const known = distanceTables.get(roads);
  const distances = known?.from === from ? known.distances : distancesFrom(roads, from);
  distanceTables.set(roads, { from, distances });
  return distances.get(to);
}

function distancesFrom(roads: readonly Road[], from: string): Map<string, number> {
  const neighbours = new Map<string, [settlement: string, miles: number][]>();
  for (const {
    ends: [one = "", other = ""],
    miles,
  } of roads) {
    neighbours.set(one, [...(neighbours.get(one) ?? []), [other, miles]]);
    neighbours.set(other, [...(neighbours.get(other) ?? []), [one, miles]]);
  }
  const nearest = new Map([[from, 0]]);
  const reached = [{ here: from, walked: 0 }];
  for (const { here, walked } of reached) {
    for (const [next, miles] of neighbours.get(here) ?? []) {
      if (walked + miles >= (nearest.get(next) ?? Infinity)) continue;
      nearest.set(next, walked + miles);
      reached.push({ here: next, walked: walked + miles });
    }
  }
  return new Map([...nearest, ...(neighbours.get(from) ?? []), [from, 0]]);
}

/** The difference between a settlement's miles and the miles strayed. `undefined` until a way there has been walked. */
export function wayTo(settlement: string, standing: Standing, ruleset: Ruleset): WayLeft | undefined {
  const left = settlementOf(standing, ruleset);
  const between = left === null ? undefined : milesBetween(standing.roads, left, settlement);
  if (between === undefined) return undefined;
  const miles = roundMiles(Math.abs(between - standing.miles));
  if (settlement === left) return { direction: "back", miles };
  return { direction: between < standing.miles ? "back" : "away", miles: Math.max(miles, ruleset.shortestLeg) };
}
