import { playersOf, speaksFor } from "../../platform/characters";
import type { Character } from "../../platform/dnd5e";
import { report } from "../../platform/notices";
import { isGM } from "../../platform/users";
import { rulebook } from "../installed";
import { kindRulesOf } from "../rulebook.rules";
import type { Party, Seen } from "../seams";
import { beastsAlong, beastShare, restBeasts } from "./beasts";
import { companionsIn } from "./seen";
import { catchUp, restsBefore, shareFor } from "./shares";

// Whose rests one click takes, besides the leader's.

/** Whom this tab's user chose for each of their requests. The stored list is the leader's player's to edit. */
const chosenHere = new Map<string, string[]>();

export function noteChosen(episodeId: string, { companions, beasts = [] }: Party): void {
  if (isGM())
    chosenHere.set(
      episodeId,
      [...companions, ...beasts].map(({ id }) => id),
    );
}

export function isAnyoneLeftToRest(seen: Seen): boolean {
  return (
    companionsIn(seen.episode).some((companion) => shareFor(seen, companion).state === "ready") ||
    beastsAlong(seen.episode).some((beast) => beastShare(seen.episode, beast).state === "ready")
  );
}

/** A GM's own request that the whole party rest. */
export function restEveryone(seen: Seen): Promise<void> {
  return restThose(seen, companionsIn(seen.episode), () => true);
}

/** Those played by whoever plays the leader. The list comes from a player, so a GM's click must not reach any others. */
export function restOwnCompanions(seen: Seen): Promise<void> {
  const { character: leader, episode } = seen;
  const goesWithLeader = (member: Actor): boolean =>
    playersOf(leader).length === 0 ? playersOf(member).length === 0 : speaksFor(leader, member);
  const wasChosen = ({ id }: { id: string }): boolean => chosenHere.get(episode.id)?.includes(id) === true;
  const isOwn = (companion: Character): boolean => {
    if (!isGM()) return companion.isOwner;
    if (playersOf(leader).length === 0 && goesWithLeader(companion)) return true;
    // Hit dice, a bed's price and the free rest are for their player to spend. A good night outdoors takes none.
    const isGift = kindRulesOf(rulebook(), episode).overnight && restsBefore(companion, episode).length === 0;
    return (
      episode.progress.gives === "long" && (goesWithLeader(companion) || (isGift === true && wasChosen(companion)))
    );
  };
  const companions = companionsIn(episode).filter(isOwn);
  return restThose(seen, companions, (beast) => !isGM() || goesWithLeader(beast) || wasChosen(beast));
}

/** One at a time, as dnd5e's rest has to be, and one that fails stops nobody else. */
async function restThose(seen: Seen, companions: Character[], beasts: Parameters<typeof restBeasts>[1]): Promise<void> {
  const { character, episode, skipDialog } = seen;
  await restBeasts({ leader: character.id, episode }, beasts);
  for (const companion of companions) {
    if (shareFor(seen, companion).state !== "ready") continue;
    await catchUp(companion, { through: episode.serial, skipDialog }).catch(report);
  }
}
