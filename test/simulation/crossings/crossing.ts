import type { Setup } from "../cast.ts";
import type { Move } from "../moves.ts";
import type { Difference } from "../sheet.ts";

/** A history in which several faults meet, cut down to the moves that matter. */
export interface Crossing {
  name: string;
  setup: Partial<Setup>;
  moves: Move[];
  /** Some values of the sheets at the end, by name. */
  leaves?: Record<string, Difference>;
}
