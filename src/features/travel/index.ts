import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { Feature } from "../../engine/seams";
import { distance } from "../../platform/dnd5e/units";
import { attempt } from "../../platform/foundry/notices";
import { watchTokenPlacements } from "../../platform/foundry/overland";
import { onSettlementEntered } from "../place/regions";
import { enterSettlement } from "./corrections";
import { followHomeSettlement, rename } from "./rename";
import { danger, road, travel, whereText } from "./travel";
import { travelNumbers } from "./travel.rules";
import { settlementOf, whereabouts } from "./whereabouts.rules";

/** Legs of a journey, and settlements. */
export const travelFeature: Feature = {
  isOn: (ruleset) => ruleset.travel,
  kinds: [travel, rename],
  stages: [danger, road],
  standing: whereabouts,
  houseRules: travelNumbers,
  describeChange(before, after) {
    const [from, to] = [before, after].map((standing) => {
      const settlement = settlementOf(standing, rulesetOrDefault());
      return settlement === null ? distance(standing.miles) : whereText(settlement, standing.miles);
    });
    return from === to ? [] : [`${from ?? ""} → ${to ?? ""}`];
  },
  init() {
    followHomeSettlement();
    watchTokenPlacements();
    onSettlementEntered((actor, settlement) => {
      attempt(() => enterSettlement(actor, settlement));
    });
  },
};
