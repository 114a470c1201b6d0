import type { Asking } from "../../engine/episode/ask";
import { isOpen, type Episode } from "../../engine/episode/episode.rules";
import { asLed, companionsIn, isPlaying } from "../../engine/episode/snapshot";
import type { Offer } from "../../engine/episode/view";
import { currentParty } from "../../engine/party/company";
import { bestLeader, partyOf } from "../../engine/party/leaders";
import { ledBy, memberState } from "../../engine/party/member-state";
import { fullRecordOf } from "../../engine/party/owed";
import { everyoneIn, partyStanding } from "../../engine/party/position";
import { readableRecordOf } from "../../engine/record/store";
import { requestRest } from "../../engine/rest/ways";
import { rulesetOrDefault, storedRuleset } from "../../engine/ruleset/settings";
import type { Party, EpisodeSnapshot } from "../../engine/seams";
import { isDead } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { cached } from "../../platform/foundry/cache";
import { t } from "../../platform/foundry/i18n";
import { Refusal } from "../../platform/foundry/notices";
import { isGM } from "../../platform/foundry/users";
import { inn } from "../inn/inn";
import { supplyWarnings } from "../provisions/outlook";
import { legWarnings } from "../travel/closing-inns";
import { marchWarnings, milesLeft } from "../travel/day";
import { dayFor, dismissMove, planLeg, requestTravel, type Leg } from "../travel/leg";
import { meansOf } from "../travel/pace";
import { onMap, tokenMoveOf } from "../travel/token-move";
import { legNotes } from "../travel/travel";
import { legForRestOfDay, usualLeg } from "../travel/usual-leg";

// The card of the latest leg or night offers what comes next, so that a journey needs no window.

const JOURNEY = new Set<string>(["travel", "campsite", "companion", "inn", "free", "safe"]);
const CAME_TO_NOTHING = new Set<string | undefined>(["withdrawn", "denied"]);

function isPartOfJourney({ request, progress }: Episode): boolean {
  const isPartys = request.leader !== undefined || (request.members !== undefined && progress.gives !== undefined);
  return JOURNEY.has(request.kind) && (isPartys || !CAME_TO_NOTHING.has(progress.outcome));
}

/** Where a character's journey stands. After an undo, that is the leg or night before. */
const lastOfJourney = cached("actors", (character: Character) =>
  fullRecordOf(character).episodes.findLast(
    (episode) => isPartOfJourney(episode) && !episode.undo && !asLed(episode).undoneForAll,
  ),
);

/** The character with whom this user takes the journey further from this card, if this is where the journey stands. */
function nextLeader(snapshot: EpisodeSnapshot): Character | undefined {
  const { character, episode } = snapshot;
  if (episode.request.leader) return undefined;
  const mayGoOn = (member: Character): boolean =>
    member.isOwner &&
    !isDead(member) &&
    readableRecordOf(member) !== undefined &&
    lastOfJourney(member)?.id === episode.id &&
    !["waiting", "ready", "taking"].includes(memberState(ledBy(snapshot), member).state);
  const isOwn = isPlaying(snapshot) && !isOpen(episode) && mayGoOn(character);
  if (isOwn) return character;
  if (isGM() && !(isPlaying(snapshot) && isDead(character))) return undefined;
  return bestLeader(companionsIn(episode).filter(mayGoOn));
}

export function leadsOn(snapshot: EpisodeSnapshot): boolean {
  return nextLeader(snapshot) !== undefined;
}

export function partyAfter(snapshot: EpisodeSnapshot): Party {
  const leader = nextLeader(snapshot) ?? snapshot.character;
  const { group, members } = snapshot.episode.request;
  // A party that a macro listed has no group to go by.
  const listed =
    members && !group && partyOf(leader, undefined, [snapshot.character, ...companionsIn(snapshot.episode)]);
  return {
    ...(listed || currentParty(leader)),
    token: leader === snapshot.character ? snapshot.episode.request.token : undefined,
  };
}

export function nextOffers(snapshot: EpisodeSnapshot): Offer[] {
  if (!leadsOn(snapshot) || !("ruleset" in storedRuleset()) || !rulesetOrDefault().travel) return [];
  const party = partyAfter(snapshot);
  const plan: Offer = { action: "planLeg", label: t("Action.planLeg"), icon: "route", weight: "minor" };
  const moves = tokenOffers(party);
  if (snapshot.episode.request.kind !== "travel") return [...(moves.length > 0 ? moves : sameAgain(party)), plan];

  const hasRoom = partyStanding(party).miles === 0 && !inn.way?.closed(party);
  const room = hasRoom ? inn.way?.offer(party, {}) : undefined;
  const camp: Offer = {
    action: "campHere",
    warnings: supplyWarnings(party),
    label: t("Action.campHere"),
    icon: "fire",
    weight: room || moves.some(({ weight }) => weight === "primary") ? "minor" : "primary",
  };
  const another = { ...plan, label: t("Action.anotherLeg") };
  const stay: Offer[] = room ? [{ ...room, action: "stayHere", icon: inn.icon, weight: "primary" }] : [];
  return [...moves, ...stay, ...(rulesetOrDefault().campsites ? [camp] : []), another];
}

/** After a token's move on an overland map: that leg, if the day has time left for it, and a GM's way to dismiss it. */
export function tokenOffers(party: Party): Offer[] {
  if (!tokenMoveOf(party)) return [];
  const dismiss: Offer = {
    action: "notTravel",
    label: t("Action.notTravel"),
    icon: "ban",
    weight: "minor",
    notes: [t("Note.notTravel")],
  };
  const leg = legForRestOfDay(party);
  const hasTime = milesLeft(party, dayFor(party, leg)) >= Math.min(leg.miles, rulesetOrDefault().shortestLeg);
  return [...(hasTime ? legOffer(party, "followToken", leg) : []), ...(isGM() ? [dismiss] : [])];
}

/** A leg like the last, if they are on the road and can still travel it. One that followed a token waits for its next move. */
function sameAgain(party: Party): Offer[] {
  const { lastLeg, miles, spot } = partyStanding(party);
  return lastLeg && miles > 0 && !(spot?.followed && onMap(party)) ? legOffer(party, "nextLeg", usualLeg(party)) : [];
}

function legOffer(party: Party, action: string, leg: Leg): Offer[] {
  try {
    const travellers = everyoneIn(party);
    const plan = planLeg(party, leg);
    const { icon } = meansOf(travellers);
    const supplies = supplyWarnings(party, { terrain: plan.place.terrain });
    const warnings = [...marchWarnings(plan), ...legWarnings(travellers, plan), ...supplies];
    return [{ action, label: t("Action.setOut"), icon, weight: "primary", notes: legNotes(plan), warnings }];
  } catch (error) {
    // Travel says why, to whoever plans a leg.
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Opens the episode that one of these offers stands for. */
export async function askNext(party: Party, action: string): Promise<Asking> {
  if (action === "notTravel") return dismissMove(party);
  if (action === "followToken") return requestTravel(party, legForRestOfDay(party, { heading: "token" }));
  if (action === "nextLeg") return requestTravel(party, usualLeg(party));
  return requestRest(party, action === "stayHere" ? "inn" : "campsite");
}
