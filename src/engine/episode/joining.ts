import { rulebook } from "../installed";
import { commitTo } from "../record/commit";
import { kindRulesOf } from "../rulebook.rules";
import type { Party, Seen } from "../seams";
import type { KindId } from "./episode.rules";
import { owedTo } from "./owed";
import { look } from "./seen";
import { holdsRest, isMember, type Led } from "./share.rules";

// When two members ask for the same thing for their party, the second joins the first.

/** The rest of this kind that another member has just asked for, and that this party's leader has yet to take. */
export function restToJoin({ leader, companions, group }: Party, kind: KindId): Seen | undefined {
  const latest = owedTo(leader).at(-1);
  if (latest?.episode.request.kind !== kind || !holdsRest(rulebook(), latest.episode)) return undefined;
  const isOurs = group ? latest.episode.request.group === group.id : companions.some(({ id }) => id === latest.leader);
  return isOurs ? look(latest.leader, latest.episode.id) : undefined;
}

/**
 * Takes back a request that has crossed a companion's, and says whether it did. The server answers writes in order,
 * so only the later of the two writers has heard of the other's by now. `known` is what was owed before the write.
 */
export async function giveWay({ character, episode }: Seen, known: readonly Led[]): Promise<boolean> {
  const book = rulebook();
  const crossed = owedTo(character).some(
    ({ leader, episode: other }) =>
      isMember(episode, leader) &&
      kindRulesOf(book, other).lane === kindRulesOf(book, episode).lane &&
      (holdsRest(book, other) || !known.some((led) => led.episode.id === other.id)),
  );
  const steps = [{ type: "end", cause: "joined" } as const];
  return crossed && commitTo(character, episode.id, { type: "steps", from: 0, steps });
}
