import type { Feature } from "../../engine/seams";
import { inn, innPayment } from "./inn";
import { innNumbers } from "./inn.rules";

/** A paid long rest in a settlement. */
export const innFeature: Feature = {
  isOn: (ruleset) => ruleset.travel,
  kinds: [inn],
  restEffects: [innPayment],
  houseRules: innNumbers,
};
