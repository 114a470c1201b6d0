import { expect, it } from "vitest";
import { spotsFor } from "../../../src/features/fight/placement.rules.ts";

const square = (x, y, size = 1) => ({ x: x * 100, y: y * 100, width: size * 100, height: size * 100 });
const snap = ({ x, y }) => ({ x: Math.floor(x / 100) * 100, y: Math.floor(y / 100) * 100 });

function field(side, campers, size, cornerAt = snap) {
  const { width, height } = square(0, 0, size);
  const map = square(10, 10, side);
  return { map, space: square(0, 0), cornerAt, allies: campers, taken: campers, walls: [], foe: { width, height } };
}

const spacesOf = ({ x, y }, size) =>
  Array.from({ length: size * size }, (_, at) => [x / 100 + (at % size), y / 100 + Math.floor(at / size)]);

it.each([1, 2, 4])("puts eight foes of size %i on free spaces of the map, wherever the camper stands", (size) => {
  for (const x of [10, 11, 25, 39]) {
    for (const y of [10, 24, 39]) {
      const spaces = spotsFor(field(30, [square(x, y)], size), 8).flatMap((spot) => spacesOf(spot, size));
      expect(new Set(spaces.map(String)).size).toBe(8 * size * size);
      expect(spaces.flat().every((at) => at >= 10 && at < 40)).toBe(true);
      expect(Math.min(...spaces.map(([across, down]) => Math.max(Math.abs(across - x), Math.abs(down - y))))).toBe(6);
    }
  }
});

it("comes closer on a small map, and gives up on one that is full", () => {
  expect(spotsFor(field(3, [square(10, 10)], 2), 1)).toEqual([{ x: 1100, y: 1000 }]);
  expect(spotsFor(field(3, [square(10, 10)], 2), 2)).toBeUndefined();
});

it("gives whole pixels where there is no grid", () => {
  const spots = spotsFor(
    field(30, [square(20.333, 20.777)], 1, (point) => point),
    3,
  );
  expect(spots.flatMap(Object.values).map(Number.isInteger)).toEqual(Array(6).fill(true));
});
