// A table of the GM's own in the forest, so that a test knows what comes in the night.
import type { Data } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { idOf, npc } from "../../../sandbox/seed/documents.ts";
import { houseRules, withForest } from "./rulesets.ts";

/** With +4 to Stealth. */
export const PROWLER = "Prowler";
export const OWL = "An owl hoots";

/** Faces of the table's d2. */
export const DANGER = 1;
export const HARMLESS = 2;

const TABLE = `RollTable.${idOf("Night")}`;

export function addProwler(world: WorldData): void {
  const results = [
    { type: "document", name: `Danger: ${PROWLER}`, documentUuid: `Actor.${idOf(PROWLER)}` },
    { type: "text", name: "", description: OWL },
  ].map((result, index) => ({ _id: idOf(`night ${index} x`), range: [index + 1, index + 1], ...result }));
  world.Actor.push(npc({ name: PROWLER }));
  world.RollTable.push({ _id: idOf("Night"), name: "Night", formula: "1d2", results, flags: {} });
}

export function prowledForest(rules: Data = {}): Data {
  return houseRules({ ...withForest({ wakes: TABLE, wilderness: TABLE }), ...rules });
}
