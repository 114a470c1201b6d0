import { historyFrom } from "./histories.ts";
import { Failure, playHistory } from "./play-history.ts";

export interface Batch {
  /** In how many histories each thing in `coverage.ts` happened. */
  counts: Record<string, number>;
  failures: Failure[];
}

/** Plays the history of each seed, also after one has failed. */
export async function playBatch(firstSeed: number, histories: number): Promise<Batch> {
  const { counts, failures }: Batch = { counts: {}, failures: [] };
  for (let seed = firstSeed; seed < firstSeed + histories; seed++) {
    try {
      const { reached } = await playHistory(historyFrom(seed));
      for (const name of reached) counts[name] = (counts[name] ?? 0) + 1;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      failures.push(error);
    }
  }
  return { counts, failures };
}
