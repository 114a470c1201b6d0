import type { Feature } from "../../engine/seams";
import { reveal } from "./reveal";

/** Lets a GM see a drawn result before the players do. */
export const revealFeature: Feature = {
  stages: [reveal],
};
