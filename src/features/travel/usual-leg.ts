import { everyoneIn, partyStanding } from "../../engine/party/position";
import type { Standing } from "../../engine/record/standing.rules";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party } from "../../engine/seams";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import { toMiles } from "../../platform/dnd5e/units";
import { refuse } from "../../platform/foundry/notices";
import { hoursToday } from "./day";
import { dayFor, settlementsKnownTo, stretchToToken, wayAlong, type Heading, type Leg } from "./leg";
import { dayAt, heldPace, meansOf, meansOpenTo } from "./pace";
import { tokenMoveOf } from "./token-move";
import { settlementOf } from "./whereabouts.rules";

export type Choices = { [Key in keyof Leg]?: Leg[Key] | undefined };

/** A leg with all that has not been chosen filled in: as the last one was, where that still makes sense. */
export function usualLeg(party: Party, chosen: Choices = {}): Leg {
  const travellers = everyoneIn(party);
  const standing = partyStanding(party);
  const last = standing.lastLeg;
  const heading = chosen.heading ?? usualHeading(standing);
  const means = meansOf(travellers, chosen.by);
  const going = { by: means.id, pace: chosen.pace ?? last?.pace ?? "normal", terrain: chosen.terrain };
  const day = dayFor(party, going);

  // A repeated leg keeps its miles, or stays a full day if it was one. A first leg stops within the inn's range.
  const lastDay = dayAt(meansOf(travellers), heldPace(party) ?? last?.pace, standing.lastPlace?.terrain);
  const again = last && last.miles < lastDay ? last.miles : day;
  const room = means.innLimit - standing.miles;
  const { shortestLeg } = ruleset();
  const isRepeat = last?.direction === "away" && !last.toward && standing.miles > 0;
  const outward = Math.max(shortestLeg, isRepeat ? again : room >= shortestLeg ? room : day);
  const miles = chosen.miles ?? Math.min(day, wayAlong(party, heading)?.miles ?? outward);
  return { heading, miles, ...going };
}

/**
 * The leg that Travel offers: what is left of the day, or one hour of a forced march once nothing is. It follows a token
 * that has moved. Otherwise, a leg out of a settlement stops within its inn's range.
 */
export function legForRestOfDay(party: Party, chosen: Choices = {}): Leg {
  const move = tokenMoveOf(party);
  const leg = usualLeg(party, { ...chosen, heading: chosen.heading ?? (move && "token") });
  if (chosen.miles !== undefined) return leg;
  const standing = partyStanding(party);
  const isLeaving = standing.miles === 0 && settlementOf(standing, ruleset()) !== null;
  const { shortestLeg, travelHours } = ruleset();
  const most = leg.heading !== "away" || isLeaving ? leg.miles : Infinity;
  const milesIn = (hours: number): number =>
    move && leg.heading === "token"
      ? stretchToToken(party, move, leg, move.miles, hours).miles
      : Math.min(most, roundMiles((dayFor(party, leg) * hours) / travelHours));
  const left = milesIn(travelHours - hoursToday(party));
  return {
    ...leg,
    miles: left > 0 && left >= Math.min(shortestLeg, most) ? left : Math.max(milesIn(1), Math.min(shortestLeg, most)),
  };
}

function usualHeading({ lastLeg, miles, settlement }: Standing): Heading {
  if (lastLeg?.toward && (miles > 0 || lastLeg.toward !== settlement)) return { settlement: lastLeg.toward };
  return miles > 0 && lastLeg ? lastLeg.direction : "away";
}

/** A macro's words for a leg. `distance` is in the world's unit, and `by` is a speed or the name of what carries them. */
interface Call extends Pick<Choices, "pace" | "terrain" | "by"> {
  heading?: string | undefined;
  distance?: number | undefined;
}

export function legCalledFor(party: Party, call: Call): Leg {
  const { heading = "away", distance, by, pace, terrain } = call;
  const isCalled = (name: string, typed: string): boolean => name.toLowerCase() === typed.trim().toLowerCase();
  const settlement = settlementsKnownTo(party).find((known) => isCalled(known, heading)) ?? heading;
  const means = meansOpenTo(everyoneIn(party)).find(({ id, label }) => by && (isCalled(id, by) || isCalled(label, by)));
  if (by !== undefined && !means) refuse("BadOption", { option: "by" });
  const isLeftToToken = (call.heading ?? distance) === undefined && tokenMoveOf(party);
  if (isLeftToToken) return legForRestOfDay(party, { by: means?.id, pace, terrain });
  return usualLeg(party, {
    heading: heading === "away" || heading === "back" ? heading : { settlement },
    miles: distance === undefined ? undefined : toMiles(distance),
    by: means?.id,
    pace,
    terrain,
  });
}
