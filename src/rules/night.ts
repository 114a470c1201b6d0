import type { Approval, Night, Place, RestKind, Request, Shelter, Sky, Step, StepOf, Weather } from "./night-schema";
import { isYes } from "./oracle";
import type { TableKind } from "./tables";

/** What a night can be waiting for, with the steps that answer it. `end` answers all that have an answer. */
const ANSWERS = {
  approval: ["approve", "deny", "goAhead"],
  search: ["search"],
  weather: ["weather", "sky"],
  noCampsite: ["stay", "travelOn"],
  noShelter: ["bivouac", "spell", "travelOn"],
  moveOn: ["travelOn"],
  interruption: ["interruption"],
  draw: ["draw"],
  carryOn: ["carryOn"],
  fullRest: ["fullRest"],
  encounter: ["encounter"],
  discovery: ["discovery"],
  name: ["name"],
  rest: ["forgo"],
  finish: [],
  nothing: [],
} as const satisfies Record<string, readonly Step["type"][]>;
export type Need = keyof typeof ANSWERS;

export type Outcome = RestKind | "none" | "gaveUp" | "withdrawn" | "denied" | "done";

/** One attempt to camp. Travelling on leaves it behind. */
export interface Site {
  search: StepOf<"search">;
  margin: number;
  shelter: Shelter | "bivouac" | undefined;
  stays: boolean;
  washedOut?: boolean;
  disturbed?: boolean;
  /** What the night gives here, once that is decided. */
  gives?: RestKind | "none" | undefined;
}

/** Everything that the steps so far have established. */
interface Facts {
  approval: Approval | "approved";
  approver?: string;
  askedAt: number;
  rolled: boolean;
  miles: number;
  place?: Place;
  sky?: Sky | undefined;
  weather?: Weather | undefined;
  spell?: boolean | undefined;
  travelFirst?: boolean | undefined;
  site?: Site | undefined;
  /** A table to draw from, then a scene to deal with. */
  toDraw?: TableKind | undefined;
  scene?: TableKind | undefined;
  encounterRolled?: boolean;
  discovered?: boolean;
  destination?: string | undefined;
  ended?: "denied" | "forgone" | "ended";
}

export interface Progress extends Facts {
  need: Need;
  /** The rest on offer to everyone in the party. It outlasts the leader's own rest. */
  gives: RestKind | undefined;
  outcome: Outcome | undefined;
}

// Nights are never changed in place, so one replay serves every reader.
const replays = new WeakMap<Night, Progress>();

export function progressOf(night: Night): Progress {
  const known = replays.get(night);
  if (known) return known;
  const facts = night.steps.reduce(afterStep, startOf(night));
  const ahead = needOf(night.request, facts);
  const gives = ahead === "rest" && facts.ended !== "denied" ? restOf(night.request, facts) : undefined;
  const outcome = outcomeOf(night, facts, ahead);
  const need = outcome ? "nothing" : night.rest?.stage === "applying" ? "finish" : ahead;
  const progress = { ...facts, need, gives, outcome };
  replays.set(night, progress);
  return progress;
}

export function isOpen(night: Night): boolean {
  return progressOf(night).need !== "nothing";
}

/** The night after a step, or `undefined` if it is not waiting for that step. */
export function withStep(night: Night, step: Step): Night | undefined {
  const accepted = ANSWERS[progressOf(night).need].some((answer) => answer === step.type || step.type === "end");
  return accepted ? { ...night, steps: [...night.steps, step] } : undefined;
}

/** Whether it is over and something came of it. A leader who stays out still leaves the party its rest. */
export function tookPlace(night: Night): boolean {
  const { outcome, gives } = progressOf(night);
  return outcome === "withdrawn" ? Boolean(night.request.members && gives) : outcome !== undefined;
}

export function awaitsReview(night: Night): boolean {
  return progressOf(night).approval === "unreviewed" && !night.reviewer && !night.undo && tookPlace(night);
}

function startOf({ request, at }: Night): Facts {
  const facts = { approval: request.approval, askedAt: at, rolled: false, miles: 0 };
  if (request.way === "travel") return { ...facts, place: request.place, destination: request.destination };
  if (request.way !== "campsite") return facts;
  const { place, sky, spell, travelFirst, keptWeather } = request;
  return { ...facts, place, sky, spell, travelFirst, weather: keptWeather };
}

function afterStep(facts: Facts, step: Step): Facts {
  const atSite = (change: Partial<Site>): Facts => ({ ...facts, site: facts.site && { ...facts.site, ...change } });
  const weather = (wet: boolean): Facts => ({
    ...facts,
    weather: facts.place && { terrain: facts.place.terrain, wet },
  });
  switch (step.type) {
    case "approve":
      return {
        ...facts,
        approval: "approved",
        approver: step.gm,
        ...(step.place && { place: step.place }),
        ...(step.sky && { sky: step.sky, weather: undefined }),
        ...(step.waive && { travelFirst: false }),
      };
    case "deny":
      return { ...facts, approver: step.gm, ended: "denied" };
    case "goAhead":
      return { ...facts, approval: "unreviewed" };
    case "search": {
      const margin = step.total - step.dc;
      return { ...facts, rolled: true, site: { search: step, margin, shelter: step.shelter, stays: margin >= 0 } };
    }
    case "weather":
      return weather(isYes(step));
    case "sky":
      return weather(step.wet);
    case "stay":
      return atSite({ stays: true });
    case "spell":
      return atSite({ shelter: "spell" });
    case "bivouac":
      return atSite(step.total >= step.dc ? { shelter: "bivouac" } : { washedOut: true });
    case "travelOn":
      return {
        ...facts,
        rolled: true,
        travelFirst: false,
        site: undefined,
        place: step.place,
        miles: facts.miles + step.miles,
        toDraw: isYes(step) ? "wilderness" : undefined,
      };
    case "interruption":
      return { ...atSite({ disturbed: isYes(step) }), toDraw: isYes(step) ? "wakes" : undefined };
    case "draw":
      return { ...facts, toDraw: undefined, scene: step.table };
    case "carryOn":
      return { ...atSite({ gives: step.brokenTo }), scene: undefined };
    case "fullRest":
      return atSite({ gives: isYes(step) ? "long" : "short" });
    case "encounter":
      return { ...facts, rolled: true, encounterRolled: true, toDraw: isYes(step) ? "wilderness" : undefined };
    case "discovery":
      return { ...facts, discovered: isYes(step) };
    case "name":
      return { ...facts, destination: step.settlement, approval: step.approval, askedAt: step.at };
    case "forgo":
      return { ...facts, ended: "forgone" };
    case "end":
      return { ...facts, ended: "ended" };
  }
}

function needOf(request: Request, facts: Facts): Need {
  if (facts.approval === "waiting") return "approval";
  if (facts.toDraw) return "draw";
  if (request.way === "campsite") return needOutdoors(facts);
  if (request.way === "travel") return needOnTheRoad(request.direction, facts);
  return request.way === "quest" ? "nothing" : "rest";
}

function needOutdoors({ scene, travelFirst, site, weather, place }: Facts): Need {
  if (scene) return "carryOn";
  if (travelFirst) return "moveOn";
  if (!site) return "search";
  if (!weather || weather.terrain !== place?.terrain) return "weather";
  if (!site.stays) return "noCampsite";
  if (site.washedOut) return "moveOn";
  if (weather.wet && !site.shelter) return "noShelter";
  if (site.disturbed === undefined) return "interruption";
  if (site.gives === "none") return "nothing";
  return site.margin < 0 && !site.gives ? "fullRest" : "rest";
}

function needOnTheRoad(direction: "away" | "back", { encounterRolled, discovered, destination }: Facts): Need {
  if (!encounterRolled) return "encounter";
  if (destination !== undefined || direction === "back") return "nothing";
  if (discovered === undefined) return "discovery";
  return discovered ? "name" : "nothing";
}

function restOf(request: Request, { site }: Facts): RestKind {
  if ("gives" in request) return request.gives;
  return request.way === "short" || site?.gives === "short" ? "short" : "long";
}

function outcomeOf({ request, rest }: Night, { ended, rolled }: Facts, ahead: Need): Outcome | undefined {
  // A rest whose first write crossed the night's ending has been paid for, and is still to be finished.
  if (rest) return rest.stage === "done" || (ended && rest.stage === "spent") ? rest.kind : undefined;
  if (ended === "denied") return "denied";
  if (ended === "forgone") return "none";
  if (ended && !rolled) return "withdrawn";
  if (!ended && ahead !== "nothing") return undefined;
  if (request.way !== "campsite") return "done";
  return ended ? "gaveUp" : "none";
}
