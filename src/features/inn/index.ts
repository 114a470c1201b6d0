import type { Feature } from "../../engine/seams";
import { inn, innPayment } from "./inn";
import { innNumbers } from "./inn.rules";

/** A paid long rest in a settlement. */
export const innFeature: Feature = {
  kinds: [inn],
  restEffects: [innPayment],
  houseRules: innNumbers,
};
