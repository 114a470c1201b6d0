import * as v from "valibot";
import { isKind, lastStep, type Episode, type Need, type Step, type StepOf } from "../../engine/episode/episode.rules";
import type { StageRules } from "../../engine/rulebook.rules";
import { check, type Check } from "../../platform/dnd5e/check.rules";
import { amount, optionalBoolean, type Shaped } from "../../platform/schema.rules";
import { calling } from "../encounters/encounters.rules";
import { isYes, oracleAnswer, percentile, type OracleAnswer } from "../oracle/oracle.rules";
import { place } from "../place/place.rules";
import { sky, weatherIn, type Sky } from "./campsite.rules";

// The stages of a night outdoors, in their order.

const ruling = { place: v.optional(place), sky: v.optional(sky), waive: optionalBoolean };
const search = { ...check, place, shelter: v.optional(v.picklist(["tent", "spell"])) };
const travelOn = { ...percentile, ...calling, miles: amount, place };
const interruption = { ...oracleAnswer, ...calling };

declare module "../../engine/episode/episode.rules" {
  interface Ruling extends Shaped<typeof ruling> {}
  interface Steps {
    search: Shaped<typeof search>;
    travelOn: Shaped<typeof travelOn>;
    weather: OracleAnswer;
    sky: Sky;
    stay: unknown;
    tent: unknown;
    spell: unknown;
    bivouac: Check;
    interruption: Shaped<typeof interruption>;
    fullRest: OracleAnswer;
  }
}

/** One attempt to camp. Travelling on leaves it behind. */
export interface Site {
  search: StepOf<"search">;
  margin: number;
  stays: boolean;
  shelter: "tent" | "spell" | "bivouac" | undefined;
  washedOut: boolean;
  /** What has happened here since the search. */
  steps: Step[];
}

export function siteIn(all: readonly Step[]): Site | undefined {
  const start = all.findLastIndex(({ type }) => type === "search" || type === "travelOn");
  const search = all[start];
  if (search?.type !== "search") return undefined;
  const steps = all.slice(start + 1);
  const margin = search.total - search.dc;
  const bivouac = lastStep(steps, "bivouac");
  const washedOut = bivouac !== undefined && bivouac.total < bivouac.dc;
  const shelter = lastStep(steps, "spell") ?? lastStep(steps, "tent") ?? (washedOut ? undefined : bivouac);
  const stays = margin >= 0 || lastStep(steps, "stay") !== undefined;
  return { search, margin, stays, shelter: shelter?.type ?? search.shelter, washedOut, steps };
}

/** `undefined` while nobody has said. */
export function isWetIn(episode: Episode, terrain: string): boolean | undefined {
  return isKind(episode, "campsite") ? weatherIn(episode).find((known) => known.terrain === terrain)?.wet : undefined;
}

/** Whether the night has yet to make the move that the last one forces. */
export function mustTravelFirst({ request, steps }: Episode): boolean {
  const lifted = lastStep(steps, "approve")?.waive === true || lastStep(steps, "travelOn") !== undefined;
  return request.kind === "campsite" && request.travelFirst === true && !lifted;
}

export function isShortAtBest({ request }: Episode): boolean {
  return request.kind === "campsite" && request.shortAtBest === true;
}

function atSite(need: (site: Site, episode: Episode) => Need | false): StageRules["need"] {
  return (episode) => {
    const site = siteIn(episode.steps);
    return (site && need(site, episode)) || undefined;
  };
}

export const searchRules: StageRules = {
  id: "search",
  steps: { approve: ruling, search, travelOn },
  answers: { search: ["search"], moveOn: ["travelOn"] },
  need: (episode) => (mustTravelFirst(episode) ? "moveOn" : siteIn(episode.steps) ? undefined : "search"),
  stepped({ request }, step) {
    if (request.kind !== "campsite" || !("place" in step) || !step.place) return [];
    const moved = { type: "place", place: step.place } as const;
    if (step.type === "travelOn") return [moved, { type: "walk", miles: step.miles, innRange: request.innRange }];
    return step.place.terrain === request.place.terrain && step.type === "search" ? [] : [moved];
  },
};

export const weatherRules: StageRules = {
  id: "weather",
  steps: { weather: oracleAnswer, sky: sky.entries },
  answers: { weather: ["weather", "sky"] },
  need: atSite(({ search }, episode) => isWetIn(episode, search.place.terrain) === undefined && "weather"),
};

export const shelterRules: StageRules = {
  id: "shelter",
  steps: { stay: {}, tent: {}, spell: {}, bivouac: check },
  answers: { noCampsite: ["stay", "travelOn"], noShelter: ["tent", "spell", "bivouac", "travelOn"] },
  need: atSite(({ search, stays, washedOut, shelter }, episode) => {
    if (!stays) return "noCampsite";
    if (washedOut) return "moveOn";
    return isWetIn(episode, search.place.terrain) === true && !shelter && "noShelter";
  }),
};

export const disturbanceRules: StageRules = {
  id: "disturbance",
  steps: { interruption },
  answers: { interruption: ["interruption"] },
  need: atSite(({ steps }) => !lastStep(steps, "interruption") && "interruption"),
};

/** Without a campsite, the oracle says how well they sleep, unless a long rest is out of reach already. */
export const sleepRules: StageRules = {
  id: "sleep",
  steps: { fullRest: oracleAnswer },
  answers: { fullRest: ["fullRest"] },
  need: atSite(({ margin, steps }, episode) => {
    const isSettled = isShortAtBest(episode) || (lastStep(steps, "fullRest") ?? lastStep(steps, "carryOn")?.brokenTo);
    return margin < 0 && !isSettled && "fullRest";
  }),
  limit({ steps }) {
    const answer = lastStep(steps, "fullRest");
    return answer && !isYes(answer) ? "short" : undefined;
  },
};
