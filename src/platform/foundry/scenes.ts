import { characterOf } from "../dnd5e/characters";
import { groupsHolding } from "../dnd5e/groups";

const PRECIPITATION = ["rain", "rainStorm", "snow", "blizzard"];

export function viewedScene(): Scene | undefined {
  return game.scenes.current;
}

export function sceneExists(id: string): boolean {
  return game.scenes.has(id);
}

function ownTokenOf({ id }: Actor): TokenDocument | undefined {
  return viewedScene()?.tokens.find((token) => token.actorId === id);
}

export function hasOwnToken(actor: Actor): boolean {
  return ownTokenOf(actor) !== undefined;
}

/** The actor's token on the viewed scene. A character without one uses their group's token, as in a hex crawl. */
export function tokenOf(actor: Actor): TokenDocument | undefined {
  const character = characterOf(actor);
  return ownTokenOf(actor) ?? (character && groupsHolding(character).map(ownTokenOf).find(Boolean));
}

export function isOnViewedScene(actor: Actor): boolean {
  return tokenOf(actor) !== undefined;
}

/** The values of these regions' enabled behaviors of one type, not validated. */
export function behaviorValues(regions: Iterable<RegionDocument>, type: string): object[] {
  const behaviors = [...regions].flatMap((region) => region.behaviors.contents);
  return behaviors.filter((behavior) => behavior.type === type && !behavior.disabled).map(({ system }) => system);
}

/** Whether the scene's weather effect is rain or snow. */
export function showsPrecipitation({ weather }: Scene): boolean {
  return PRECIPITATION.includes(weather);
}

export function allRegions(): RegionDocument[] {
  return game.scenes.contents.flatMap(({ regions }) => regions.contents);
}
