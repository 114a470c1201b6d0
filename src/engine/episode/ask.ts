import { sunrise } from "../../platform/dnd5e/daily-uses";
import type { Character } from "../../platform/dnd5e/documents";
import { ownHitPointsOf } from "../../platform/dnd5e/forms";
import { restSeconds } from "../../platform/dnd5e/rest/rest-settings";
import { hooksAllow } from "../../platform/foundry/hooks";
import { serverTime } from "../../platform/foundry/time";
import { isGM, me, randomId } from "../../platform/foundry/users";
import { kindCalled, kindOf, rulebook } from "../installed";
import { recordBacklog } from "../party/backlog";
import { backlogOf } from "../party/owed";
import { everyoneIn, nextSerialFor, startOf } from "../party/position";
import { noteChosen } from "../party/rest-together";
import { crossingRequest, episodesKnownTo, refuseIfBusy } from "../party/same-request";
import { vouchFor } from "../party/trust";
import { commit, commitStep, commitTo, currentEpisode } from "../record/commit";
import { isRestOrLeg, type Entry, type EventOf } from "../record/record.rules";
import { requireOwner } from "../record/store";
import { rulesetOrDefault } from "../ruleset/settings";
import type { EpisodeSnapshot, Party } from "../seams";
import { featuresOn } from "../switches";
import { approvalFor } from "./approval";
import { showCard } from "./card-text";
import { isOpen, type Approval, type Asked, type Plan, type Request } from "./episode.rules";
import { startTimeOf } from "./start-time";
import { POOR_NIGHT } from "./time.rules";

export function alone(leader: Character): Party {
  return { leader, companions: [] };
}

export function overrides({ override }: Party): boolean {
  return override === true && isGM();
}

/** Each member's hit points now, by id. */
export function hitPointsById(members: Character[]): Record<string, number> {
  return Object.fromEntries(members.map((member) => [member.id, ownHitPointsOf(member)]));
}

/** The entry that opens an episode for a party. */
export function opening(
  party: Party,
  plan: Plan & Pick<Asked, "changes">,
  approval: Approval,
): Entry & { episode: string } {
  const { leader, companions, carried = [], beasts = [], behind = [], group, token } = party;
  const everyone = everyoneIn(party);
  const kind = kindCalled(plan.kind);
  const stages = featuresOn().stages.filter((stage) => stage.appliesTo(plan, party, approval));
  const members = [...companions.map(({ id }) => ({ id })), ...carried.map(({ id }) => ({ id, carried: true }))];
  const request: Request = {
    ...plan,
    approval,
    askedAt: approval === "waiting" ? serverTime() : undefined,
    stages: stages.map(({ id }) => id),
    ...stages.reduce<Partial<Asked>>((fields, stage) => ({ ...fields, ...stage.asks?.(party) }), {}),
    override: overrides(party) || undefined,
    token,
    group: group?.id,
    ...(members.length > 0 && { members, ...(!kind.placeless && startOf(party)) }),
    ...(beasts.length > 0 && { beasts: beasts.map(({ id }) => id) }),
    ...(behind.length > 0 && { behind }),
  };
  const lasts = kind.lasts?.(plan) ?? restSeconds("long");
  const untilMorning = kind.gives && rulesetOrDefault().restUntilMorning && (kind.overnight ?? lasts >= POOR_NIGHT);
  const time = { begins: startTimeOf(everyone), lasts, sunrise: untilMorning ? sunrise() : undefined };
  const restsNow = kind.gives && companions.length > 0 && stages.length === 0 && approval !== "waiting";
  const event: EventOf<"open"> = {
    type: "open",
    at: Date.now(),
    user: me().id,
    serial: nextSerialFor(leader, [...companions, ...carried]),
    request: lasts > 0 ? { ...request, ...time } : request,
    hitPoints: restsNow ? hitPointsById(everyone) : undefined,
    queued: (!isRestOrLeg(rulebook(), { request }) && backlogOf(leader).length > 0) || undefined,
  };
  return { episode: randomId(), events: [event] };
}

/** The result of a request. Both fields are absent if a hook cancelled it, or a second click or tab was first. */
export interface Asking {
  /** A new episode, with a card. */
  snapshot?: EpisodeSnapshot | undefined;
  /** The episode that another member had asked for first. */
  joined?: EpisodeSnapshot | undefined;
}

/** Opens an episode and posts its card. */
export async function ask(
  party: Party,
  plan: Plan,
  approval = approvalFor(party.leader, plan.kind, plan),
): Promise<Asking> {
  const { leader, companions, carried = [] } = party;
  requireOwner(leader);
  const kind = kindCalled(plan.kind);
  // The plan was made from what this tab knew before any of the writes below.
  const known = episodesKnownTo(party);
  refuseIfBusy(party, kind);
  if (!kind.historyOnly && !hooksAllow("make-camp.preRequest", leader, { way: plan.kind, ...kind.announced?.(plan) }))
    return {};

  const others = [...companions, ...carried];
  await vouchFor(leader, others, nextSerialFor(leader, others));
  await recordBacklog(leader);
  const earlier = crossingRequest(party, plan, known);
  if (earlier) return { joined: earlier };
  const entry = opening(party, plan, approval);
  const episode = (await commit(leader, [entry])) ? currentEpisode(leader, entry.episode) : undefined;
  if (!episode) return {};
  const snapshot = { character: leader, episode };
  // The server answers writes in order, so only the later of two writers has heard of the other by now.
  const joined = crossingRequest(party, plan, known);
  if (joined && (await withdraw(snapshot))) return { joined };
  noteChosen(episode.id, party);
  if (!kind.historyOnly || episode.request.members) await showCard(snapshot);
  return { snapshot };
}

/** Takes back a request that has crossed another. A leg of no miles is over as soon as it is stored, so it is undone. */
function withdraw({ character, episode }: EpisodeSnapshot): Promise<boolean> {
  return isOpen(episode) || !kindOf(episode).isLeg
    ? commitStep(character, episode, { type: "end", cause: "joined" })
    : commitTo(character, episode.id, { type: "undoForAll" }, { type: "undo", stage: "done" });
}
