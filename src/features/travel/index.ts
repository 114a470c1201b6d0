import type { Feature } from "../../engine/seams";
import { attempt } from "../../platform/foundry/notices";
import { onSettlementEntered } from "../place/regions";
import { enterSettlement } from "./corrections";
import { rename } from "./rename";
import { danger, road, travel } from "./travel";
import { travelNumbers } from "./travel.rules";
import { whereabouts } from "./whereabouts.rules";

/** Legs of a journey, and settlements. */
export const travelFeature: Feature = {
  kinds: [travel, rename],
  stages: [danger, road],
  standing: whereabouts,
  houseRules: travelNumbers,
  init() {
    onSettlementEntered((actor, settlement) => {
      attempt(() => enterSettlement(actor, settlement));
    });
  },
};
