import * as v from "valibot";
import type { Step, StepOf } from "../../engine/episode/episode.rules";
import type { Change } from "../../engine/record/standing.rules";
import type { StageRules, StandingPart } from "../../engine/rulebook.rules";
import { whole, type RulesetPart } from "../../engine/ruleset/ruleset.rules";
import { count, optionalBoolean, number, text, type Shaped } from "../../platform/schema.rules";
import { TABLE_KINDS, type TableKind } from "./tables.rules";

/** Days of food and of water for one camper. */
export const gives = v.object({ food: v.optional(count), water: v.optional(count) });
export type Gives = v.InferOutput<typeof gives>;

/** A result's place among its table's dangers, or among the rest. */
const slot = v.object({ pool: text, index: count, size: count });
export type Slot = v.InferOutput<typeof slot>;

const foes = v.array(v.object({ name: text, uuid: text, count }));
const totals = v.array(v.nullable(number));

/** A table's result. */
export const drawn = {
  /** A built-in result is stored by its id, for each viewer to read in their language. */
  result: v.optional(text),
  slot: v.optional(slot),
  /** A result that is not built in is stored as plain text. If it has links, their source is stored too. */
  title: v.optional(text),
  text: v.optional(text),
  source: v.optional(v.object({ results: v.array(text), digest: number, totals, counts: v.optional(totals) })),
  gives: v.optional(gives),
  dangerous: optionalBoolean,
  foes: v.optional(foes),
  /** The document that the result points at. Formats 1 and 2 also have their one kind of foe here. */
  link: v.optional(v.object({ name: text, uuid: text, count: v.optional(count) })),
};
export type Drawn = Shaped<typeof drawn>;

/** The field by which any stage's step calls for a draw. */
export const calling = { calls: v.optional(v.picklist(TABLE_KINDS)) };
export type Calling = Shaped<typeof calling>;

/** How a danger ended, with the XP of the foes that were defeated. "fought" left some of them standing. */
export const ended = { ending: v.optional(v.picklist(["won", "fought", "avoided"])), xp: v.optional(count) };
export type Ended = Shaped<typeof ended>;

const draw = {
  table: v.picklist(TABLE_KINDS),
  ...drawn,
  /** It is a GM's own result without a creature, and a GM is there who may call it a fight. */
  undecided: optionalBoolean,
  /** A GM chose it and revealed it in one click. */
  revealed: optionalBoolean,
};
const carryOn = { brokenTo: v.optional(v.picklist(["short", "none"])), ...ended };
/** A GM has chosen the foes of what was drawn. */
export const chosenFoes = { foes };

declare module "../../engine/episode/episode.rules" {
  interface Steps {
    draw: Shaped<typeof draw>;
    foes: Shaped<typeof chosenFoes>;
    fought: Ended;
    carryOn: Shaped<typeof carryOn>;
  }
}

declare module "../../engine/ruleset/ruleset.rules" {
  interface Ruleset {
    /** Percent, on each leg and on travelling on. */
    encounterChance: number;
  }
}

declare module "../../engine/record/standing.rules" {
  interface Standing {
    /** For each pool of built-in results, a bit for each one that the character has met. */
    met?: Record<string, number> | undefined;
  }
  interface Changes {
    meet: Slot;
    unmeet: Slot;
  }
}

export const resultsMet: StandingPart = {
  fields: { met: v.optional(v.record(text, number)) },
  initial: {},
  changes: { meet: slot.entries, unmeet: slot.entries },
  after({ met }, change) {
    if (change.type !== "meet" && change.type !== "unmeet") return undefined;
    const [before, bit] = [met?.[change.pool] ?? 0, 1 << change.index];
    const bits = change.type === "meet" ? before | bit : before & ~bit;
    // Once all are met the pool starts over, with this one still marked so that it does not come twice in a row.
    return { met: { ...met, [change.pool]: bits === 2 ** change.size - 1 ? bit : bits } };
  },
};

/** Marks the latest draw as met. A draw that no step called for is a GM's replacement, and unmarks the one before. */
function meeting(steps: readonly Step[]): Change[] {
  const [step, before] = [steps.at(-1), steps.slice(0, -1)];
  if (step?.type !== "draw") return [];
  const replaced = tableCalled(before) ? undefined : sceneIn(before)?.slot;
  const changes: (Change | undefined)[] = [
    replaced && { type: "unmeet", ...replaced },
    step.slot && { type: "meet", ...step.slot },
  ];
  return changes.flatMap((change) => change ?? []);
}

export const encounterChance: RulesetPart = {
  fields: { encounterChance: { schema: whole(0, 100), initial: 25, editor: { section: "encounters" } } },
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
  stepped: ({ steps }) => meeting(steps),
  shared: ({ steps }) => steps.flatMap((_step, index) => meeting(steps.slice(0, index + 1))),
};

/** Whatever is met has to be dealt with first, and can break the night. */
export const carryOnRules: StageRules = {
  id: "carryOn",
  steps: { carryOn },
  answers: { carryOn: ["carryOn"] },
  need: ({ steps }) => (sceneIn(steps) ? "carryOn" : undefined),
  limit: ({ steps }) => steps.flatMap((step) => (step.type === "carryOn" ? (step.brokenTo ?? []) : [])).at(-1),
};
