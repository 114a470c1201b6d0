import { approvalFor } from "../../engine/episode/approval";
import { ask, type Asking } from "../../engine/episode/ask";
import { showCard } from "../../engine/episode/card-text";
import type { Episode, Plan } from "../../engine/episode/episode.rules";
import { clearWayFor } from "../../engine/party/going-on";
import { openInLane, standingOf } from "../../engine/party/owed";
import { everyoneIn, membersElsewhere, partyStanding } from "../../engine/party/position";
import { requestToJoin } from "../../engine/party/same-request";
import type { Standing } from "../../engine/record/standing.rules";
import { readableRecordOf, requireOwner } from "../../engine/record/store";
import { hasOwnRestOpen } from "../../engine/rest/ways";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party } from "../../engine/seams";
import { requireOn } from "../../engine/switches";
import type { Character } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { charactersIn, groupsHolding } from "../../platform/dnd5e/groups";
import { distance } from "../../platform/dnd5e/units";
import { cached } from "../../platform/foundry/cache";
import { listOf } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { isGM } from "../../platform/foundry/users";
import { placeAt, placeOf } from "../place/place";
import { isAmongMappedSettlements } from "../place/regions";
import { hoursToday } from "./day";
import { cannotMove, dayAt, heldPace, innRangeOf, isOnTheirFeet, meansOf } from "./pace";
import { forcedMarchDcs } from "./range.rules";
import { wayTo, type WayLeft } from "./roads.rules";
import { knownSettlements } from "./settlements.rules";
import {
  placeAlong,
  routeAlong,
  spotOfToken,
  tokenMoveOf,
  walkToward,
  type Stretch,
  type TokenMove,
} from "./token-move";
import { travelRules } from "./travel.rules";
import { settlementOf, type Pace } from "./whereabouts.rules";

/** Outward, back the way they came, after their token on an overland map, or to a known settlement. */
export type Heading = "away" | "back" | "token" | { settlement: string };

interface Going {
  by?: string | undefined;
  pace?: Pace | undefined;
  terrain?: string | undefined;
}

export interface Leg extends Going {
  heading: Heading;
  miles: number;
}

export function legUnderWay(character: Character): Episode | undefined {
  return openInLane(character, travelRules.lane);
}

/** The other members of a character's groups who are in a settlement, by its name. They can be met there. */
const matesBySettlement = cached("actors", (character: Character): Map<string, Standing> => {
  const mates = groupsHolding(character).flatMap(charactersIn).filter(readableRecordOf).map(standingOf);
  return new Map(
    mates.flatMap((mate) => (mate.settlement && mate.miles === 0 ? [[mate.settlement, mate] as const] : [])),
  );
});

/** The settlements that a party can head for. */
export function settlementsKnownTo(party: Party): string[] {
  return [
    ...new Set([...knownSettlements(partyStanding(party), ruleset()), ...matesBySettlement(party.leader).keys()]),
  ];
}

/** How far a heading leads, if it has an end and the way there is known. */
export function wayAlong(party: Party, heading: Heading): WayLeft | undefined {
  if (heading === "away") return undefined;
  if (heading === "token") return { direction: "away", miles: tokenMoveOf(party)?.miles ?? 0 };
  const standing = partyStanding(party);
  if (heading === "back") return { direction: "back", miles: standing.miles };
  const { settlement } = heading;
  const mate = matesBySettlement(party.leader).get(settlement);
  return (
    wayTo(settlement, standing, ruleset()) ??
    (mate && wayTo(settlement, { ...standing, roads: [...mate.roads, ...standing.roads] }, ruleset()))
  );
}

/** Whether a heading leads anywhere. The settlement that the party is in does so only for members who are elsewhere. */
export function leadsSomewhere(party: Party, heading: Heading): boolean {
  return wayAlong(party, heading)?.miles !== 0 || (typeof heading !== "string" && membersElsewhere(party).length > 0);
}

/** A day's distance for a leg, at its pace and in its terrain. */
export function dayFor(party: Party, { by, pace, terrain }: Going, marked?: string): number {
  const means = meansOf(everyoneIn(party), by);
  return dayAt(means, heldPace(party) ?? pace, marked ?? placeOf(party.leader, { terrain }, party).terrain);
}

/** How far toward their token a party gets in so many miles and hours. */
export function stretchToToken(party: Party, move: TokenMove, going: Going, miles: number, hours: number): Stretch {
  return walkToward(move, (terrain) => dayFor(party, going, terrain), { miles, hours });
}

/** A leg as it would be travelled, or a refusal that says why it cannot be. */
export function planLeg(party: Party, leg: Leg): Plan<"travel"> {
  const { leader } = party;
  const travellers = everyoneIn(party);
  const means = meansOf(travellers, leg.by);
  const day = dayFor(party, leg);
  if (!travellers.some(isOnTheirFeet)) refuse("CannotTravel", { name: leader.name });
  if (day === 0)
    refuse("NoSpeed", { name: listOf(travellers.filter(cannotMove).map(({ name }) => name)) || leader.name });

  const route = routeOf(party, leg);
  const { travelHours } = ruleset();
  const move = leg.heading === "token" ? tokenMoveOf(party) : undefined;
  const { miles, hours } = move
    ? stretchToToken(party, move, leg, route.miles, travelHours)
    : { miles: Math.min(route.miles, day), hours: (travelHours * route.miles) / day };
  if (route.miles > miles) refuse("LegTooLong", { distance: distance(route.miles), day: distance(miles) });
  const place = placeOf(leader, { terrain: leg.terrain }, party);
  const { terrain, population = place.population } = move ? placeAlong(move, miles) : {};
  const hoursBefore = hoursToday(party);
  const saves = forcedMarchDcs(hoursBefore, hours, ruleset());
  return {
    kind: "travel",
    ...(move ? routeAlong(party, move, miles) : { ...route, spot: spotOfToken(party) }),
    place: terrain ? placeAt(terrain, population, terrain) : place,
    innRange: innRangeOf(travellers, means.id),
    hours,
    hoursBefore: hoursBefore || undefined,
    saves: saves.length > 0 ? saves : undefined,
    heldPace: means.hasPace ? heldPace(party) : undefined,
    by: means.id === "walk" ? undefined : means.id,
    pace: means.hasPace && leg.pace !== "normal" ? leg.pace : undefined,
    charted: isAmongMappedSettlements(formOf(leader, party.token)) || undefined,
  };
}

type Route = Pick<Plan<"travel">, "direction" | "miles" | "destination" | "toward">;

/** A way that nobody has walked yet is as long as its first leg says. */
function routeOf(party: Party, { heading, miles: wanted }: Leg): Route {
  const settlement = typeof heading === "string" ? undefined : heading.settlement;
  if (settlement !== undefined && !settlementsKnownTo(party).includes(settlement)) {
    refuse("UnknownSettlement", { settlement });
  }
  const way = wayAlong(party, heading);
  if (!leadsSomewhere(party, heading)) refuse("AlreadyThere", { name: party.leader.name });
  if (way?.miles === 0) return { ...way, destination: settlement };
  if (!(wanted > 0)) refuse("NoDistance");

  // A distance in kilometres is shown rounded, and typing what is shown has to get there.
  const arrives = !way || distance(wanted) === distance(way.miles) || wanted >= way.miles;
  const miles = way && arrives ? way.miles : wanted;
  const { shortestLeg } = ruleset();
  if (miles < shortestLeg && !(way && arrives)) {
    const shortest = distance(shortestLeg);
    const aim = settlement ?? (heading === "back" && settlementOf(partyStanding(party), ruleset()));
    if (way && aim) refuse("StillFar", { settlement: aim, distance: distance(way.miles), shortest });
    refuse("LegTooShort", { shortest });
  }
  return {
    direction: way?.direction ?? "away",
    miles,
    ...(arrives ? { destination: settlement } : { toward: settlement }),
  };
}

export async function requestTravel(party: Party, leg: Leg): Promise<Asking> {
  requireOn("travel");
  requireOwner(party.leader);
  const joined = requestToJoin(party, "travel");
  if (joined) return showCard(joined).then(() => ({ joined }));
  if (legUnderWay(party.leader)) refuse("NightOpen", { name: party.leader.name });
  planLeg(party, leg);
  if (!(await clearWayFor(party))) return {};
  if (hasOwnRestOpen(party.leader)) refuse("NightOpen", { name: party.leader.name });
  const plan = planLeg(party, leg);
  return ask(party, plan, plan.destination === undefined ? "needless" : approvalFor(party.leader, "travel"));
}

/** A GM's word that the token's move was not travel. The party is where the token stands, with no roll and no time passed. */
export async function dismissMove(party: Party): Promise<Asking> {
  const move = tokenMoveOf(party);
  if (!move || !isGM()) return {};
  const place = placeOf(party.leader, {}, party);
  const there = { spot: spotOfToken(party), destination: move.settlement };
  const innRange = innRangeOf(everyoneIn(party));
  return ask(party, { kind: "travel", place, innRange, direction: "away", miles: 0, ...there }, "needless");
}
