import type { Feature } from "../../engine/seams";
import { safeRest, safeRuling } from "./safe";

/** A long rest that costs nothing, where the map or a GM says that the place is safe. */
export const safeFeature: Feature = {
  kinds: [safeRest],
  stages: [safeRuling],
};
