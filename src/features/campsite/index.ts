import type { Feature } from "../../engine/seams";
import { carryOn } from "../encounters/encounters";
import { campsite, companion } from "./campsite";
import { secondTry } from "./campsite.rules";
import { campsiteNumbers } from "./numbers.rules";
import { disturbance, sleep, weather } from "./oracle-stages";
import { search } from "./search";
import { shelter } from "./shelter";

/** A night outdoors. */
export const campsiteFeature: Feature = {
  isOn: ({ campsites }) => campsites,
  kinds: [campsite, companion],
  stages: [carryOn, search, weather, shelter, disturbance, sleep],
  standing: secondTry,
  houseRules: campsiteNumbers,
};
