import { playersOf } from "../../platform/dnd5e/characters";
import { refuse } from "../../platform/foundry/notices";
import { nameIfOnline } from "../../platform/foundry/users";
import type { Episode, KindId, Plan } from "../episode/episode.rules";
import { snapshotOf } from "../episode/snapshot";
import { rulebook } from "../installed";
import { isRestOrLeg } from "../record/record.rules";
import { recordOf } from "../record/store";
import { kindRulesOf } from "../rulebook.rules";
import type { Party, EpisodeSnapshot } from "../seams";
import { asItStands, owedTo, shareIn } from "./owed";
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

/** Refuses while the party has a rest or a leg in play, whoever leads that. */
export function refuseWhileInPlay(party: Party): void {
  const { leader } = party;
  const isOwnInPlay = recordOf(leader).episodes.some(
    (episode) => episode.request.members && isRestOrLeg(rulebook(), episode) && isInPlay(asItStands(leader, episode)),
  );
  if (isOwnInPlay) refuse("NightOpen", { name: leader.name });
  const [other] = inPlayFor(party);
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
  const last = owedTo(party.leader).at(-1);
  if (open ?? last?.episode.request.kind !== kind) return open;
  const { leader, episode } = last;
  const isJustTaken = !kindRulesOf(rulebook(), episode).overnight && Date.now() - episode.at < SAME_REST_MS;
  return isJustTaken && offersRest(episode, party.leader.id) ? snapshotOf(leader, episode.id) : undefined;
}

/** The ids of the episodes that a party's members are in, to be noted before a request is written. */
export function episodesKnownTo(party: Party): Set<string> {
  return new Set(everyoneIn(party).flatMap((member) => owedTo(member).map(({ episode }) => episode.id)));
}

/** Another member's request that this tab has heard of since it noted `known`, and that cannot stand beside this one. */
export function crossingRequest(party: Party, plan: Plan, known: ReadonlySet<string>): EpisodeSnapshot | undefined {
  const book = rulebook();
  const clashes = (other: Episode): boolean =>
    isRestOrLeg(book, { request: plan }) ? isRestOrLeg(book, other) : other.request.kind === plan.kind;
  const first = everyoneIn(party)
    .flatMap(owedTo)
    .find((led) => led.leader !== party.leader.id && !known.has(led.episode.id) && clashes(led.episode));
  return first && snapshotOf(first.leader, first.episode.id);
}
