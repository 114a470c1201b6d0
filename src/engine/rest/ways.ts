import type { Character } from "../../platform/dnd5e";
import { refuse } from "../../platform/notices";
import { approvalFor } from "../episode/approval";
import { ask } from "../episode/ask";
import { isOpen, ownRest, type KindId } from "../episode/episode.rules";
import { clearWayFor } from "../episode/going-on";
import { look } from "../episode/seen";
import { features, rulebook } from "../installed";
import { openEpisode, REST_LANE } from "../record/record.rules";
import { recordOf, requireOwner } from "../record/store";
import type { Kind, Party, Seen, Way } from "../seams";
import type { Values } from "../episode/view";
import { unfinishedShortRest } from "./booking.rules";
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

function isPlain({ companions }: Party, id: KindId): boolean {
  return id === "short" && companions.length === 0 && !shortRestsNeedApproval();
}

function waysToRest(): (Kind & { way: Way })[] {
  return features().kinds.flatMap((kind) => (kind.way ? [{ ...kind, way: kind.way }] : []));
}

/** What came of asking for a rest: an episode with a card, or else whether dnd5e has given a short rest without one. */
export type Requested = { seen: Seen } | { seen?: undefined; rested: boolean };

/** `dialog: false` skips the hit dice of a short rest that has no card. */
export async function requestRest(party: Party, id: KindId, input: Values = {}, dialog = true): Promise<Requested> {
  const { leader } = party;
  const { way } = waysToRest().find((kind) => kind.id === id) ?? refuse("BadOption", { option: "way" });
  const holdToRules = (): void => {
    requireOwner(leader);
    const reason = way.closed(party);
    if (reason) refuse("Obstacle", { name: leader.name, reason });
  };
  holdToRules();

  const plain = isPlain(party, id);
  const unfinished = plain ? look(leader.id, unfinishedShortRest(recordOf(leader))?.id ?? "") : undefined;
  if (unfinished?.episode.progress.need === "finish") return { rested: await takeRest(unfinished) };
  if (!plain && hasOwnRestOpen(leader)) refuse("NightOpen", { name: leader.name });
  if (!unfinished && !(await clearWayFor(leader))) return { rested: false };
  if (plain) return { rested: await takePlainShortRest(party, dialog) };

  // Giving up a night can change what is open to them.
  holdToRules();
  const plan = way.plan(party, input);
  const approval = id === "short" && !shortRestsNeedApproval() ? "needless" : approvalFor(leader, id);
  const seen = await ask(party, plan, approval);
  return seen ? { seen } : { rested: false };
}

/** Whether a character has asked for a rest, or leads one, that is not over. */
export function hasOwnRestOpen(character: Character): boolean {
  const open = openEpisode(rulebook(), recordOf(character), REST_LANE);
  return open !== undefined && !open.request.leader;
}
