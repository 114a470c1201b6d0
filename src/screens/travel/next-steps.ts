import { unlessRunning } from "../../engine/episode/tasks";
import { entriesFor } from "../../engine/party/company";
import type { EpisodeSnapshot } from "../../engine/seams";
import { askNext, nextOffers, partyAfter } from "../../features/journey/next";
import { attempt } from "../../platform/foundry/notices";
import { playInView } from "../card/cue";
import { showTravel } from "./travel-window";

/** Answers a button on a finished card that goes on with the journey. `false` if the action is not on offer. */
export async function takeNextStep(snapshot: EpisodeSnapshot, action: string): Promise<boolean> {
  if (!nextOffers(snapshot).some((offer) => offer.action === action)) return false;
  if (action === "planLeg") {
    const party = partyAfter(snapshot);
    await showTravel(party.leader, entriesFor(party));
    return true;
  }
  await unlessRunning(snapshot.character.id, "nextStep", async () => {
    const asking = await askNext(partyAfter(snapshot), action);
    // The new episode may wait on a dialog, and this card's button must not.
    attempt(() => playInView(asking));
  });
  return true;
}
