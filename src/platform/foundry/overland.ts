import { roundMiles } from "../dnd5e/miles.rules";
import { MILES_PER_KILOMETRE } from "../dnd5e/units";
import type { Point } from "./geometry.rules";
import { viewedScene } from "./scenes";

// An overland map is a scene whose grid is in miles or kilometres.

/** The units are free text, in the GM's language. */
function milesPerUnit({ grid }: Scene): number {
  if (/^\s*(?:km|kil|quil)/i.test(grid.units)) return MILES_PER_KILOMETRE;
  return /^\s*(?:mi(?!n)|meile)/i.test(grid.units) ? 1 : 0;
}

export function isOverland(scene: Scene): boolean {
  return milesPerUnit(scene) > 0;
}

/** The viewed scene, if it is an overland map. */
export function viewedMap(): Scene | undefined {
  const scene = viewedScene();
  return scene && isOverland(scene) ? scene : undefined;
}

/** By the scene's own grid: squares with its rule for diagonals, hexes, or a straight line. */
export function milesOnMap(scene: Scene, from: Point, to: Point): number {
  const waypoints = [from, to].map(({ x, y }) => ({ x, y }));
  return roundMiles(scene.grid.measurePath(waypoints, {}).distance * milesPerUnit(scene));
}

/** Where a token's move ends. Its `x` and `y` can lag behind while the move is animated. */
export function centreOf(token: TokenDocument): Point {
  const { x, y } = token.getCenterPoint({ x: token._source.x, y: token._source.y });
  return { x: Math.round(x), y: Math.round(y) };
}

export function regionsAt(token: TokenDocument, { x, y }: Point): RegionDocument[] {
  return token.parent?.regions.filter((region) => region.testPoint({ x, y, elevation: token.elevation })) ?? [];
}

/** Where each token stood when it was placed, or its map came into view. It is kept in the tab, so that a move writes nothing. */
let firstSeen: { map: Scene | undefined; points: Map<string | null, Point> } | undefined;

export function firstPointOf(token: TokenDocument): Point {
  return firstSeen?.points.get(token.id) ?? centreOf(token);
}

export function watchTokenPlacements(): void {
  const notePoints = (): void => {
    const map = viewedMap();
    if (!firstSeen || map !== firstSeen.map) firstSeen = { map, points: new Map() };
    for (const token of map?.tokens ?? []) firstSeen.points.set(token.id, firstPointOf(token));
  };
  for (const hook of ["ready", "canvasReady", "updateScene", "createToken"] as const) Hooks.on(hook, notePoints);
}
