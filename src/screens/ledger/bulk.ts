import type { Character } from "../../platform/dnd5e/documents";
import { plural } from "../../platform/foundry/i18n";
import { notify, report } from "../../platform/foundry/notices";

/** Few enough that other users' writes get a turn in between. */
const AT_ONCE = 4;
const FAILURES_NAMED = 3;

export interface Progress {
  done: number;
  total: number;
}

/** Does some work for each character. One that fails stops none of the others. */
export async function forEach(
  characters: Character[],
  work: (character: Character) => Promise<unknown>,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const queue = characters.values();
  const failures: unknown[] = [];
  let done = 0;
  onProgress({ done, total: characters.length });
  const worker = async (): Promise<void> => {
    for (const character of queue) {
      await work(character).catch((error: unknown) => failures.push(error));
      onProgress({ done: ++done, total: characters.length });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));

  for (const failure of failures.slice(0, FAILURES_NAMED)) report(failure);
  if (failures.length > FAILURES_NAMED) notify("warn", plural("Ledger.MoreFailed", failures.length - FAILURES_NAMED));
}
