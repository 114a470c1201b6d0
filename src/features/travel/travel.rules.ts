import * as v from "valibot";
import { approval, isKind, lastStep, type Episode } from "../../engine/episode/episode.rules";
import type { Change } from "../../engine/record/standing.rules";
import type { KindRules, StageRules } from "../../engine/rulebook.rules";
import { between, MAX_NAME_LENGTH, words, type Ruleset, type RulesetPart } from "../../engine/ruleset/ruleset.rules";
import { amount, number, roundMiles, text, type Shaped } from "../../platform/schema.rules";
import { calling } from "../encounters/encounters.rules";
import { isYes, percentile, PERCENTILE } from "../oracle/oracle.rules";
import { place } from "../place/place.rules";
import { innRange } from "./whereabouts.rules";

const request = {
  place,
  innRange,
  direction: v.picklist(["away", "back"]),
  miles: amount,
  hours: v.optional(amount),
  destination: v.optional(text),
};

const steps = {
  encounter: { ...percentile, ...calling },
  discovery: percentile,
  /** Arriving needs a GM's approval, which is asked for here. `at` is the server's time. */
  name: { settlement: text, approval, at: number },
};

declare module "../../engine/episode/episode.rules" {
  interface Requests {
    travel: Shaped<typeof request>;
  }
  interface Steps {
    encounter: Shaped<typeof steps.encounter>;
    discovery: Shaped<typeof steps.discovery>;
    name: Shaped<typeof steps.name>;
  }
}

declare module "../../engine/ruleset/ruleset.rules" {
  interface Ruleset {
    travelHours: number;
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
    travelHours: { schema: between(1, 24), initial: 8, editor },
    innRange: { schema: between(0, 1000), initial: 50, editor },
    discoveryChance: { schema: between(0, 100), initial: 2, editor },
    homeSettlement: { schema: words(MAX_NAME_LENGTH), initial: "", editor },
  },
};

/** dnd5e's rule: miles an hour are a tenth of the speed in feet. */
const FEET_PER_MPH = 10;

export interface Range {
  /** Miles in a day at normal pace, and so the longest leg. */
  day: number;
  /** Miles from a settlement within which its inn stays open. */
  innLimit: number;
}

export function rangeAt(speedInFeet: number, ruleset: Ruleset): Range {
  const day = (speedInFeet / FEET_PER_MPH) * ruleset.travelHours;
  return { day: roundMiles(day), innLimit: roundMiles((day * ruleset.innRange) / 100) };
}

/** The chance of a mile, compounded over the leg, in the whole percent that a d100 can show. */
export function discoveryChance(miles: number, ruleset: Ruleset): number {
  return Math.round(PERCENTILE * (1 - (1 - ruleset.discoveryChance / PERCENTILE) ** miles));
}

/** The settlement that a finished leg has reached. */
export function reachedBy({ request, steps, progress }: Episode<"travel">): string | undefined {
  return progress.ended ? undefined : (lastStep(steps, "name")?.settlement ?? request.destination);
}

function walkOf({ request: { direction, miles, innRange } }: Episode<"travel">): Change {
  return direction === "away" ? { type: "walk", miles, innRange, leg: true } : { type: "walkBack", miles };
}

export const travelRules: KindRules<"travel"> = {
  id: "travel",
  request,
  lane: "travel",
  opened: ({ request: { place } }) => [{ type: "place", place }],
  concluded(episode) {
    const settlement = reachedBy(episode);
    // A companion's share has no die of its own at which to set out.
    const walked = episode.request.leader && !episode.progress.ended ? [walkOf(episode)] : [];
    return settlement === undefined ? walked : [...walked, { type: "arrive", settlement }];
  },
  share(episode) {
    const { kind, place, innRange, direction, miles } = episode.request;
    return { kind, place, innRange, direction, miles, destination: reachedBy(episode) };
  },
};

export const roadRules: StageRules = {
  id: "road",
  steps,
  answers: { encounter: ["encounter"], discovery: ["discovery"], name: ["name"] },
  need(episode) {
    if (!isKind(episode, "travel")) return undefined;
    const { request, steps } = episode;
    if (!lastStep(steps, "encounter")) return "encounter";
    if (request.destination !== undefined || request.direction === "back" || lastStep(steps, "name")) return undefined;
    const discovery = lastStep(steps, "discovery");
    if (!discovery) return "discovery";
    return isYes(discovery) ? "name" : undefined;
  },
  stepped: (episode, step) => (step.type === "encounter" && isKind(episode, "travel") ? [walkOf(episode)] : []),
};
