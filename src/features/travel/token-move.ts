import type { Plan } from "../../engine/episode/episode.rules";
import { everyoneIn, partyStanding } from "../../engine/party/position";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { tidyName } from "../../engine/ruleset/typed";
import type { Party } from "../../engine/seams";
import { formOf } from "../../platform/dnd5e/forms";
import { groupsHolding, groupsWithCompany } from "../../platform/dnd5e/groups";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import type { Point } from "../../platform/foundry/geometry.rules";
import { centreOf, firstPointOf, milesOnMap, viewedMap } from "../../platform/foundry/overland";
import { sameValue } from "../../platform/schema.rules";
import { placeFrom } from "../place/place";
import type { Place, Spot } from "../place/place.rules";
import { markingsAt, settlementAt } from "../place/regions";
import { settlementNamed } from "./settlements.rules";
import { settlementOf } from "./whereabouts.rules";

// On an overland map, the way from the end of the last leg to the party's token is the next leg.

interface OnMap {
  map: Scene;
  token: TokenDocument;
  /** Where the last leg ended, or else where the token was placed. */
  from: Point;
  /** Where the token stands now. */
  to: Point;
  miles: number;
  town: Point | undefined;
}

export interface TokenMove extends OnMap {
  /** The settlement that the token stands in. */
  settlement: string | undefined;
}

/** The token of their last leg, or else the group's, or else a member's. Someone who goes alone leaves the group's behind. */
function tokenFor(party: Party, map: Scene): TokenDocument | undefined {
  const { leader, group } = party;
  const groups = group ? [group] : groupsWithCompany(leader).length === 0 ? groupsHolding(leader) : [];
  const actors = [...groups, ...everyoneIn(party).map((member) => formOf(member))];
  const tokens = actors.flatMap(({ id }) => map.tokens.filter(({ actorId }) => actorId === id));
  return tokens.find(({ id }) => id === partyStanding(party).spot?.token) ?? tokens[0];
}

export function onMap(party: Party): OnMap | undefined {
  const map = rulesetOrDefault().travel ? viewedMap() : undefined;
  const token = map && tokenFor(party, map);
  if (!token) return undefined;
  const standing = partyStanding(party);
  const spot = standing.spot?.token === token.id ? standing.spot : undefined;
  const [from, to] = [spot?.at ?? firstPointOf(token), centreOf(token)];
  // A day's leg can end within a hex, from where the grid would round the rest of the way.
  const miles = spot?.ahead && sameValue(spot.ahead.at, to) ? spot.ahead.miles : milesOnMap(map, from, to);
  return { map, token, from, to, miles, town: standing.miles === 0 ? from : spot?.town };
}

/** The move that has yet to be played. One within a settlement is none, and neither is a nudge that reaches none. */
export function tokenMoveOf(party: Party): TokenMove | undefined {
  const way = onMap(party);
  if (!way || way.miles === 0) return undefined;
  const [standing, rules] = [partyStanding(party), rulesetOrDefault()];
  const marked = settlementAt(way.token, way.to);
  const settlement = marked && settlementNamed(tidyName(marked), standing, rules);
  const isJourney = settlement
    ? standing.miles > 0 || settlement !== settlementOf(standing, rules)
    : way.miles >= rules.shortestLeg;
  return isJourney ? { ...way, settlement } : undefined;
}

/** For a leg that does not follow the token: the next move counts from where the token stands now. */
export function spotOfToken(party: Party): Spot | undefined {
  const way = onMap(party);
  return way && { token: way.token.id ?? "", at: way.to, town: way.town };
}

function pointAlong({ from, to, miles }: TokenMove, walked: number): Point {
  const along = (axis: keyof Point): number => Math.round(from[axis] + ((to[axis] - from[axis]) * walked) / miles);
  return { x: along("x"), y: along("y") };
}

/** What the map has marked so many miles along the way. */
export function placeAlong(move: TokenMove, walked: number): Partial<Place> {
  return placeFrom(markingsAt(move.token, pointAlong(move, walked)));
}

export interface Stretch {
  miles: number;
  hours: number;
}

/** Goes toward the token mile by mile, each at the speed of its terrain, until the miles or the hours run out. */
export function walkToward(move: TokenMove, dayIn: (terrain: string | undefined) => number, most: Stretch): Stretch {
  const end = Math.min(move.miles, most.miles);
  let [miles, hours] = [0, 0];
  for (;;) {
    const stride = Math.min(1, end - miles);
    const speed = dayIn(placeAlong(move, miles + stride / 2).terrain) / rulesetOrDefault().travelHours;
    const step = Math.min(stride, (most.hours - hours) * speed);
    if (!(roundMiles(step) > 0)) return { miles: roundMiles(miles), hours };
    [miles, hours] = [miles + step, hours + step / speed];
  }
}

type Route = Pick<Plan<"travel">, "direction" | "miles" | "destination" | "spot" | "fromSettlement">;

/** The first miles of a move. The distance from the settlement is measured on the map, if the map shows where that is. */
export function routeAlong(party: Party, move: TokenMove, miles: number): Route {
  const { map, token, to, town, settlement } = move;
  const at = pointAlong(move, miles);
  const ahead = miles < move.miles ? { at: to, miles: roundMiles(move.miles - miles) } : undefined;
  const before = partyStanding(party).miles;
  // The grid would round a point within a hex, where the way straight out of the settlement is known exactly.
  const isStraightOut = !town || milesOnMap(map, town, to) === roundMiles(before + move.miles);
  const fromSettlement = isStraightOut ? roundMiles(before + miles) : milesOnMap(map, town, at);
  return {
    direction: fromSettlement < before ? "back" : "away",
    miles,
    fromSettlement,
    destination: ahead ? undefined : settlement,
    spot: { token: token.id ?? "", at, town, followed: true, ahead },
  };
}
