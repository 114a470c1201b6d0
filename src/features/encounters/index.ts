import type { Feature } from "../../engine/seams";
import { draw } from "./encounters";
import { encounterChance, resultsMet } from "./encounters.rules";

/** Draws from the roll tables, at night and on the road. */
export const encountersFeature: Feature = {
  isOn: ({ campsites, travel }) => campsites || travel,
  stages: [draw],
  standing: resultsMet,
  houseRules: encounterChance,
};
