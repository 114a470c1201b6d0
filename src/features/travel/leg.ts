import { approvalFor } from "../../engine/episode/approval";
import { ask, everyoneIn } from "../../engine/episode/ask";
import type { Episode, Plan } from "../../engine/episode/episode.rules";
import { clearWayFor } from "../../engine/episode/going-on";
import { standingOf } from "../../engine/episode/owed";
import { rulebook } from "../../engine/installed";
import { openEpisode } from "../../engine/record/record.rules";
import { recordOf, requireOwner } from "../../engine/record/store";
import { hasOwnRestOpen } from "../../engine/rest/ways";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party, Seen } from "../../engine/seams";
import type { Character } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { refuse } from "../../platform/foundry/notices";
import { distance } from "../../platform/dnd5e/units";
import { placeOf } from "../place/place";
import { isAmongMappedSettlements } from "../place/regions";
import { dayAt, innRangeOf, isOnTheirFeet, meansOf } from "./pace";
import { longestWayTo, type WayLeft } from "./roads.rules";
import { knownSettlements } from "./settlements.rules";
import { travelRules } from "./travel.rules";
import { settlementOf, type Pace } from "./whereabouts.rules";

/** Outward, back the way they came, or to a known settlement. */
export type Heading = "away" | "back" | { settlement: string };

export interface Leg {
  heading: Heading;
  miles: number;
  by?: string | undefined;
  pace?: Pace | undefined;
  terrain?: string | undefined;
}

export function legUnderWay(character: Character): Episode | undefined {
  return openEpisode(rulebook(), recordOf(character), travelRules.lane);
}

/** The settlements that anyone in the party could lead it to. */
export function settlementsKnownTo(party: Party): string[] {
  return [...new Set(everyoneIn(party).flatMap((member) => knownSettlements(standingOf(member), ruleset())))];
}

/** How far a heading leads, if it has an end and the way there is known. */
export function wayAlong(party: Party, heading: Heading): WayLeft | undefined {
  if (heading === "away") return undefined;
  const standings = everyoneIn(party).map(standingOf);
  if (heading === "back") return { direction: "back", miles: Math.max(...standings.map(({ miles }) => miles)) };
  return longestWayTo(heading.settlement, standings, ruleset());
}

/** A leg as it would be travelled, or a refusal that says why it cannot be. */
export function planLeg(party: Party, leg: Leg): Plan<"travel"> {
  const { leader } = party;
  const travellers = everyoneIn(party);
  const means = meansOf(travellers, leg.by);
  const day = dayAt(means, leg.pace);
  if (!travellers.some(isOnTheirFeet)) refuse("CannotTravel", { name: leader.name });
  if (day === 0) refuse("NoSpeed", { name: leader.name });

  const route = routeOf(party, leg);
  if (route.miles > day) refuse("LegTooLong", { distance: distance(route.miles), day: distance(day) });
  return {
    kind: "travel",
    ...route,
    place: placeOf(leader, { terrain: leg.terrain }),
    innRange: innRangeOf(travellers, means.id),
    hours: (ruleset().travelHours * route.miles) / day,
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
  if (way?.miles === 0) refuse("AlreadyThere", { name: party.leader.name });
  if (!(wanted > 0)) refuse("NoDistance");

  // A distance in kilometres is shown rounded, and typing what is shown has to get there.
  const arrives = !way || distance(wanted) === distance(way.miles) || wanted >= way.miles;
  const miles = way && arrives ? way.miles : wanted;
  const { shortestLeg } = ruleset();
  if (miles < shortestLeg && !(way && arrives)) {
    const shortest = distance(shortestLeg);
    const aim = settlement ?? settlementOf(standingOf(party.leader), ruleset());
    if (way && aim) refuse("StillFar", { settlement: aim, distance: distance(way.miles), shortest });
    refuse("LegTooShort", { shortest });
  }
  return {
    direction: way?.direction ?? "away",
    miles,
    ...(arrives ? { destination: settlement } : { toward: settlement }),
  };
}

export async function requestTravel(party: Party, leg: Leg): Promise<Seen | undefined> {
  requireOwner(party.leader);
  planLeg(party, leg);
  if (!(await clearWayFor(party.leader))) return undefined;
  if (hasOwnRestOpen(party.leader)) refuse("NightOpen", { name: party.leader.name });
  const plan = planLeg(party, leg);
  return ask(party, plan, plan.destination === undefined ? "needless" : approvalFor(party.leader, "travel"));
}
