// A scene's grid. [types: common/grid/base; common/constants, GRID_TYPES]
import { strict, unmodelled } from "../common/strict.ts";
import type { Point } from "./documents/region.ts";

export const GRID_TYPES = { gridless: 0, square: 1, hexOddRows: 2 };

export interface GridSource {
  type: number;
  /** In pixels, between the centres of two spaces that share an edge. */
  size: number;
  distance: number;
  units: string;
}

/** The distance between two rows of hexes, in sizes. */
const ROW = Math.sqrt(3) / 2;

/** The centre of a hex. Every odd row is shifted right. [unverified: where Foundry's first hex lies] */
export function hexCentre(size: number, row: number, column: number): Point {
  return { x: (column + 0.5 + (row & 1) / 2) * size, y: (row * ROW + 0.5 / ROW) * size };
}

/** The hex that holds a point, which is the one with the nearest centre. */
export function hexAt(size: number, { x, y }: Point): [row: number, column: number] {
  const above = Math.floor((y / size - 0.5 / ROW) / ROW);
  const inRow = (row: number): [number, number] => [row, Math.floor(x / size - (row & 1) / 2)];
  const gap = (row: number) => {
    const centre = hexCentre(size, ...inRow(row));
    return Math.hypot(centre.x - x, centre.y - y);
  };
  return inRow(gap(above) <= gap(above + 1) ? above : above + 1);
}

/** A diagonal square counts as one, which is Foundry's default. Only a gridless scene measures parts of a space. */
function spacesBetween({ type, size }: GridSource, from: Point, to: Point): number {
  if (type === GRID_TYPES.gridless) return Math.hypot(to.x - from.x, to.y - from.y) / size;
  const squares = (axis: keyof Point) => Math.abs(Math.floor(to[axis] / size) - Math.floor(from[axis] / size));
  if (type === GRID_TYPES.square) return Math.max(squares("x"), squares("y"));
  const [[rowA, columnA], [rowB, columnB]] = [hexAt(size, from), hexAt(size, to)];
  const [down, across] = [rowB - rowA, columnB - (rowB >> 1) - columnA + (rowA >> 1)];
  return Math.max(Math.abs(down), Math.abs(across), Math.abs(down + across));
}

export function createGrid(source: GridSource) {
  const { type, size, distance } = source;
  if (!Object.values(GRID_TYPES).includes(type)) unmodelled("hexes that are not in odd rows");
  const corner = (value: number) => Math.floor(value / size) * size;
  return strict("scene.grid", {
    ...source,
    sizeX: size,
    sizeY: type === GRID_TYPES.hexOddRows ? size / ROW : size,
    getTopLeftPoint: ({ x, y }: Point): Point =>
      type === GRID_TYPES.square ? { x: corner(x), y: corner(y) } : unmodelled("corners of a grid that is not square"),
    measurePath(waypoints: Point[]) {
      const spaces = waypoints.map((point, index) => spacesBetween(source, waypoints[index - 1] ?? point, point));
      return strict("a measured path", { distance: distance * spaces.reduce((sum, each) => sum + each, 0) });
    },
  });
}
