import * as v from "valibot";
import { approval, isKind, isOpen, lastStep, type Episode } from "../../engine/episode/episode.rules";
import type { Change, Standing } from "../../engine/record/standing.rules";
import type { KindRules, StageRules } from "../../engine/rulebook.rules";
import {
  between,
  MAX_NAME_LENGTH,
  onUnlessSwitchedOff,
  words,
  type RulesetPart,
} from "../../engine/ruleset/ruleset.rules";
import { amount, count, number, optionalBoolean, text, type Shaped } from "../../platform/schema.rules";
import { calling, sceneIn } from "../encounters/encounters.rules";
import { isYes, percentile } from "../oracle/oracle.rules";
import { place, spot } from "../place/place.rules";
import { course, innRange } from "./whereabouts.rules";

const request = {
  place,
  innRange,
  ...course,
  hours: v.optional(amount),
  /** The hours of that day's earlier legs. */
  hoursBefore: v.optional(amount),
  /** The DCs of a forced march's Constitution saves. */
  saves: v.optional(v.array(count)),
  /** The group's sheet set this pace in place of the chosen one, which the next leg still starts from. */
  heldPace: course.pace,
  destination: v.optional(text),
  /** Where it ends on an overland map, and how many miles that is from the settlement last visited. */
  spot: v.optional(spot),
  fromSettlement: v.optional(amount),
  /** The map says where the settlements are, so none is discovered. */
  charted: optionalBoolean,
};

const renaming = { from: text, to: text };

const steps = {
  encounter: { ...percentile, ...calling },
  discovery: percentile,
  /** Arriving needs a GM's approval, which is asked for here. `at` is the server's time. */
  name: { settlement: text, approval, at: number },
};

declare module "../../engine/episode/episode.rules" {
  interface Requests {
    travel: Shaped<typeof request>;
    rename: Shaped<typeof renaming>;
  }
  interface Steps {
    encounter: Shaped<typeof steps.encounter>;
    discovery: Shaped<typeof steps.discovery>;
    name: Shaped<typeof steps.name>;
  }
}

declare module "../../engine/ruleset/ruleset.rules" {
  interface Ruleset {
    travel: boolean;
    travelHours: number;
    /** In miles. */
    shortestLeg: number;
    /** Percent of a day's distance. */
    innRange: number;
    /** Percent a mile. */
    discoveryChance: number;
    homeSettlement: string;
  }
}

const editor = { section: "travel" };

export const travelNumbers: RulesetPart = {
  fields: {
    travel: onUnlessSwitchedOff,
    travelHours: { schema: between(1, 24), initial: 8, editor },
    shortestLeg: { schema: between(0, 100), initial: 1, optional: true, editor },
    innRange: { schema: between(0, 1000), initial: 50, editor },
    discoveryChance: { schema: between(0, 100), initial: 2, editor },
    homeSettlement: { schema: words(MAX_NAME_LENGTH), initial: "", editor },
  },
};

/** The settlement that a finished leg has reached. */
export function reachedBy({ request, steps, progress }: Episode<"travel">): string | undefined {
  return progress.ended ? undefined : (lastStep(steps, "name")?.settlement ?? request.destination);
}

/** A leg of no miles brings the party together in a settlement, or to a token whose move was not travel. */
function walkOf({ request }: Episode<"travel">): Change[] {
  const { direction, miles, innRange, toward, by, pace, spot, fromSettlement } = request;
  const set = (values: Partial<Standing>): Change => ({ type: "set", values });
  const placing = spot ? [set({ spot })] : [];
  if (miles === 0) return placing;
  const isMeasured = fromSettlement !== undefined;
  const walk: Change[] =
    direction === "away"
      ? [
          ...(isMeasured ? [set({ miles: 0 })] : []),
          { type: "walk", miles: fromSettlement ?? miles, innRange, leg: true },
        ]
      : [{ type: "walkBack", miles }, ...(isMeasured ? [set({ miles: fromSettlement })] : [])];
  return [...walk, set({ lastLeg: { direction, miles, toward, by, pace } }), ...placing];
}

function arrivalOf(episode: Episode<"travel">): Change[] {
  const { miles, innRange } = episode.request;
  const settlement = reachedBy(episode);
  if (settlement === undefined) return [];
  const arrival: Change = { type: "arrive", settlement };
  return miles > 0 ? [{ type: "road", to: settlement, home: innRange.home }, arrival] : [arrival];
}

export const travelRules: KindRules<"travel"> = {
  id: "travel",
  request,
  lane: "travel",
  isLeg: true,
  // The leader's miles count at the encounter roll. A share has no steps, so a companion's count as it opens.
  opened: (episode) => [
    { type: "place", place: episode.request.place },
    ...(episode.request.leader || episode.request.miles === 0 ? walkOf(episode) : []),
  ],
  concluded: arrivalOf,
  share(episode) {
    const { kind, place, innRange, direction, toward, by, pace, spot, fromSettlement } = episode.request;
    const miles = lastStep(episode.steps, "encounter") ? episode.request.miles : 0;
    const destination = isOpen(episode) ? undefined : reachedBy(episode);
    const mapped = miles === episode.request.miles && { spot, fromSettlement };
    return { kind, place, innRange, direction, miles, toward, by, pace, destination, ...mapped };
  },
};

export const renameRules: KindRules<"rename"> = {
  id: "rename",
  request: renaming,
  lane: "rename",
  placeless: true,
  historyOnly: true,
  concluded: ({ request: { from, to } }) => [{ type: "rename", from, to }],
  share: ({ request: { kind, from, to } }) => ({ kind, from, to }),
};

/** The miles from the settlement last visited at the end of a leg, before any arrival. */
export function milesAfter({ direction, miles, fromSettlement }: Shaped<typeof request>, before: number): number {
  return fromSettlement ?? Math.max(0, before + (direction === "away" ? miles : -miles));
}

/** Whether a leg can come upon a settlement. */
export function explores({ direction, destination, toward, charted }: Shaped<typeof request>): boolean {
  return direction === "away" && !charted && (destination ?? toward) === undefined;
}

/** On the road, only what is dangerous has to be dealt with. */
export const dangerRules: StageRules = {
  id: "danger",
  answers: { carryOn: ["carryOn"] },
  need: ({ steps }) => (sceneIn(steps)?.dangerous ? "carryOn" : undefined),
};

export const roadRules: StageRules = {
  id: "road",
  steps,
  answers: { encounter: ["encounter"], discovery: ["discovery"], name: ["name"] },
  need(episode) {
    if (!isKind(episode, "travel")) return undefined;
    const { request, steps } = episode;
    if (!lastStep(steps, "encounter")) return "encounter";
    if (!explores(request) || lastStep(steps, "name")) return undefined;
    const discovery = lastStep(steps, "discovery");
    if (!discovery) return "discovery";
    return isYes(discovery) ? "name" : undefined;
  },
  stepped: (episode, step) => (step.type === "encounter" && isKind(episode, "travel") ? walkOf(episode) : []),
};
