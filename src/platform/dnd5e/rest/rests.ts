import { requireConnection, unlessAnswerIsLost } from "../../foundry/connection";
import { refuseDuringRespiteRest, warnIfRespiteIntercepts } from "../../modules/respite";
import type { Beast, Character, RestConfig } from "../documents";
import type { RestLength } from "./recovery.rules";
import { followRest } from "./rest-hooks";
import { playersMayRest } from "./rest-settings";

/** Runs dnd5e's own rest and waits until it is recorded. `false` if it was cancelled. */
export async function runSystemRest(
  actor: Character | Beast,
  length: RestLength,
  options: Partial<RestConfig>,
): Promise<boolean> {
  refuseDuringRespiteRest();

  const config = {
    advanceTime: false,
    // Opens dnd5e's "players may not rest" gate, which runs before any hook. Our first hook takes it out again.
    ...(!game.user.isGM && !playersMayRest() && { request: true as const }),
    // dnd5e would take a key that is there but undefined for a choice.
    ...Object.fromEntries(Object.entries<unknown>(options).filter(([, value]) => value !== undefined)),
  };
  requireConnection();
  const start = (): Promise<object | undefined> =>
    length === "long" ? actor.longRest(config) : actor.shortRest(config);
  const rested = await unlessAnswerIsLost(followRest(actor, start));
  if (!rested) warnIfRespiteIntercepts();
  return rested;
}
