// A scene's geometry, in pixels.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are the top left corner. */
export interface Box extends Point, Size {}

export type Segment = readonly [x0: number, y0: number, x1: number, y1: number];

/** What is needed of a scene to choose where tokens are placed. */
export interface Battlefield {
  /** The scene without its padding. */
  map: Box;
  /** One space of the grid. */
  space: Size;
  /** The corner of the grid's space that holds a point. With no grid, the point itself. */
  cornerAt(point: Point): Point;
  /** The tokens that the foes attack. */
  allies: Box[];
  /** Every token. */
  taken: Box[];
  /** The walls that block movement. */
  walls: Segment[];
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The larger of the horizontal and the vertical gap. It is negative where two boxes overlap. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

export function isInside(inner: Box, { x, y, width, height }: Box): boolean {
  return inner.x >= x && inner.y >= y && inner.x + inner.width <= x + width && inner.y + inner.height <= y + height;
}

/** Whether a line crosses a wall. Touching a wall's end counts, so no line passes through the joint of two walls. */
export function crosses(from: Point, to: Point, [x0, y0, x1, y1]: Segment): boolean {
  const side = (a: Point, b: Point, { x, y }: Point): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  const [start, end] = [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
  return side(start, end, from) * side(start, end, to) < 0 && side(from, to, start) * side(from, to, end) <= 0;
}
