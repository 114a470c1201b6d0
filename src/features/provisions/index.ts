import type { Feature } from "../../engine/seams";
import { finds } from "./finds";
import { forage } from "./forage";
import { meal } from "./meal";
import { provisions } from "./panel";
import { appetite, provisionNumbers } from "./provisions.rules";

/** Food, water and foraging. */
export const provisionsFeature: Feature = {
  isOn: ({ food, water }) => food || water,
  stages: [forage, finds],
  restEffects: [meal],
  panels: [provisions],
  standing: appetite,
  houseRules: provisionNumbers,
};
