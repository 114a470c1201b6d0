import { everyoneIn } from "../../engine/episode/ask";
import type { Episode } from "../../engine/episode/episode.rules";
import { owedTo, standingOf } from "../../engine/episode/owed";
import { isPlaying } from "../../engine/episode/seen";
import type { Offer } from "../../engine/episode/view";
import { recordOf } from "../../engine/record/store";
import { requestRest } from "../../engine/rest/ways";
import { storedRuleset } from "../../engine/ruleset/settings";
import type { Party, Seen } from "../../engine/seams";
import { t } from "../../platform/foundry/i18n";
import { Refusal } from "../../platform/foundry/notices";
import { inn } from "../inn/inn";
import { currentParty } from "../party/company";
import { legWarnings } from "../travel/closing-inns";
import { planLeg, requestTravel } from "../travel/leg";
import { meansOf } from "../travel/pace";
import { legText } from "../travel/travel";
import { usualLeg } from "../travel/usual-leg";

// The card of the latest leg or night offers what comes next, so that a journey needs no window.

const JOURNEY = new Set<string>(["travel", "campsite", "companion", "inn", "free"]);
const CAME_TO_NOTHING = new Set<string | undefined>(["withdrawn", "denied"]);

function isPartOfJourney({ request, progress }: Episode): boolean {
  return JOURNEY.has(request.kind) && !CAME_TO_NOTHING.has(progress.outcome);
}

/** Whether this is where the journey stands, and this user is the one to take it further. */
export function leadsOn(seen: Seen): boolean {
  const { character, episode } = seen;
  if (!episode.progress.outcome || episode.undo || episode.request.leader || !isPartOfJourney(episode)) return false;
  const isLater = (other: Episode): boolean => other.serial > episode.serial && isPartOfJourney(other);
  return (
    character.isOwner &&
    isPlaying(seen) &&
    !recordOf(character).episodes.some(isLater) &&
    !owedTo(character).some((led) => isLater(led.episode))
  );
}

export function partyAfter({ character, episode }: Seen): Party {
  return { ...currentParty(character), token: episode.request.token };
}

export function nextOffers(seen: Seen): Offer[] {
  if (!leadsOn(seen) || !("ruleset" in storedRuleset())) return [];
  const party = partyAfter(seen);
  const plan: Offer = { action: "planLeg", label: t("Action.planLeg"), icon: "route", weight: "minor" };
  if (seen.episode.request.kind !== "travel") return [...sameAgain(party), plan];

  const camp: Offer = { action: "campHere", label: t("Action.campHere"), icon: "fire", weight: "primary" };
  const hasRoom = standingOf(party.leader).miles === 0 && !inn.way?.closed(party);
  const room = hasRoom ? inn.way?.offer(party, {}) : undefined;
  const another = { ...plan, label: t("Action.anotherLeg") };
  if (!room) return [camp, another];
  return [{ ...room, action: "stayHere", icon: inn.icon, weight: "primary" }, { ...camp, weight: "minor" }, another];
}

/** A leg like the last, if they are on the road and can still travel it. */
function sameAgain(party: Party): Offer[] {
  const { lastLeg, miles } = standingOf(party.leader);
  if (!lastLeg || miles === 0) return [];
  try {
    const travellers = everyoneIn(party);
    const plan = planLeg(party, usualLeg(party));
    const { icon } = meansOf(travellers);
    const warnings = legWarnings(travellers, plan);
    return [
      { action: "nextLeg", label: t("Action.setOut"), icon, weight: "primary", notes: [legText(plan)], warnings },
    ];
  } catch (error) {
    // Travel says why, to whoever plans a leg.
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Opens the episode that one of these offers stands for. */
export async function askNext(seen: Seen, action: string): Promise<Seen | undefined> {
  const party = partyAfter(seen);
  if (action === "nextLeg") return requestTravel(party, usualLeg(party));
  return (await requestRest(party, action === "stayHere" ? "inn" : "campsite")).seen;
}
