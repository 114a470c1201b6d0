import * as v from "valibot";
import { lastStep, type Step, type StepOf } from "../../engine/episode/episode.rules";
import type { StageRules } from "../../engine/rulebook.rules";
import { oneOf, whole, type RulesetPart } from "../../engine/ruleset/ruleset.rules";
import { rolled } from "../../platform/foundry/dice.rules";
import { number, optionalBoolean, text, type Shaped } from "../../platform/schema.rules";
import { dangerIn } from "../encounters/dangers.rules";
import { sceneIn } from "../encounters/encounters.rules";

const WHO_KEEPS_WATCH = ["party", "always", "never"] as const;

const watch = {
  ...rolled,
  /** In which watch the danger comes, from 1. */
  die: number,
  /** The name of whoever is awake, or else of the best sleeper. */
  watcher: text,
  /** Their passive Perception, unless their sheet has none. */
  passive: v.optional(number),
  /** What rain, and being asleep, take from it. */
  rain: v.optional(number),
  sleep: v.optional(number),
  d20: number,
  /** The foes' bonus to Stealth, unless there is no stat block to read it from. */
  stealth: v.optional(number),
  /** They are inside a shelter spell. */
  warded: optionalBoolean,
};
export type Watch = Shaped<typeof watch>;

declare module "../../engine/episode/episode.rules" {
  interface Steps {
    watch: Watch;
  }
}

declare module "../../engine/ruleset/ruleset.rules" {
  interface Ruleset {
    watches: (typeof WHO_KEEPS_WATCH)[number];
    watchRainPenalty: number;
    watchSleepPenalty: number;
  }
}

const penalty = { schema: whole(0, 20), initial: 5, optional: true, editor: { section: "watches" } } as const;

export const watchNumbers: RulesetPart = {
  fields: {
    watches: {
      schema: oneOf(WHO_KEEPS_WATCH, "notWatches"),
      initial: "party",
      optional: true,
      editor: { section: "watches", choices: { values: WHO_KEEPS_WATCH, labels: "Watches.Kept" } },
    },
    watchRainPenalty: penalty,
    watchSleepPenalty: penalty,
  },
};

/** The watch in which what is now being dealt with came. */
export function watchIn(steps: readonly Step[]): StepOf<"watch"> | undefined {
  const scene = sceneIn(steps);
  return scene && lastStep(steps.slice(steps.indexOf(scene)), "watch");
}

export const watchRules: StageRules = {
  id: "watch",
  steps: { watch },
  answers: { watch: ["watch"] },
  need({ steps }) {
    return dangerIn(steps)?.draw.table === "wakes" && !watchIn(steps) ? "watch" : undefined;
  },
};
