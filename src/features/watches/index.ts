import type { Feature } from "../../engine/seams";
import { watchOrder } from "./panel";
import { watch } from "./watches";
import { watchNumbers } from "./watches.rules";

/** Who is awake when a party is disturbed, and whether they are surprised. */
export const watchesFeature: Feature = {
  isOn: ({ campsites }) => campsites,
  stages: [watch],
  panels: [watchOrder],
  houseRules: watchNumbers,
};
