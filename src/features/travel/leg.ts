import { approvalFor } from "../../engine/episode/approval";
import { ask, everyoneIn } from "../../engine/episode/ask";
import type { Plan } from "../../engine/episode/episode.rules";
import { clearWayFor } from "../../engine/episode/going-on";
import { standingOf } from "../../engine/episode/owed";
import { requireOwner } from "../../engine/record/store";
import { hasOwnRestOpen } from "../../engine/rest/ways";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party, Seen } from "../../engine/seams";
import { refuse } from "../../platform/notices";
import { distance } from "../../platform/units";
import { placeOf } from "../place/place";
import { innRangeOf, rangeOf } from "./pace";
import { knownSettlements, settlementOf } from "./whereabouts.rules";

export interface Leg {
  direction: "away" | "back";
  miles: number;
  /** A known settlement to arrive at. */
  destination?: string | undefined;
  terrain?: string | undefined;
}

/** A leg as it would be travelled, or a refusal that says why it cannot be. */
export function planLeg(party: Party, leg: Leg): Plan<"travel"> {
  const { destination, terrain } = leg;
  const { name } = party.leader;
  const standing = standingOf(party.leader);
  const travellers = everyoneIn(party);
  const { day } = rangeOf(travellers);
  if (destination !== undefined && !knownSettlements(standing, ruleset()).includes(destination)) {
    refuse("UnknownSettlement", { settlement: destination });
  }

  // The way home is as long as it is. The way to another settlement leads away from this one.
  const homeward = destination !== undefined && destination === settlementOf(standing, ruleset());
  const direction = destination === undefined ? leg.direction : homeward ? "back" : "away";
  const miles = homeward ? standing.miles : direction === "back" ? Math.min(leg.miles, standing.miles) : leg.miles;
  if (direction === "back" && standing.miles === 0) refuse("AlreadyThere", { name });
  if (day === 0) refuse("NoSpeed", { name });
  if (homeward && miles > day) refuse("TooFarToArrive", { settlement: destination });
  if (!(miles > 0)) refuse("NoDistance");
  if (miles > day) refuse("LegTooLong", { distance: distance(miles), day: distance(day) });

  const place = placeOf(party.leader, { terrain });
  const hours = (ruleset().travelHours * miles) / day;
  return { kind: "travel", place, innRange: innRangeOf(travellers), direction, miles, hours, destination };
}

export async function requestTravel(party: Party, leg: Leg): Promise<Seen | undefined> {
  requireOwner(party.leader);
  planLeg(party, leg);
  if (!(await clearWayFor(party.leader))) return undefined;
  if (hasOwnRestOpen(party.leader)) refuse("NightOpen", { name: party.leader.name });
  const plan = planLeg(party, leg);
  return ask(party, plan, plan.destination === undefined ? "needless" : approvalFor(party.leader, "travel"));
}
