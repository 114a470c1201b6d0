import type { Standing } from "../../engine/record/standing.rules";
import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import { settlementOf, type Road } from "./whereabouts.rules";

/** What is left of the way to a settlement. "back" is toward the settlement last visited. */
export interface WayLeft {
  direction: "away" | "back";
  miles: number;
}

/** The road between two settlements, or else the shortest chain of roads, if they are joined at all. */
export function milesBetween(roads: readonly Road[], from: string, to: string): number | undefined {
  const direct = from !== to && roads.find(({ ends }) => ends.includes(from) && ends.includes(to));
  if (direct) return direct.miles;
  const nearest = new Map([[from, 0]]);
  const reached = [{ here: from, walked: 0 }];
  for (const { here, walked } of reached) {
    for (const { ends, miles } of roads.filter((road) => road.ends.includes(here))) {
      const next = ends.find((end) => end !== here) ?? here;
      if (walked + miles >= (nearest.get(next) ?? Infinity)) continue;
      nearest.set(next, walked + miles);
      reached.push({ here: next, walked: walked + miles });
    }
  }
  return nearest.get(to);
}

/** The difference between a settlement's miles and the miles strayed. `undefined` until a way there has been walked. */
export function wayTo(settlement: string, standing: Standing, ruleset: Ruleset): WayLeft | undefined {
  const left = settlementOf(standing, ruleset);
  const between = left === null ? undefined : milesBetween(standing.roads ?? [], left, settlement);
  if (between === undefined) return undefined;
  const miles = roundMiles(Math.abs(between - standing.miles));
  if (settlement === left) return { direction: "back", miles };
  return { direction: between < standing.miles ? "back" : "away", miles: Math.max(miles, ruleset.shortestLeg) };
}

/** A party has as far to go as whoever is farthest. */
export function longestWayTo(settlement: string, standings: Standing[], ruleset: Ruleset): WayLeft | undefined {
  const ways = standings.flatMap((standing) => wayTo(settlement, standing, ruleset) ?? []);
  return ways.sort((a, b) => b.miles - a.miles)[0];
}
