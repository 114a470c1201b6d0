import * as v from "valibot";
import { lastStep, restGiven, type Episode } from "../../engine/episode/episode.rules";
import { REST_LANE } from "../../engine/record/record.rules";
import { isLongRest, type Change } from "../../engine/record/standing.rules";
import type { KindRules, StandingPart } from "../../engine/rulebook.rules";
import { amount, optionalBoolean, text, type Shaped } from "../../platform/schema.rules";
import { isYes } from "../oracle/oracle.rules";
import { place, placeIn, type Place } from "../place/place.rules";
import { innRange } from "../travel/whereabouts.rules";

const weather = v.object({ terrain: text, wet: v.boolean() });
export type Weather = v.InferOutput<typeof weather>;

/** Weather that nobody has to roll for. */
export const sky = v.object({ source: v.picklist(["gm", "calendaria", "scene"]), wet: v.boolean() });
export type Sky = v.InferOutput<typeof sky>;

const fields = {
  /** The last night gave no long rest, so the next starts by travelling on. If it was given up, its weather stays. */
  mustMoveOn: v.nullable(v.object({ weather: v.optional(v.array(weather)) })),
  /** What a GM ruled for a night that was then withdrawn or given up. */
  ruling: v.nullable(v.object({ place: v.optional(place), sky: v.optional(sky) })),
};
type Aftermath = Shaped<typeof fields>;

const request = {
  place,
  /** A GM chose the place, so the map does not change it. */
  ruled: optionalBoolean,
  innRange,
  sky: v.optional(sky),
  /** The player says that a shelter spell has been cast, at the first site. */
  spell: optionalBoolean,
  /** Someone had a tent when the night was asked for. Only the banner reads this. */
  hasTent: optionalBoolean,
  travelFirst: optionalBoolean,
  /** A GM started it, and leaves its rolls and choices to the leader's player. */
  handedOver: optionalBoolean,
  /** The house rules keep long rests for safe havens. */
  shortAtBest: optionalBoolean,
  keptWeather: v.optional(v.array(weather)),
};

const shared = {
  gives: v.optional(restGiven),
  miles: amount,
  innRange,
  place: v.optional(place),
  /** What the companion's standing takes on if the night gives no long rest. */
  aftermath: v.optional(v.object(fields)),
};

declare module "../../engine/episode/episode.rules" {
  interface Requests {
    campsite: Shaped<typeof request>;
    /** A companion's share of a night outdoors. */
    companion: Shaped<typeof shared>;
  }
}

declare module "../../engine/record/standing.rules" {
  interface Standing extends Aftermath {}
}

const FRESH_START: Aftermath = { mustMoveOn: null, ruling: null };

export const secondTry: StandingPart = {
  fields,
  initial: FRESH_START,
  after(_standing, change) {
    const travelled = change.type === "walkBack" || (change.type === "walk" && change.leg);
    return isLongRest(change) || travelled ? FRESH_START : undefined;
  },
};

/** The weather that a GM has chosen for the whole night. */
export function ruledSky({ request, steps }: Episode<"campsite">): Sky | undefined {
  return lastStep(steps, "approve")?.sky ?? (request.sky?.source === "gm" ? request.sky : undefined);
}

export function ruledPlace({ request, steps }: Episode<"campsite">): Place | undefined {
  return lastStep(steps, "approve")?.place ?? (request.ruled ? request.place : undefined);
}

/** The weather that is settled tonight: once for each terrain. */
export function weatherIn({ request, steps }: Episode<"campsite">): Weather[] {
  const kept = lastStep(steps, "approve")?.sky ? [] : (request.keptWeather ?? []);
  const known = new Map(kept.map(({ terrain, wet }) => [terrain, wet]));
  let { terrain } = request.place;
  for (const step of steps) {
    if (step.type === "search") terrain = step.place.terrain;
    if (step.type === "weather" || step.type === "sky")
      known.set(terrain, step.type === "sky" ? step.wet : isYes(step));
  }
  return [...known].map(([terrain, wet]) => ({ terrain, wet }));
}

/** The miles walked in search of a campsite. */
export function milesSearching({ steps }: Episode): number {
  return steps.reduce((miles, step) => miles + (step.type === "travelOn" ? step.miles : 0), 0);
}

/** What a night without a long rest leaves for the next: they must travel on first, and a GM's weather still holds. */
function aftermathOf(episode: Episode<"campsite">): Aftermath | undefined {
  const { rolled, gives, outcome } = episode.progress;
  const sky = ruledSky(episode);
  if (!rolled) return undefined;
  if (gives === "short" || gives === "none") return { mustMoveOn: {}, ruling: null };
  return outcome === "denied"
    ? undefined
    : { mustMoveOn: { weather: weatherIn(episode) }, ruling: sky ? { sky } : null };
}

function leftForNextNight(values: Partial<Aftermath> | undefined): Change[] {
  return values ? [{ type: "set", values }] : [];
}

export const campsiteRules: KindRules<"campsite"> = {
  id: "campsite",
  request,
  lane: REST_LANE,
  overnight: true,
  gives: ({ request }) => (request.shortAtBest ? "short" : "long"),
  outcome: (_episode, { rolled }) => (rolled ? "gaveUp" : undefined),
  opened: ({ request: { place } }) => [{ type: "place", place }],
  concluded(episode) {
    const { rest, request, progress } = episode;
    if (rest?.length === "long") return [];
    if (request.members && progress.gives === "long") return leftForNextNight(rest && FRESH_START);
    const ruling = { place: ruledPlace(episode), sky: ruledSky(episode) };
    const isRuled = progress.outcome === "withdrawn" && (ruling.place ?? ruling.sky) !== undefined;
    return leftForNextNight(isRuled ? { ruling } : aftermathOf(episode));
  },
  share(episode) {
    const { request, progress } = episode;
    const miles = milesSearching(episode);
    const { gives } = progress;
    const aftermath = gives === "long" ? undefined : aftermathOf(episode);
    return { kind: "companion", gives, miles, innRange: request.innRange, place: placeIn(episode), aftermath };
  },
};

export const companionRules: KindRules<"companion"> = {
  id: "companion",
  request: shared,
  lane: REST_LANE,
  overnight: true,
  gives: ({ request }) => request.gives,
  outcome: (_episode, { ended }) => (ended ? undefined : "gaveUp"),
  opened: ({ request: { miles, innRange, place } }) => [
    ...(place ? [{ type: "place" as const, place }] : []),
    ...(miles > 0 ? [{ type: "walk" as const, miles, innRange }] : []),
  ],
  concluded({ rest, steps, request: { gives, aftermath } }) {
    if (lastStep(steps, "end")?.cause === "undone" || rest?.length === "long") return [];
    // Someone who skips a good night still need not travel on before the next.
    return leftForNextNight(aftermath ?? (rest && (gives === "long" ? FRESH_START : { mustMoveOn: {} })));
  },
};
