import type { Character } from "../../platform/dnd5e/documents";
import { sameValue } from "../../platform/schema.rules";

/** Tries one assumption on a new scratch character, and throws if it does not hold. */
export type Probe = (scratch: Character) => Promise<void>;

/** Its message is for a bug report, so it names code and numbers, and nothing from the world. */
export class Mismatch extends Error {}

export function expectSame(what: string, found: unknown, expected: unknown): void {
  if (sameValue(found, expected)) return;
  throw new Mismatch(`${what}: ${JSON.stringify(found)} ≠ ${JSON.stringify(expected)}`);
}

export function expectPresent<Value>(what: string, found: Value): NonNullable<Value> {
  if (found === undefined || found === null) throw new Mismatch(`${what}: ${String(found)}`);
  return found;
}
