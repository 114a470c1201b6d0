import * as v from "valibot";
import { lastStep } from "../../engine/episode/episode.rules";
import type { StageRules, StandingPart } from "../../engine/rulebook.rules";
import { whole, yesOrNo, type RulesetPart } from "../../engine/ruleset/ruleset.rules";
import { count, optionalBoolean, number, text, type Shaped } from "../../platform/schema.rules";

// What food and water store.

export const SUPPLIES = ["food", "water"] as const;
export type Supply = (typeof SUPPLIES)[number];

const forage = {
  /** The switches that were on. */
  supplies: v.array(v.picklist(SUPPLIES)),
  dc: number,
  /** The ids of those whom the search feeds and waters. */
  fed: v.array(text),
  /** There is rain, or the terrain has water. */
  source: optionalBoolean,
};

/** The days of one supply that were found or served, that came out of a pack, and that were gone without. */
const course = v.object({ free: count, packed: count, missed: count });
export type Course = v.InferOutput<typeof course>;

const meal = {
  eater: text,
  food: v.optional(course),
  water: v.optional(course),
  /** Days in a row without food. */
  hungry: v.optional(count),
  /** Levels gained. */
  exhaustion: v.optional(count),
  died: optionalBoolean,
  /** The conditions that it began or ended. */
  conditions: v.optional(v.object({ malnutrition: optionalBoolean, dehydration: optionalBoolean })),
  refilled: optionalBoolean,
  group: v.optional(text),
  /** The portions taken from the group's items, by item id. */
  drawn: v.optional(v.record(text, count)),
  /** The group had what they lacked, and their player may not change it. */
  barred: optionalBoolean,
};
export type Meal = Shaped<typeof meal>;

const find = { serial: count, step: count };
/** Enough to cover every episode that is not filed yet. A filed one has no button, so its finds can be forgotten. */
const FINDS_REMEMBERED = 12;

const fields = {
  /** What has been said in Camp. Where nothing has, the sheet decides. */
  needs: v.optional(v.object({ food: optionalBoolean, water: optionalBoolean, sleep: optionalBoolean })),
  /** What was eaten and drunk from the sheet, in quarters of a day, since the meal of the episode with this id. */
  eaten: v.optional(v.object({ since: text, food: number, water: number })),
  /** The latest helpful results whose food or water has been taken, by their episode's serial and their step. */
  gathered: v.optional(v.array(v.object(find))),
};
type Fields = Shaped<typeof fields>;

declare module "../../engine/episode/episode.rules" {
  interface Steps {
    forage: Shaped<typeof forage>;
    meal: Meal;
  }
}

declare module "../../engine/record/standing.rules" {
  interface Standing extends Fields {}
  interface Changes {
    gather: Shaped<typeof find>;
  }
}

declare module "../../engine/ruleset/ruleset.rules" {
  interface Ruleset {
    food: boolean;
    water: boolean;
    /** The points over the foraging DC that feed one more camper. */
    foragingStep: number;
  }
}

const editor = { section: "provisions" };

export const provisionNumbers: RulesetPart = {
  fields: {
    food: { schema: yesOrNo, initial: false, optional: true, editor },
    water: { schema: yesOrNo, initial: false, optional: true, editor },
    foragingStep: {
      schema: whole(1, 50),
      initial: 3,
      optional: true,
      editor: { ...editor, applies: ({ campsites, food, water }) => campsites && (food || water) },
    },
  },
};

export const appetite: StandingPart = {
  fields,
  initial: {},
  changes: { gather: find },
  after: ({ gathered = [] }, change) =>
    change.type === "gather"
      ? { gathered: [...gathered, { serial: change.serial, step: change.step }].slice(-FINDS_REMEMBERED) }
      : undefined,
};

/** It is the last stage of a night, so it waits only once the campers know where they sleep. */
export const forageRules: StageRules = {
  id: "forage",
  steps: { forage, meal },
  answers: { forage: ["forage"] },
  need: ({ steps }) => (lastStep(steps, "forage") ? undefined : "forage"),
};

export const findsRules: StageRules = { id: "finds" };
