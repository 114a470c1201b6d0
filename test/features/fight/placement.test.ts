import { expect, it } from "vitest";
import { spotsFor } from "../../../src/features/fight/placement.rules.ts";

const square = (x, y, size = 1) => ({ x: x * 100, y: y * 100, width: size * 100, height: size * 100 });
const snap = ({ x, y }) => ({ x: Math.floor(x / 100) * 100, y: Math.floor(y / 100) * 100 });

function field(side, campers, cornerAt = snap) {
  const map = square(10, 10, side);
  return { map, space: square(0, 0), cornerAt, allies: campers, taken: campers, walls: [] };
}

const foes = (count, size) => Array(count).fill({ width: size * 100, height: size * 100 });

const spacesOf = ({ x, y }, size) =>
  Array.from({ length: size * size }, (_, at) => [x / 100 + (at % size), y / 100 + Math.floor(at / size)]);

it.each([1, 2, 4])("puts eight foes of size %i on free spaces of the map, wherever the camper stands", (size) => {
  for (const x of [10, 11, 25, 39]) {
    for (const y of [10, 24, 39]) {
      const spaces = spotsFor(field(30, [square(x, y)]), foes(8, size)).flatMap((spot) => spacesOf(spot, size));
      expect(new Set(spaces.map(String)).size).toBe(8 * size * size);
      expect(spaces.flat().every((at) => at >= 10 && at < 40)).toBe(true);
      expect(Math.min(...spaces.map(([across, down]) => Math.max(Math.abs(across - x), Math.abs(down - y))))).toBe(6);
    }
  }
});

it("keeps foes of different sizes apart", () => {
  const spots = spotsFor(field(30, [square(20, 20)]), [...foes(2, 1), ...foes(2, 2), ...foes(1, 1)]);
  expect(new Set(spots.flatMap((spot) => spacesOf(spot, spot.width / 100)).map(String)).size).toBe(11);
});

it("comes closer on a small map, and gives up on one that is full", () => {
  expect(spotsFor(field(3, [square(10, 10)]), foes(1, 2))).toEqual([square(11, 10, 2)]);
  expect(spotsFor(field(3, [square(10, 10)]), foes(2, 2))).toBeUndefined();
});

it("gives whole pixels where there is no grid", () => {
  const spots = spotsFor(
    field(30, [square(20.333, 20.777)], (point) => point),
    foes(3, 1),
  );
  expect(spots.flatMap(Object.values).map(Number.isInteger)).toEqual(Array(12).fill(true));
});
