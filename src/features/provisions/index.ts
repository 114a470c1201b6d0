import type { Feature } from "../../engine/seams";
import { refreshRestockedItems } from "../../platform/dnd5e/restock";
import { registerEatingFromSheet } from "./eaten-today";
import { finds } from "./finds";
import { forage } from "./forage";
import { meal } from "./meal";
import { registerFoodModuleWarning } from "./other-modules";
import { provisions } from "./panel";
import { appetite, provisionNumbers } from "./provisions.rules";

/** Food, water and foraging. */
export const provisionsFeature: Feature = {
  isOn: ({ food, water }) => food || water,
  init() {
    refreshRestockedItems();
    registerEatingFromSheet();
    registerFoodModuleWarning();
  },
  stages: [forage, finds],
  restEffects: [meal],
  panels: [provisions],
  standing: appetite,
  houseRules: provisionNumbers,
};
