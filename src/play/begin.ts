import { once } from "./actions";
import { advance } from "./advance";
import type { Turn } from "./turn";

/** Runs a night that has just been opened, as far as it goes by itself. */
export async function begin(turn: Turn | undefined): Promise<void> {
  if (turn) await once(turn.character.id + turn.night.id, () => advance(turn));
}
