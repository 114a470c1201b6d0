import { requireConnection } from "../../platform/foundry/connection";

const running = new Set<string>();
const listeners = new Set<(characterId: string) => void>();

/** Runs a task for a character unless this tab is running it already: a second click must not open a second dialog. */
export async function unlessRunning(characterId: string, task: string, work: () => Promise<unknown>): Promise<void> {
  const key = `${characterId}/${task}`;
  if (running.has(key)) return;
  requireConnection();
  running.add(key);
  try {
    await work();
  } finally {
    running.delete(key);
    for (const listener of listeners) listener(characterId);
  }
}

export function isRunning(characterId: string, task: string): boolean {
  return running.has(`${characterId}/${task}`);
}

/** Calls back when a task ends. One can fail without changing any document, and its button then has to come back. */
export function onTaskEnded(listener: (characterId: string) => void): void {
  listeners.add(listener);
}
