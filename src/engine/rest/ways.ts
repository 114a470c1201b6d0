import { isDead } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import type { RestLength } from "../../platform/dnd5e/rest/recovery.rules";
import { refuse } from "../../platform/foundry/notices";
import { approvalFor } from "../episode/approval";
import { ask, overrides, type Asking } from "../episode/ask";
import { showCard } from "../episode/card-text";
import { isOpen, ownRest, type KindId } from "../episode/episode.rules";
import { snapshotOf } from "../episode/snapshot";
import type { Values } from "../episode/view";
import { kindCalled } from "../installed";
import { catchUp } from "../party/catch-up";
import { clearWayFor, hasOnlyRestsAtStake, withWayCleared } from "../party/going-on";
import { ledBy, memberState } from "../party/member-state";
import { openInLane } from "../party/owed";
import { requestToJoin } from "../party/same-request";
import { REST_LANE } from "../record/record.rules";
import { recordOf, requireOwner } from "../record/store";
import type { EpisodeSnapshot, Kind, Party, Way } from "../seams";
import { featuresOn } from "../switches";
import { unfinishedShortRest } from "./booking.rules";
import { bodilyObstacle, restingActorOf } from "./obstacles";
import { shortRestsNeedApproval, takePlainShortRest } from "./short-rest";
import { takeRest } from "./take";

/** The ways to rest that Camp shows. While the character has a rest open, only a short rest without a card is offered. */
export function waysOpenTo(party: Party): (Kind & { way: Way })[] {
  const { leader } = party;
  const isResting = hasShortRestOpen(leader);
  return waysToRest()
    .filter(({ way }) => way.isListed?.(party) ?? true)
    .filter(({ id }) => (id === "short" && isResting ? false : isPlain(party, id) || !hasOwnRestOpen(leader)));
}

function hasShortRestOpen(character: Character): boolean {
  return recordOf(character).episodes.some((episode) => isOpen(episode) && ownRest(episode) === "short");
}

/** The party with its dead moved to `carried`. The dead pay for no inn, stand no watch and are owed no rest. */
export function living(party: Party): Party {
  const { companions, carried = [] } = party;
  return {
    ...party,
    companions: companions.filter((each) => !isDead(each)),
    carried: [...carried, ...companions.filter(isDead)],
  };
}

/** Why Camp does not offer a way. It leaves the search for a campsite to a member who is conscious. */
export function closedTo(party: Party, { overnight, way }: Kind & { way: Way }): string | undefined {
  return way.closed(party) ?? leadersObstacle(party, overnight ? "long" : "short");
}

function leadersObstacle(party: Party, length: RestLength): string | undefined {
  const leads = party.companions.length > 0 && !overrides(party);
  return leads ? bodilyObstacle(restingActorOf(party.leader, party.token), length) : undefined;
}

function isPlain({ companions, beasts = [] }: Party, id: KindId): boolean {
  return id === "short" && companions.length + beasts.length === 0 && !shortRestsNeedApproval();
}

function waysToRest(): (Kind & { way: Way })[] {
  return featuresOn().kinds.flatMap((kind) => (kind.way ? [{ ...kind, way: kind.way }] : []));
}

/** The result of asking for a rest. */
export interface Requested extends Asking {
  /** dnd5e has given a short rest without a card. */
  rested?: boolean;
}

/** With `dialog: false` nothing is asked, and a short rest that has no card spends no hit dice. */
export async function requestRest(all: Party, id: KindId, input: Values = {}, dialog = true): Promise<Requested> {
  const party = living(all);
  const { leader } = party;
  const kind =
    waysToRest().find((each) => each.id === id) ??
    refuse("SwitchedOff", { part: kindCalled(id).way?.offer(party, {}).label ?? id });
  const requireAllowed = (): void => {
    requireOwner(leader);
    const reason = kind.way.closed(party) ?? leadersObstacle(party, "short");
    if (reason) refuse("Obstacle", { name: leader.name, reason });
  };
  requireOwner(leader);
  const first = requestToJoin(party, id);
  if (first) return join(party, first, dialog);
  requireAllowed();

  const plain = isPlain(party, id);
  const unfinished = plain ? snapshotOf(leader.id, unfinishedShortRest(recordOf(leader))?.id ?? "") : undefined;
  if (unfinished?.episode.progress.need === "finish") return { rested: await takeRest(unfinished) };
  if (plain ? !unfinished && hasShortRestOpen(leader) : hasOwnRestOpen(leader))
    refuse("NightOpen", { name: leader.name });
  if (plain) {
    const rest = (): Promise<boolean> => takePlainShortRest(party, dialog);
    const givesUpNothing = unfinished !== undefined || (!dialog && hasOnlyRestsAtStake(leader));
    return { rested: await (givesUpNothing ? rest() : withWayCleared(party, dialog, rest)) };
  }
  if (!(await clearWayFor(party, dialog))) return { rested: false };

  // Giving up a night can change which ways are available.
  requireAllowed();
  const plan = kind.way.plan(party, input);
  const approval = id === "short" && !shortRestsNeedApproval() ? "needless" : approvalFor(leader, id, plan);
  const { snapshot, joined } = await ask(party, plan, approval);
  if (joined) return join(party, joined, dialog);
  return snapshot ? { snapshot } : { rested: false };
}

/** Shows the request that another member made first. If it already offers a rest, this party's leader takes it. */
async function join({ leader, token }: Party, joined: EpisodeSnapshot, dialog: boolean): Promise<Requested> {
  await showCard(joined);
  const { state, obstacle: reason = "" } = memberState(ledBy(joined), leader, token);
  if (state === "blocked") refuse("Obstacle", { name: leader.name, reason });
  if (state === "ready") await catchUp(leader, { token, skipDialog: !dialog });
  return { joined };
}

/** Whether a character has asked for a rest, or leads one, that is not over. */
export function hasOwnRestOpen(character: Character): boolean {
  const open = openInLane(character, REST_LANE);
  return open !== undefined && !open.request.leader;
}
