import { isKind, lastStep, type Episode } from "../../engine/episode/episode.rules";
import { isWetIn, siteIn } from "../campsite/stages.rules";
import { isYes } from "../oracle/oracle.rules";
import { findTerrain, placeIn, type Terrain } from "../place/place.rules";
import { likeness, UNDERGROUND } from "../place/terrains.rules";

/** A picture of a night or a leg. Each part names a file in its folder under `banners/`. */
export interface Banner {
  /** The time of night. Underground it only sets the light. */
  sky: "ahead" | "disturbed" | "over";
  land: string;
  camp: ("tent" | "bivouac" | "fire" | "embers" | "eyes")[];
  figures?: { pose: "seated" | "standing" | "walking"; count: number };
  weather?: "rain" | "snow" | undefined;
  /** It is still being played, so its rain may fall. */
  live: boolean;
}

interface Campers {
  count: number;
  hasTent: boolean;
}

type Moment = Pick<Banner, "sky" | "camp" | "figures">;

const SNOWY = ["iceSteppe", "mountain"];
const MOST_FIGURES = 5;

/** A terrain that is like none of ours, or has been removed, gets the general "wilds" picture. */
function landOf(id: string, terrains: Terrain[]): string {
  return likeness(findTerrain({ terrains }, id) ?? { id, habitat: "" }) ?? "wilds";
}

export function precipitationIn(id: string, terrains: Terrain[]): "rain" | "snow" {
  return SNOWY.includes(landOf(id, terrains)) ? "snow" : "rain";
}

function landscape(id: string, terrains: Terrain[], wet: boolean | undefined): Pick<Banner, "land" | "weather"> {
  const land = landOf(id, terrains);
  return { land, weather: wet && land !== UNDERGROUND ? precipitationIn(id, terrains) : undefined };
}

export function bannerAhead(terrain: string, terrains: Terrain[], wet: boolean | undefined, campers: Campers): Banner {
  const around = landscape(terrain, terrains, wet);
  const camp: Banner["camp"] = [...tentOf(campers.hasTent, around.land), "fire"];
  return { ...around, sky: "ahead", camp, figures: figuresOf(campers.count, "seated"), live: true };
}

function tentOf(hasTent: boolean, land: string): Banner["camp"] {
  return hasTent && land !== UNDERGROUND ? ["tent"] : [];
}

function figuresOf(count: number, pose: NonNullable<Banner["figures"]>["pose"]): NonNullable<Banner["figures"]> {
  return { pose, count: Math.min(count, MOST_FIGURES) };
}

/** For Camp, where nobody is about to sleep outdoors. */
export const INDOORS: Banner = { land: "safe", sky: "ahead", camp: [], live: true };

/** It must not give a hidden draw away, so a harmless visitor gets the same eyes in the dark as a danger. */
export function bannerOf(episode: Episode, terrains: Terrain[], campers: number): Banner | undefined {
  const live = !episode.progress.outcome;
  const { kind } = episode.request;
  if (kind === "inn" || kind === "safe")
    return { land: kind, sky: wasSlept(episode) ? "over" : "ahead", camp: [], live };
  const terrain = placeIn(episode)?.terrain;
  if (terrain === undefined) return undefined;
  const chosenSky = isKind(episode, "campsite") && (lastStep(episode.steps, "approve")?.sky ?? episode.request.sky);
  const wet = isWetIn(episode, terrain) ?? (chosenSky ? chosenSky.wet : undefined);
  const around = landscape(terrain, terrains, wet);
  return { ...around, ...momentOf(episode, campers, around.land), live };
}

function wasSlept({ progress: { outcome } }: Episode): boolean {
  return outcome === "long" || outcome === "short" || outcome === "none";
}

function momentOf(episode: Episode, campers: number, land: string): Moment {
  const { need, outcome, rolled, gives } = episode.progress;
  const onTheWay: Omit<Moment, "sky"> = {
    camp: need === "carryOn" ? ["eyes"] : [],
    figures: figuresOf(campers, "walking"),
  };
  if (isKind(episode, "travel")) return { sky: "over", ...onTheWay };

  const site = siteIn(episode.steps);
  const hasTent = site?.shelter === "tent" || (isKind(episode, "campsite") && episode.request.hasTent === true);
  const shelter: Banner["camp"] = site?.shelter === "bivouac" ? ["bivouac"] : tentOf(hasTent, land);
  const seated = figuresOf(campers, "seated");
  if (campers === 1 && lastStep(episode.steps, "meal")?.died) return { sky: "disturbed", camp: [...shelter, "embers"] };
  if (wasSlept(episode)) return { sky: "over", camp: [...shelter, "embers"], figures: seated };
  if (outcome) return { sky: "ahead", camp: [] };
  if (rolled && (!site || site.washedOut)) return { sky: "ahead", ...onTheWay };
  const interruption = lastStep(site?.steps ?? [], "interruption");
  const sky = interruption && isYes(interruption) ? "disturbed" : "ahead";
  return sky === "ahead" || gives
    ? { sky, camp: [...shelter, "fire"], figures: seated }
    : { sky, camp: [...shelter, "fire", "eyes"], figures: figuresOf(campers, "standing") };
}
