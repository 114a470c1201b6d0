// House rules, as a file, as a setting and in their editor.
import type { Data } from "../../../sandbox/common/data.ts";
import { DEFAULT_RULESET } from "../../../src/rules/index.ts";
import type { Seat } from "../seat.ts";
import type { View } from "../view.ts";
import { currentTable } from "./session.ts";
import { openMenu } from "./views.ts";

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

export function openHouseRules(gm: Seat): Promise<View> {
  return openMenu(gm, "Edit the house rules", "House rules");
}

export async function setHouseRule(label: string, value: string | number | boolean): Promise<void> {
  const editor = await openHouseRules(currentTable().gm);
  await editor.fill(label, value);
  await editor.click("Save");
}
