import fc from "fast-check";
import { expect, test } from "vitest";
import type { Generation } from "../../sandbox/common/data.ts";
import { MILESTONES } from "./coverage.ts";
import { histories, movesFor, setups } from "./histories.ts";
import { judge } from "./verdict.ts";

// `npm run simulate` plays more histories, from a new seed. SEED plays a run again, and HISTORIES sets its length.
const thorough = process.env.npm_lifecycle_event === "simulate";
const total = Number(process.env.HISTORIES ?? (thorough ? 20_000 : 500));
const seed = Number(process.env.SEED ?? (thorough ? Date.now() % 1e9 : 1));

/** Plays one Foundry version's half of the histories. Each half has a file of its own, so that both run at once. */
export function simulate(foundry: Generation): void {
  const numRuns = Math.ceil(total / 2);
  test(
    `no rest, coin or roll is lost or doubled in ${numRuns} histories from seed ${seed}`,
    { timeout: 0 },
    async () => {
      const reached = new Map<string, number>();
      const property = fc.asyncProperty(setups, histories, async (setup, intents) => {
        const { chronicle } = await judge({ ...setup, foundry }, function* (simulation) {
          for (const intent of intents) yield* movesFor(simulation, intent);
        });
        for (const [name, [, isReached]] of Object.entries(MILESTONES)) {
          reached.set(name, (reached.get(name) ?? 0) + Number(isReached(chronicle)));
        }
      });
      await fc.assert(property, { numRuns, seed: seed + foundry, includeErrorInReport: true });

      if (thorough) console.table(Object.fromEntries(reached));
      for (const [name, [percent]] of Object.entries(MILESTONES)) {
        expect.soft(reached.get(name), `histories with ${name}`).toBeGreaterThanOrEqual((numRuns * percent) / 100);
      }
    },
  );
}
