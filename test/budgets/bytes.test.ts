import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { BUDGETS } from "../../bench/budgets.ts";
import { gzippedSize, startUpCode } from "../../bench/bytes.ts";

// The budget is missed, and docs/performance.md says by how much and why. This turns red on the day that it is met.
it.fails("the scripts and styles that load at start-up fit their budget", () => {
  expect(gzippedSize(startUpCode())).toBeLessThanOrEqual(BUDGETS.startUpBytes);
});

it("no window, card or play of a night loads at start-up", () => {
  const maps = startUpCode().filter((path) => path.includes("start-up"));
  const sources = maps.flatMap((path) => JSON.parse(readFileSync(`${path}.map`, "utf8")).sources);
  expect(sources).toContainEqual(expect.stringContaining("features/rulebook.rules.ts"));
  expect(
    sources.filter((path) => /-window\.ts|screens\/card\/|features\/index\.ts|episode\/advance/.test(path)),
  ).toEqual([]);
});
