import type { Feature } from "../../engine/seams";
import { lastPlace, terrains } from "./place.rules";
import { registerRegions } from "./regions";

/** The terrain and population of a scene or region. */
export const placeFeature: Feature = {
  standing: lastPlace,
  houseRules: terrains,
  init: registerRegions,
};
