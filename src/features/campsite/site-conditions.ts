import { isKind, lastStep, type Episode } from "../../engine/episode/episode.rules";
import { campersOf, companionsIn } from "../../engine/episode/snapshot";
import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { ruleset, rulesetOrDefault } from "../../engine/ruleset/settings";
import type { EpisodeSnapshot } from "../../engine/seams";
import { hitPointsOf } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { findGroup } from "../../platform/dnd5e/groups";
import { isOnViewedScene } from "../../platform/foundry/scenes";
import { markedPlace, placeAt, placeOf, stillOffered, terrainIn } from "../place/place";
import { findTerrain, placeIn, terrainOf, type Place, type Terrain } from "../place/place.rules";
import { likeness, UNDERGROUND } from "../place/terrains.rules";
import { visibleWeather } from "../place/weather";
import { ruledPlace, ruledSky, type Sky } from "./campsite.rules";
import { frozenIn } from "./frozen.rules";
import { tentsFor } from "./gear";
import { isShortAtBest } from "./stages.rules";

// The terrain, weather and shelter of a night outdoors, read from the world as it is now.

export function isUnderground(place: Pick<Place, "terrain"> | undefined): boolean {
  const id = place?.terrain ?? "";
  return likeness(findTerrain(rulesetOrDefault(), id) ?? { id, habitat: "" }) === UNDERGROUND;
}

/** The leader, or a companion while the leader is down. */
export function searcherOf({ character, episode }: EpisodeSnapshot): Character {
  const leader = formOf(character, episode.request.token);
  return (
    [leader, ...companionsIn(episode).map((companion) => formOf(companion))].find((form) => hitPointsOf(form) > 0) ??
    leader
  );
}

/** Whether a GM has removed the night's terrain from the house rules, so that another has to be chosen. */
export function hasLostTerrain(episode: Episode): boolean {
  return !terrainIn(episode, placeIn(episode)?.terrain ?? "");
}

/** Until the first die, the map is read as it is now. `terrain` stands in for one that has been removed. */
export function placeNow({ character, episode }: EpisodeSnapshot, terrain?: string): Place {
  const stored = placeIn(episode) ?? placeOf(character);
  const isSettled = episode.progress.rolled ?? (isKind(episode, "campsite") && ruledPlace(episode));
  const { terrain: marked, population = stored.population } = isSettled ? {} : markedPlace(character);
  if (marked !== undefined) return placeAt(marked, population, marked);
  if (!hasLostTerrain(episode)) return { ...stored, population };
  return placeAt(stillOffered(terrain) ?? placeOf(character).terrain, population);
}

export interface Ground {
  terrain: Terrain;
  rules: Ruleset;
  /** For the night to keep, once a die is rolled under them. */
  frozen: Partial<Ruleset>;
}

export function groundAt(episode: Episode, place: Place): Ground {
  const frozen = frozenIn(place.terrain, ruleset(), episode.rules);
  const rules: Ruleset = { ...ruleset(), ...frozen, bestOutdoors: isShortAtBest(episode) ? "short" : "long" };
  return { terrain: terrainOf(rules, place.terrain), rules, frozen };
}

/** The weather that can be seen, unless the terrain is one that rain never reaches. A GM's choice holds even there. */
export function skyOver({ terrain, rules }: Pick<Ground, "terrain" | "rules">, sky: Sky | undefined): Sky | undefined {
  return sky?.source === "gm" || rules.chances[terrain.precipitation] > 0 ? sky : undefined;
}

export function skyNow(snapshot: EpisodeSnapshot): Sky | undefined {
  const { episode } = snapshot;
  if (!isKind(episode, "campsite")) return undefined;
  const searcher = searcherOf(snapshot);
  // Someone who is looking at another scene goes by what was seen when the night was asked for.
  const earlier = lastStep(episode.steps, "sky") ?? (isOnViewedScene(searcher) ? undefined : episode.request.sky);
  const sky = ruledSky(episode) ?? visibleWeather(searcher) ?? earlier;
  return sky && { source: sky.source, wet: sky.wet };
}

/** Counted from those who are camping at this moment. */
export function hasTentRoom(snapshot: EpisodeSnapshot): boolean {
  return tentsFor(campersOf(snapshot), findGroup(snapshot.episode.request.group)).enough;
}

/** A spell that the request claims was cast at the first site, and stays there. */
export function isSpellAhead({ request, steps }: Episode): boolean {
  return request.kind === "campsite" && request.spell === true && !lastStep(steps, "search");
}
