import { isDead } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { refuse } from "../../platform/foundry/notices";
import { approvalFor } from "../episode/approval";
import { ask, overrides } from "../episode/ask";
import { isOpen, ownRest, type KindId } from "../episode/episode.rules";
import { showCard } from "../episode/card-text";
import { clearWayFor } from "../episode/going-on";
import { restToJoin } from "../episode/joining";
import { look } from "../episode/seen";
import { catchUp, shareFor } from "../episode/shares";
import { rulebook } from "../installed";
import { openEpisode, REST_LANE } from "../record/record.rules";
import { recordOf, requireOwner } from "../record/store";
import { kindRulesOf } from "../rulebook.rules";
import type { Kind, Party, Seen, Way } from "../seams";
import type { Values } from "../episode/view";
import { featuresOn } from "../switches";
import { unfinishedShortRest } from "./booking.rules";
import { bodilyObstacle, sleeperOf } from "./obstacles";
import { shortRestsNeedApproval, takePlainShortRest } from "./short-rest";
import { takeRest } from "./take";

/** The ways that Camp shows. With a rest of their own open, only a short one that needs no card is left. */
export function waysOpenTo(party: Party): (Kind & { way: Way })[] {
  const { leader } = party;
  const isResting = recordOf(leader).episodes.some((episode) => isOpen(episode) && ownRest(episode) === "short");
  return waysToRest().filter(({ id }) =>
    id === "short" && isResting ? false : isPlain(party, id) || !hasOwnRestOpen(leader),
  );
}

/** Those of a party who rest. It carries its dead, but they take no bed, stand no watch and are owed nothing. */
export function living(party: Party): Party {
  return { ...party, companions: party.companions.filter((companion) => !isDead(companion)) };
}

/** Why a way is closed to a party, if it is. The dead lead nobody, and the unconscious find no campsite. */
export function closedTo(party: Party, { id, way }: Kind & { way: Way }): string | undefined {
  const { overnight } = kindRulesOf(rulebook(), { request: { kind: id } });
  const leads = party.companions.length > 0 && !overrides(party);
  const unfit = leads ? bodilyObstacle(sleeperOf(party.leader, party.token), overnight ? "long" : "short") : undefined;
  return way.closed(party) ?? unfit;
}

function isPlain({ companions, beasts = [] }: Party, id: KindId): boolean {
  return id === "short" && companions.length + beasts.length === 0 && !shortRestsNeedApproval();
}

function waysToRest(): (Kind & { way: Way })[] {
  return featuresOn().kinds.flatMap((kind) => (kind.way ? [{ ...kind, way: kind.way }] : []));
}

/** What came of asking for a rest. */
export interface Requested {
  /** A new episode, with a card. */
  seen?: Seen;
  /** The episode that another member had asked for first. */
  joined?: Seen;
  /** dnd5e has given a short rest without a card. */
  rested?: boolean;
}

/** `dialog: false` skips the hit dice of a short rest that has no card. */
export async function requestRest(all: Party, id: KindId, input: Values = {}, dialog = true): Promise<Requested> {
  const party = living(all);
  const { leader } = party;
  const kind = waysToRest().find((each) => each.id === id) ?? refuse("BadOption", { option: "way" });
  const holdToRules = (): void => {
    requireOwner(leader);
    const reason = closedTo(party, kind);
    if (reason) refuse("Obstacle", { name: leader.name, reason });
  };
  requireOwner(leader);
  const joined = await join(party, id, dialog);
  if (joined) return joined;
  holdToRules();

  const plain = isPlain(party, id);
  const unfinished = plain ? look(leader.id, unfinishedShortRest(recordOf(leader))?.id ?? "") : undefined;
  if (unfinished?.episode.progress.need === "finish") return { rested: await takeRest(unfinished) };
  if (!plain && hasOwnRestOpen(leader)) refuse("NightOpen", { name: leader.name });
  if (!unfinished && !(await clearWayFor(leader))) return { rested: false };
  if (plain) return { rested: await takePlainShortRest(party, dialog) };

  // Giving up a night can change what is open to them.
  holdToRules();
  const plan = kind.way.plan(party, input);
  const approval = id === "short" && !shortRestsNeedApproval() ? "needless" : approvalFor(leader, id);
  const seen = await ask(party, plan, approval);
  return seen ? { seen } : ((await join(party, id, dialog)) ?? { rested: false });
}

/** Takes the leader's place in the same rest, if another member has asked for it first. */
async function join(party: Party, id: KindId, dialog: boolean): Promise<Requested | undefined> {
  const { leader, token } = party;
  const joined = restToJoin(party, id);
  if (!joined) return undefined;
  await showCard(joined);
  const { state, obstacle: reason = "" } = shareFor(joined, leader, token);
  if (state === "blocked") refuse("Obstacle", { name: leader.name, reason });
  if (state === "ready") await catchUp(leader, { through: joined.episode.serial, token, skipDialog: !dialog });
  return { joined };
}

/** Whether a character has asked for a rest, or leads one, that is not over. */
export function hasOwnRestOpen(character: Character): boolean {
  const open = openEpisode(rulebook(), recordOf(character), REST_LANE);
  return open !== undefined && !open.request.leader;
}
