import { begin } from "../../engine/episode/advance";
import { unlessRunning } from "../../engine/episode/tasks";
import type { Seen } from "../../engine/seams";
import { entriesFor } from "../../features/party/company";
import { askNext, nextOffers, partyAfter } from "../../features/journey/next";
import { attempt } from "../../platform/foundry/notices";
import { keepInView } from "../card/cue";
import { refOf } from "../shared/history-view";
import { showTravel } from "./travel-window";

/** Answers a button on a finished card that goes on with the journey. `false` if the action is not on offer. */
export async function takeNextStep(seen: Seen, action: string): Promise<boolean> {
  if (!nextOffers(seen).some((offer) => offer.action === action)) return false;
  if (action === "planLeg") {
    await showTravel(seen.character, entriesFor(partyAfter(seen)));
    return true;
  }
  await unlessRunning(seen.character.id, "nextStep", async () => {
    const next = await askNext(seen, action);
    // The new episode may wait on a dialog, and this card's button must not.
    if (next) attempt(() => keepInView(refOf(next), () => begin(next)));
  });
  return true;
}
