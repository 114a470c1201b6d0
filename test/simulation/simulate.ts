import fc from "fast-check";
import { expect, test } from "vitest";
import type { Generation } from "../../sandbox/common/data.ts";
import { MILESTONES } from "./coverage.ts";
import { histories, movesFor, setups } from "./histories.ts";
import { judge } from "./verdict.ts";

// `npm run simulate` plays more histories, from a new seed. To play one batch again, set SEED and HISTORIES=500.
const thorough = process.env.npm_lifecycle_event === "simulate";
const total = Number(process.env.HISTORIES ?? (thorough ? 20_000 : 500));
const firstSeed = Number(process.env.SEED ?? (thorough ? Date.now() % 1e9 : 1));
const BATCH = 250;

/** Plays one Foundry version's half of the histories. Each half has a file of its own, so that both run at once. */
export function simulate(foundry: Generation): void {
  const seeds = Array.from({ length: Math.ceil(total / 2 / BATCH) }, (_, index) => firstSeed + index);
  const reached = new Map<string, number>();
  const property = fc.asyncProperty(fc.noShrink(setups), histories, async (setup, intents) => {
    const { chronicle } = await judge({ ...setup, foundry }, function* (simulation) {
      for (const intent of intents) yield* movesFor(simulation, intent);
    });
    for (const [name, [, isReached]] of Object.entries(MILESTONES)) {
      reached.set(name, (reached.get(name) ?? 0) + Number(isReached(chronicle)));
    }
  });

  test.for(seeds)(`nothing is lost or doubled in ${BATCH} histories from seed %i`, { timeout: 0 }, async (seed) => {
    // The two versions get different histories.
    const own = foundry === 13 ? -seed : seed;
    await fc.assert(property, { numRuns: BATCH, seed: own, includeErrorInReport: true });
  });

  test("the histories get far enough to matter", () => {
    if (thorough) console.table(Object.fromEntries(reached));
    for (const [name, [percent]] of Object.entries(MILESTONES)) {
      const least = (seeds.length * BATCH * percent) / 100;
      expect.soft(reached.get(name), `histories with ${name}`).toBeGreaterThanOrEqual(least);
    }
  });
}
