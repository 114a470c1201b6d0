// House rules as a file and as a setting. These need no table, so the browser's tests use them too.
import type { Data } from "../../../sandbox/common/data.ts";

// By a variable, so that the type check of the tools, which lacks Foundry's types, does not follow it into the features.
const RULES = "../../../src/rules/index.ts";
export const { DEFAULT_RULESET } = (await import(RULES)) as { DEFAULT_RULESET: { terrains: { id: string }[] } };

/** The text of a ruleset file: the defaults, with changes. */
export function rulesFile(changes: Data = {}): string {
  return JSON.stringify({ ...DEFAULT_RULESET, ...changes });
}

/** World settings in which the GM has saved these changes. */
export function houseRules(changes: Data): Data {
  return { "make-camp.ruleset": rulesFile(changes) };
}

export function withForest(changes: Data): { terrains: object[] } {
  return { terrains: DEFAULT_RULESET.terrains.map((each) => (each.id === "forest" ? { ...each, ...changes } : each)) };
}

export const WITH_HOME = houseRules({ homeSettlement: "Saltmarsh" });
