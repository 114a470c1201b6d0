import { begin } from "../../engine/episode/advance";
import { unlessRunning } from "../../engine/episode/tasks";
import type { Offer } from "../../engine/episode/view";
import type { Seen } from "../../engine/seams";
import { entriesFor } from "../../features/party/company";
import { askNext, nextOffers, partyAfter } from "../../features/travel/next";
import { attempt } from "../../platform/foundry/notices";
import { refOf } from "../shared/history-view";

// A sequel is a button on a finished card that starts something new. The windows that it opens show cards in turn.

export { leadsOn as hasSequels } from "../../features/travel/next";

/** While the card's own `offers` still call for a click, what comes next does not stand out. */
export function sequelsAfter(offers: Offer[], seen: Seen): Offer[] {
  const isPrimary = ({ weight }: Offer): boolean => weight === "primary";
  return nextOffers(seen).map((next) =>
    isPrimary(next) && offers.some(isPrimary) ? { ...next, weight: "plain" } : next,
  );
}

/** Takes a sequel if it is still on offer, and says whether it was. */
export async function takeSequel(seen: Seen, action: string): Promise<boolean> {
  if (!nextOffers(seen).some((offer) => offer.action === action)) return false;
  if (action === "planLeg") {
    const { showTravel } = await import("../travel/travel-window");
    await showTravel(seen.character, entriesFor(partyAfter(seen)));
    return true;
  }
  await unlessRunning(seen.character.id, "sequel", async () => {
    const { keepInView } = await import("./cue");
    const next = await askNext(seen, action);
    // The new episode may wait on a dialog, and this card's button must not.
    if (next) attempt(() => keepInView(refOf(next), () => begin(next)));
  });
  return true;
}
