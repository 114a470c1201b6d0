import { expect, test } from "vitest";
import { playBatch } from "./batch.ts";
import { missedTargets } from "./coverage.ts";
import { shrink } from "./shrink.ts";

const HISTORIES = 50;

test(`${HISTORIES} histories pass every check, and cover the common cases`, { timeout: 0 }, async () => {
  const { failures, counts } = await playBatch(1, HISTORIES);
  const shortest = failures[0] && (await shrink(failures[0])).message;
  const seeds = failures.map(({ setup }) => setup.seed);
  expect(seeds, shortest).toEqual([]);
  expect(missedTargets(counts, HISTORIES)).toEqual([]);
});
