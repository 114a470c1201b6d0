import { playersOf, ownersAlsoOwn } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { report } from "../../platform/foundry/notices";
import { isGM } from "../../platform/foundry/users";
import { rulebook } from "../installed";
import { kindRulesOf } from "../rulebook.rules";
import type { Party, Seen } from "../seams";
import { beastsAlong, beastShare, restBeasts } from "./beasts";
import { companionsIn } from "./seen";
import { catchUp, restsBefore, shareFor } from "./shares";

// Which companions and beasts rest by the same click as their leader.

/** Whom this GM ticked, by episode. It is kept in the tab, since the leader's player could edit the stored list. */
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

/** Rests those who have the leader's player. A player can edit the list, so a GM's click must not trust it further. */
export function restOwnCompanions(seen: Seen): Promise<void> {
  const { character: leader, episode } = seen;
  const goesWithLeader = (member: Actor): boolean =>
    playersOf(leader).length === 0 ? playersOf(member).length === 0 : ownersAlsoOwn(leader, member);
  const wasChosen = ({ id }: { id: string }): boolean => chosenHere.get(episode.id)?.includes(id) === true;
  const isOwn = (companion: Character): boolean => {
    if (!isGM()) return companion.isOwner;
    if (playersOf(leader).length === 0 && goesWithLeader(companion)) return true;
    // A GM rests another player's character only where that costs nothing: no hit dice, no coins, no free rest.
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
