import { isKind, lastStep, type Episode } from "../../engine/episode/episode.rules";
import { isWetIn, siteIn } from "../campsite/stages.rules";
import { isYes } from "../oracle/oracle.rules";
import { findTerrain, placeIn, type Terrain } from "../place/place.rules";
import { likeness } from "../place/terrains.rules";

/** A picture of a night or a leg. Each part names a file in its folder under `banners/`. */
export interface Banner {
  sky: "ahead" | "disturbed" | "over";
  land: string;
  camp: ("ahead" | "disturbed" | "over" | "walker" | "eyes")[];
  weather?: "rain" | "snow" | undefined;
  /** It is still being played, so its rain may fall. */
  live: boolean;
}

const SNOWY = ["iceSteppe", "mountain"];

/** A terrain that is like none of ours, or has been removed, gets the general "wilds" picture. */
function landscape(id: string, terrains: Terrain[], wet: boolean | undefined): Pick<Banner, "land" | "weather"> {
  const land = likeness(findTerrain({ terrains }, id) ?? { id, habitat: "" }) ?? "wilds";
  return { land, weather: wet ? (SNOWY.includes(land) ? "snow" : "rain") : undefined };
}

export function bannerAhead(terrain: string, terrains: Terrain[], wet: boolean | undefined): Banner {
  return { ...landscape(terrain, terrains, wet), sky: "ahead", camp: ["ahead"], live: true };
}

/** For Camp, where nobody is about to sleep outdoors. */
export const INDOORS: Banner = { land: "safe", sky: "ahead", camp: [], live: true };

/** It must not give a hidden draw away, so a harmless visitor gets the same eyes in the dark as a danger. */
export function bannerOf(episode: Episode, terrains: Terrain[]): Banner | undefined {
  const live = !episode.progress.outcome;
  const { kind } = episode.request;
  if (kind === "inn" || kind === "safe")
    return { land: kind, sky: wasSlept(episode) ? "over" : "ahead", camp: [], live };
  const terrain = placeIn(episode)?.terrain;
  if (terrain === undefined) return undefined;
  const seen = isKind(episode, "campsite") && (lastStep(episode.steps, "approve")?.sky ?? episode.request.sky);
  const wet = isWetIn(episode, terrain) ?? (seen ? seen.wet : undefined);
  return { ...landscape(terrain, terrains, wet), ...momentOf(episode), live };
}

function wasSlept({ progress: { outcome } }: Episode): boolean {
  return outcome === "long" || outcome === "short" || outcome === "none";
}

function momentOf(episode: Episode): Pick<Banner, "sky" | "camp"> {
  const { need, outcome, rolled } = episode.progress;
  const onTheWay: Banner["camp"] = need === "carryOn" ? ["walker", "eyes"] : ["walker"];
  if (isKind(episode, "travel")) return { sky: "over", camp: onTheWay };
  if (wasSlept(episode)) return { sky: "over", camp: ["over"] };
  if (outcome) return { sky: "ahead", camp: [] };

  const site = siteIn(episode.steps);
  if (rolled && (!site || site.washedOut)) return { sky: "ahead", camp: onTheWay };
  const interruption = lastStep(site?.steps ?? [], "interruption");
  if (!interruption || !isYes(interruption)) return { sky: "ahead", camp: ["ahead"] };
  return { sky: "disturbed", camp: episode.progress.gives ? ["ahead"] : ["disturbed", "eyes"] };
}
