import * as v from "valibot";
import type { Step, StepOf } from "../../engine/episode/episode.rules";
import type { StageRules } from "../../engine/rulebook.rules";
import { whole, type RulesetPart } from "../../engine/ruleset/ruleset.rules";
import { count, mark, text, type Shaped } from "../../platform/schema.rules";
import { TABLE_KINDS, type TableKind } from "./tables.rules";

/** A table's result. The link is to a creature, or to the document that the result points at. */
export const drawn = {
  title: text,
  text,
  dangerous: mark,
  link: v.optional(v.object({ name: text, uuid: text, count: v.optional(count) })),
};
export type Drawn = Shaped<typeof drawn>;

/** The field by which any stage's step calls for a draw. */
export const calling = { calls: v.optional(v.picklist(TABLE_KINDS)) };
export type Calling = Shaped<typeof calling>;

const draw = { table: v.picklist(TABLE_KINDS), ...drawn };
const carryOn = { brokenTo: v.optional(v.picklist(["short", "none"])) };

declare module "../../engine/episode/episode.rules" {
  interface Steps {
    draw: Shaped<typeof draw>;
    carryOn: Shaped<typeof carryOn>;
  }
}

declare module "../../engine/ruleset/ruleset.rules" {
  interface Ruleset {
    /** Percent, on each leg and on travelling on. */
    encounterChance: number;
  }
}

export const encounterChance: RulesetPart = {
  fields: { encounterChance: { schema: whole(0, 100), initial: 25, editor: { section: "travel" } } },
};

/** The table that a step has called for, until something is drawn from it. */
export function tableCalled(steps: readonly Step[]): TableKind | undefined {
  const last = steps.findLast((step) => step.type === "draw" || ("calls" in step && step.calls));
  return last && "calls" in last ? last.calls : undefined;
}

/** What has been drawn, until it is dealt with. */
export function sceneIn(steps: readonly Step[]): StepOf<"draw"> | undefined {
  const last = steps.findLast(({ type }) => type === "draw" || type === "carryOn");
  return last?.type === "draw" ? last : undefined;
}

export const drawRules: StageRules = {
  id: "draw",
  steps: { draw },
  answers: { draw: ["draw"] },
  need: ({ steps }) => (tableCalled(steps) ? "draw" : undefined),
};

/** Whatever is met has to be dealt with first, and can break the night. */
export const carryOnRules: StageRules = {
  id: "carryOn",
  steps: { carryOn },
  answers: { carryOn: ["carryOn"] },
  need: ({ steps }) => (sceneIn(steps) ? "carryOn" : undefined),
  limit: ({ steps }) => steps.flatMap((step) => (step.type === "carryOn" ? (step.brokenTo ?? []) : [])).at(-1),
};
