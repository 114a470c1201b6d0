import type { Character } from "../../platform/dnd5e/documents";
import { hooksAllow } from "../../platform/foundry/hooks";
import { refuse } from "../../platform/foundry/notices";
import { restSeconds } from "../../platform/dnd5e/rest/rest-settings";
import { serverTime, worldTime } from "../../platform/foundry/time";
import { isGM, me, randomId } from "../../platform/foundry/users";
import { rulebook } from "../installed";
import { commit, currentEpisode } from "../record/commit";
import { nextSerial, openEpisode, type Entry } from "../record/record.rules";
import { recordOf, requireOwner } from "../record/store";
import { kindRulesOf } from "../rulebook.rules";
import type { Party, Seen } from "../seams";
import { featuresOn } from "../switches";
import { approvalFor } from "./approval";
import { showCard } from "./card-text";
import type { Approval, Asked, Plan, Request } from "./episode.rules";
import { giveWay } from "./joining";
import { owedTo, standingOf } from "./owed";
import { noteChosen } from "./rest-together";
import { kindCalled } from "./seen";
import { settleOwed } from "./shares";

export function alone(leader: Character): Party {
  return { leader, companions: [] };
}

export function everyoneIn({ leader, companions }: Party): Character[] {
  return [leader, ...companions];
}

export function overrides({ override }: Party): boolean {
  return override === true && isGM();
}

/** The entry that opens an episode for a party. */
export function opening(party: Party, plan: Plan, approval: Approval): Entry & { episode: string } {
  const { companions, beasts = [], behind = [], group, token } = party;
  const everyone = everyoneIn(party);
  const stages = featuresOn().stages.filter((stage) => stage.appliesTo(plan, party));
  const request: Request = {
    ...plan,
    approval,
    askedAt: approval === "waiting" ? serverTime() : undefined,
    stages: stages.map(({ id }) => id),
    ...stages.reduce<Partial<Asked>>((fields, stage) => ({ ...fields, ...stage.asks?.(party) }), {}),
    override: overrides(party) || undefined,
    token,
    group: group?.id,
    ...(companions.length > 0 && { members: companions.map(({ id }) => ({ id })) }),
    ...(beasts.length > 0 && { beasts: beasts.map(({ id }) => id) }),
    ...(behind.length > 0 && { behind }),
  };
  const lasts = kindCalled(plan.kind).lasts?.(plan) ?? restSeconds("long");
  const begins = Math.max(worldTime(), ...everyone.map((member) => standingOf(member).freeAt ?? -Infinity));
  const serials = everyone.flatMap((member) => [
    nextSerial(recordOf(member)),
    ...owedTo(member).map(({ episode }) => episode.serial + 1),
  ]);
  const opened = { at: Date.now(), user: me().id, serial: Math.max(...serials) };
  return {
    episode: randomId(),
    events: [{ type: "open", ...opened, request: lasts > 0 ? { ...request, begins, lasts } : request }],
  };
}

/**
 * Opens an episode and posts its card. `undefined` if a hook cancelled it, or the same request got in first from a
 * second click, tab or member.
 */
export async function ask(
  party: Party,
  plan: Plan,
  approval = approvalFor(party.leader, plan.kind),
): Promise<Seen | undefined> {
  const { leader } = party;
  requireOwner(leader);
  const { lane, aside } = kindRulesOf(rulebook(), { request: plan });
  if (openEpisode(rulebook(), recordOf(leader), lane)) refuse("NightOpen", { name: leader.name });
  if (
    !aside &&
    !hooksAllow("make-camp.preRequest", leader, { way: plan.kind, ...kindCalled(plan.kind).announced?.(plan) })
  )
    return undefined;

  await settleOwed(leader);
  const known = owedTo(leader);
  const entry = opening(party, plan, approval);
  const episode = (await commit(leader, [entry])) ? currentEpisode(leader, entry.episode) : undefined;
  if (!episode) return undefined;
  const seen = { character: leader, episode };
  if (await giveWay(seen, known)) return undefined;
  noteChosen(episode.id, party);
  if (!aside || episode.request.members) await showCard(seen);
  return seen;
}
