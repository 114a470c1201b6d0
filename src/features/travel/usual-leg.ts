import { everyoneIn, partyStanding } from "../../engine/party/position";
import type { Standing } from "../../engine/record/standing.rules";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party } from "../../engine/seams";
import { toMiles } from "../../platform/dnd5e/units";
import { refuse } from "../../platform/foundry/notices";
import { settlementsKnownTo, wayAlong, type Heading, type Leg } from "./leg";
import { dayAt, meansOf, meansOpenTo } from "./pace";

export type Choices = { [Key in keyof Leg]?: Leg[Key] | undefined };

/** A leg with all that has not been chosen filled in: as the last one was, where that still makes sense. */
export function usualLeg(party: Party, chosen: Choices = {}): Leg {
  const travellers = everyoneIn(party);
  const standing = partyStanding(party);
  const last = standing.lastLeg;
  const heading = chosen.heading ?? usualHeading(standing);
  const means = meansOf(travellers, chosen.by);
  const pace = chosen.pace ?? last?.pace ?? "normal";
  const day = dayAt(means, pace);

  // A repeated leg keeps its miles, or stays a full day if it was one. A first leg stops within the inn's range.
  const again = last && last.miles < dayAt(meansOf(travellers), last.pace) ? last.miles : day;
  const room = means.innLimit - standing.miles;
  const { shortestLeg } = ruleset();
  const isRepeat = last?.direction === "away" && !last.toward && standing.miles > 0;
  const outward = Math.max(shortestLeg, isRepeat ? again : room >= shortestLeg ? room : day);
  const miles = chosen.miles ?? Math.min(day, wayAlong(party, heading)?.miles ?? outward);
  return { heading, miles, by: means.id, pace, terrain: chosen.terrain };
}

function usualHeading({ lastLeg, miles, settlement }: Standing): Heading {
  if (lastLeg?.toward && (miles > 0 || lastLeg.toward !== settlement)) return { settlement: lastLeg.toward };
  return miles > 0 && lastLeg ? lastLeg.direction : "away";
}

/** A macro's words for a leg. `distance` is in the world's unit, and `by` is a speed or the name of what carries them. */
interface Call extends Pick<Choices, "pace" | "terrain" | "by"> {
  heading: string;
  distance?: number | undefined;
}

export function legCalledFor(party: Party, { heading, distance, by, pace, terrain }: Call): Leg {
  const isCalled = (name: string, typed: string): boolean => name.toLowerCase() === typed.trim().toLowerCase();
  const settlement = settlementsKnownTo(party).find((known) => isCalled(known, heading)) ?? heading;
  const means = meansOpenTo(everyoneIn(party)).find(({ id, label }) => by && (isCalled(id, by) || isCalled(label, by)));
  if (by !== undefined && !means) refuse("BadOption", { option: "by" });
  return usualLeg(party, {
    heading: heading === "away" || heading === "back" ? heading : { settlement },
    miles: distance === undefined ? undefined : toMiles(distance),
    by: means?.id,
    pace,
    terrain,
  });
}
