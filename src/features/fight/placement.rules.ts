import {
  centreOf,
  crosses,
  distanceBetween,
  gapBetween,
  isInside,
  type Battlefield,
  type Box,
  type Point,
  type Size,
} from "../../platform/foundry/geometry.rules";

/** Empty spaces between the foes and the nearest camper: one move, on a battle map. */
const APPROACH = 5;
/** How many spaces from a camper are searched. */
const REACH = 16;

/** Where the campers without a token appear: beside those who have one, or else in the middle of the map. */
export function spotsForCampers(field: Battlefield, sizes: Size[]): Box[] | undefined {
  const middle = { ...field.cornerAt(centreOf(field.map)), ...field.space };
  return spotsFor({ ...field, allies: field.allies.length > 0 ? field.allies : [middle] }, sizes, 0);
}

/**
 * Where foes of these sizes appear: together, on free spaces of the map, `approach` spaces from the campers and with no
 * wall between. Where that cannot be had they come closer, and then from behind walls. `undefined` if they do not fit.
 */
export function spotsFor(field: Battlefield, sizes: Size[], approach = APPROACH): Box[] | undefined {
  const { allies: campers, walls, space, map } = field;
  const isWalledOff = (spot: Box): boolean =>
    campers.every((camper) =>
      innerCorners(spot).some((corner) => walls.some((wall) => crosses(centreOf(camper), corner, wall))),
    );
  const spacesOff = (spot: Box): number => Math.min(...campers.map((each) => gapBetween(each, spot))) / space.width;

  const chosen: Box[] = [];
  let free: { spot: Box; walled: number; off: number }[] = [];
  for (const size of sizes) {
    const [first, last] = [chosen[0], chosen.at(-1)];
    if (size.width !== last?.width || size.height !== last.height) {
      const spots = freeSpots({ ...field, taken: [...field.taken, ...chosen] }, size);
      free = spots.map((spot) => ({ spot, walled: Number(isWalledOff(spot)), off: spacesOff(spot) }));
    }
    // The first comes from the open side of the map, and the others keep with it, no closer to the camp.
    const pull = centreOf(first ?? map);
    const misfit = (off: number): number => (first ? Math.max(0, approach - off) : Math.abs(approach - off));
    const [best] = free.sort(
      (a, b) =>
        a.walled - b.walled ||
        Math.round(misfit(a.off)) - Math.round(misfit(b.off)) ||
        distanceBetween(centreOf(a.spot), pull) - distanceBetween(centreOf(b.spot), pull),
    );
    if (!best) return undefined;
    chosen.push(best.spot);
    free = free.filter(({ spot }) => gapBetween(spot, best.spot) >= 0);
  }
  return chosen;
}

/** Far enough out that a large foe is not set astride a wall. */
function innerCorners({ x, y, width, height }: Box): Point[] {
  return [0.2, 0.8].flatMap((across) => [0.2, 0.8].map((down) => ({ x: x + across * width, y: y + down * height })));
}

function freeSpots(field: Battlefield, size: Size): Box[] {
  const { allies: campers, taken, space, map } = field;
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  // From just inside a camper's space, so that a point is never on a line of the grid.
  const points = campers.flatMap(({ x, y }) =>
    steps.flatMap((down) =>
      steps.map((across) => ({ x: x + (across + 0.5) * space.width, y: y + (down + 0.5) * space.height })),
    ),
  );
  const corners = points
    .map((point) => field.cornerAt(point))
    .map(({ x, y }) => [Math.round(x), Math.round(y)] as const);
  const spots = new Map(corners.map(([x, y]) => [`${x},${y}`, { x, y, ...size }]));
  return [...spots.values()].filter((spot) => isInside(spot, map) && taken.every((box) => gapBetween(box, spot) >= 0));
}
