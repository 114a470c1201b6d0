import * as v from "valibot";
import type { Episode } from "../../engine/episode/episode.rules";
import type { StandingPart } from "../../engine/rulebook.rules";
import {
  between,
  fault,
  MAX_NAME_LENGTH,
  whole,
  words,
  yesOrNo,
  type Ruleset,
  type RulesetError,
  type RulesetPart,
} from "../../engine/ruleset/ruleset.rules";
import { amount, number, optionalBoolean, sameValue, text } from "../../platform/schema.rules";
import type { Likelihood } from "../oracle/likelihood.rules";
import { typedLikelihood } from "../oracle/oracle.rules";

export const POPULATIONS = ["deserted", "wild", "settled", "crowded"] as const;
export type Population = (typeof POPULATIONS)[number];

export interface Terrain {
  id: string;
  /** Absent on a built-in terrain, whose name is translated. */
  name?: string | undefined;
  dc: number;
  precipitation: Likelihood;
  /** The dnd5e habitat that its creatures come from. */
  habitat: string;
  /** UUIDs of the tables that replace the built-in ones. */
  wakes?: string | undefined;
  wilderness?: string | undefined;
  /** Without these, it goes by its habitat. */
  foragingDc?: number | undefined;
  hasWater?: boolean | undefined;
  /** Multiplies the distance covered in an hour on land. Without it, 1. */
  speedFactor?: number | undefined;
  /** Without it, the ruleset's. */
  encounterChance?: number | undefined;
}

export const BUILT_IN_TERRAINS: Terrain[] = [
  { id: "forest", dc: 6, precipitation: "unlikely", habitat: "forest" },
  { id: "hills", dc: 6, precipitation: "unlikely", habitat: "hill" },
  { id: "coastal", dc: 8, precipitation: "average", habitat: "coastal" },
  { id: "desert", dc: 8, precipitation: "noWay", habitat: "desert" },
  { id: "grassland", dc: 8, precipitation: "unlikely", habitat: "grassland" },
  { id: "subterranean", dc: 10, precipitation: "impossiblePlus", habitat: "underdark" },
  { id: "swamp", dc: 12, precipitation: "average", habitat: "swamp" },
  { id: "mountain", dc: 14, precipitation: "average", habitat: "mountain" },
  { id: "iceSteppe", dc: 14, precipitation: "average", habitat: "arctic" },
];

export const place = v.object({
  terrain: text,
  population: v.picklist(POPULATIONS),
  /** The name of a GM's own terrain, which the place keeps should the terrain be removed. */
  name: v.optional(text),
  /** The terrain came from the map, and was nobody's choice. */
  mapped: v.optional(v.literal(true)),
});
export type Place = v.InferOutput<typeof place>;

const point = v.object({ x: number, y: number });

/** Where a leg ended on an overland map. */
export const spot = v.object({
  /** The id of the token that stands for the travellers. */
  token: text,
  at: point,
  /** Where that token stood in the settlement last visited. */
  town: v.optional(point),
  /** The leg followed the token, and was not entered by hand. */
  followed: optionalBoolean,
  /** The token was farther than the day's travel: where it stood, and the miles still to go. */
  ahead: v.optional(v.object({ at: point, miles: amount })),
});
export type Spot = v.InferOutput<typeof spot>;

declare module "../../engine/ruleset/ruleset.rules" {
  interface Ruleset {
    terrains: Terrain[];
  }
}

declare module "../../engine/record/standing.rules" {
  interface Standing {
    lastPlace?: Place | undefined;
    spot: Spot | null;
  }
  interface Changes {
    place: { place: Place };
  }
}

const terrain = v.strictObject({
  id: v.pipe(words(MAX_NAME_LENGTH), v.nonEmpty("missing")),
  name: v.optional(v.pipe(words(MAX_NAME_LENGTH), v.nonEmpty("missing"))),
  dc: whole(0, 50),
  precipitation: typedLikelihood,
  habitat: words(MAX_NAME_LENGTH),
  wakes: v.optional(words(200)),
  wilderness: v.optional(words(200)),
  foragingDc: v.optional(whole(0, 50)),
  hasWater: v.optional(yesOrNo),
  speedFactor: v.optional(between(0.1, 10)),
  encounterChance: v.optional(whole(0, 100)),
});

export const terrains: RulesetPart = {
  fields: {
    terrains: {
      schema: v.pipe(v.array(terrain, "notList"), v.nonEmpty("missing")),
      initial: BUILT_IN_TERRAINS,
      most: { entries: 500, cause: "tooManyTerrains" },
    },
  },
  *faults(ruleset): Generator<RulesetError> {
    const ids = new Set<string>();
    for (const [index, { id }] of ruleset.terrains.entries()) {
      if (ids.has(id)) yield fault(`terrains.${index}.id`, "repeatedId", id);
      ids.add(id);
    }
  },
};

export const lastPlace: StandingPart = {
  fields: { lastPlace: v.optional(place), spot: v.nullable(spot) },
  initial: { spot: null },
  changes: { place: { place } },
  shared: ({ spot }, members) => (members.every((member) => sameValue(member.spot, spot)) ? {} : { spot }),
  after(_standing, change) {
    if (change.type === "join" && change.values.spot !== undefined) return { spot: change.values.spot };
    return change.type === "place" ? { lastPlace: change.place } : undefined;
  },
};

export function findTerrain({ terrains = [] }: Partial<Pick<Ruleset, "terrains">>, id: string): Terrain | undefined {
  return terrains.find((each) => each.id === id);
}

export function terrainOf(rules: Pick<Ruleset, "terrains">, id: string): Terrain {
  const found = findTerrain(rules, id);
  if (!found) throw new RangeError(`Unknown terrain "${id}"`);
  return found;
}

export function encounterChanceIn(rules: Pick<Ruleset, "terrains" | "encounterChance">, terrain: string): number {
  return findTerrain(rules, terrain)?.encounterChance ?? rules.encounterChance;
}

/** Where an episode has got to: the last place that its request or a step names. */
export function placeIn({ request, steps }: Pick<Episode, "request" | "steps">): Place | undefined {
  return [request, ...steps].flatMap((part) => ("place" in part ? (part.place ?? []) : [])).at(-1);
}
