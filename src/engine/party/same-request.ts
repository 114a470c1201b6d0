import { playersOf } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { ownHitPointsOf } from "../../platform/dnd5e/forms";
import { refuse } from "../../platform/foundry/notices";
import { nameIfOnline } from "../../platform/foundry/users";
import type { Episode, KindId, Plan } from "../episode/episode.rules";
import { snapshotOf } from "../episode/snapshot";
import { kindOf, rulebook } from "../installed";
import { isRestOrLeg } from "../record/record.rules";
import { recordOf } from "../record/store";
import type { KindRules } from "../rulebook.rules";
import type { EpisodeSnapshot, Party } from "../seams";
import { isOffAlone } from "./leaders";
import { episodesOf, ledWith, openInLane, owedTo, shareIn } from "./owed";
import { everyoneIn } from "./position";
import { isInPlay, offersRest } from "./share.rules";

// A party does one thing at a time, so a second member who asks for the same thing joins the first.

/** For this long, asking for a rest without dice that the party has just taken means taking one's own part in it. */
const SAME_REST_MS = 3_600_000;

/** The rests and legs that other members are still playing for any of a party, and that its leader has not left. */
export function inPlayFor(party: Party): EpisodeSnapshot[] {
  const { leader, companions } = party;
  const led = everyoneIn(party)
    .flatMap(owedTo)
    .flatMap(({ leader, episode }) => (isInPlay(episode) && snapshotOf(leader, episode.id)) || []);
  const ofCompanions = companions.flatMap((character) =>
    recordOf(character).episodes.flatMap(
      (episode) => (episode.request.members && isInPlay(episode) && snapshotOf(character.id, episode.id)) || [],
    ),
  );
  return [...new Map([...led, ...ofCompanions].map((snapshot) => [snapshot.episode.id, snapshot])).values()].filter(
    ({ character, episode }) =>
      character !== leader && isInPlay(episode) && isRestOrLeg(rulebook(), episode) && !shareIn(episode, leader),
  );
}

/** A character has one episode open in each lane. A party also waits for every rest and leg that could still move a member. */
export function refuseIfBusy(party: Party, { id: kind, lane, placeless }: KindRules): void {
  const { leader, companions } = party;
  const isTogether = companions.length > 0 && !placeless;
  const isLeading = (episode: Episode): boolean =>
    episode.request.members !== undefined && isRestOrLeg(rulebook(), episode) && isInPlay(episode);
  if (openInLane(leader, lane) ?? (isTogether && (isOffAlone(leader) || episodesOf(leader).some(isLeading))))
    refuse("NightOpen", { name: leader.name });
  // Before a rest or a leg, `clearWayFor` has asked whether to go on without another leader.
  const [other] = isTogether && !isRestOrLeg(rulebook(), { request: { kind } }) ? inPlayFor(party) : [];
  if (other) refuse("PartyBusy", { name: other.character.name });
}

/** Whether someone who can play an episode on is online. */
export function isLeaderPresent({ character, episode }: EpisodeSnapshot): boolean {
  return [episode.user, ...playersOf(character).map(({ id }) => id)].some((id) => id && nameIfOnline(id) !== undefined);
}

/** Another member's request of this kind, which the party's leader joins in place of making a second. */
export function requestToJoin(party: Party, kind: KindId): EpisodeSnapshot | undefined {
  if (party.companions.length === 0) return undefined;
  const open = inPlayFor(party).find((snapshot) => snapshot.episode.request.kind === kind && isLeaderPresent(snapshot));
  return open ?? restJustTaken(party.leader, kind);
}

/** The rest of this kind that the party has just taken, if it needed no dice, and the member has neither taken it nor been hurt since. */
export function restJustTaken(member: Character, kind: KindId): EpisodeSnapshot | undefined {
  const last = owedTo(member).at(-1);
  if (last?.episode.request.kind !== kind) return undefined;
  const { leader, episode } = last;
  const isJustTaken = !kindOf(episode).overnight && Date.now() - episode.at < SAME_REST_MS;
  const isHurtSince = ownHitPointsOf(member) < (episode.hitPoints?.[member.id] ?? 0);
  return isJustTaken && !isHurtSince && offersRest(episode, member.id) ? snapshotOf(leader, episode.id) : undefined;
}

/** The ids of the episodes that a party's members are in, to be noted before a request is written. */
export function episodesKnownTo(party: Party): Set<string> {
  return new Set(everyoneIn(party).flatMap((member) => ledWith(member).map(({ episode }) => episode.id)));
}

/** Another member's request that this tab has heard of since it noted `known`, and that cannot stand beside this one. */
export function crossingRequest(party: Party, plan: Plan, known: ReadonlySet<string>): EpisodeSnapshot | undefined {
  const book = rulebook();
  const clashes = (other: Episode): boolean =>
    isRestOrLeg(book, { request: plan }) ? isRestOrLeg(book, other) : other.request.kind === plan.kind;
  const first = everyoneIn(party)
    .flatMap(ledWith)
    .find((led) => led.leader !== party.leader.id && !known.has(led.episode.id) && clashes(led.episode));
  return first && snapshotOf(first.leader, first.episode.id);
}
