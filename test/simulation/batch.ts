import { reachedIn } from "./coverage.ts";
import { historyFrom } from "./histories.ts";
import { Failure, judge } from "./verdict.ts";

export interface Batch {
  /** How many histories reached each place. */
  reached: Record<string, number>;
  /** The actions that the features list. */
  actions: string[];
  failures: Failure[];
}

/** Plays the history of each seed, also after one has failed. */
export async function playBatch(firstSeed: number, count: number): Promise<Batch> {
  const batch: Batch = { reached: {}, actions: [], failures: [] };
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    try {
      const outcome = await judge(historyFrom(seed));
      for (const name of reachedIn(outcome)) batch.reached[name] = (batch.reached[name] ?? 0) + 1;
      const [seat] = outcome.simulation.online;
      if (seat) batch.actions = outcome.simulation.module(seat).FEATURE_ACTIONS;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      batch.failures.push(error);
    }
  }
  return batch;
}
