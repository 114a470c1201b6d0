import type { Episode } from "../../engine/episode/episode.rules";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { t } from "../../platform/foundry/i18n";
import { terrainNameAt } from "../place/names";
import { findTerrain, placeIn, type Place } from "../place/place.rules";
import { ruledPlace } from "./campsite.rules";

// What a GM may want to check: a shelter spell that was only claimed, or a player's choice of an easier terrain.

export function claimsIn(night: Episode<"campsite">, earlier: readonly Episode[]): string[] {
  const spell = night.request.spell ?? night.steps.some(({ type }) => type === "spell");
  const placed = earlier.findLast(placeIn);
  const last = placed && placeIn(placed);
  const now = placeIn(night);
  const easier = last && now && !now.mapped && !ruledPlace(night) && dcAt(now) < dcAt(last);
  return [
    ...(spell ? [t("Unusual.spell")] : []),
    ...(easier ? [t("Unusual.easier", { terrain: terrainNameAt(last) })] : []),
  ];
}

/** A terrain that has been removed is neither easier nor harder. */
function dcAt({ terrain }: Place): number {
  return findTerrain(rulesetOrDefault(), terrain)?.dc ?? NaN;
}
