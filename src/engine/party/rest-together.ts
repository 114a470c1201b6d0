import { findCharacter, ownersAlsoOwn, playersOf } from "../../platform/dnd5e/characters";
import { isCharacter, type Character } from "../../platform/dnd5e/documents";
import { groupsHolding, memberIdsOf, shareAGroup } from "../../platform/dnd5e/groups";
import { onOwnFlagsChanged, ownFlags } from "../../platform/foundry/flags";
import { attempt, report } from "../../platform/foundry/notices";
import { isGM, me } from "../../platform/foundry/users";
import { companionsIn } from "../episode/snapshot";
import { readableRecordOf, recordOf } from "../record/store";
import { hasQuestions } from "../rest/readiness";
import type { EpisodeSnapshot, Party } from "../seams";
import { beastsAlong, beastShare, restBeasts } from "./beasts";
import { catchUp } from "./catch-up";
import { harmFrom, isFreeLongRest, ledBy, memberState } from "./member-state";
import { isCrossed, owedRests, shareIn } from "./owed";
import type { LedEpisode } from "./share.rules";

// Which companions and beasts rest without a click of their own.

/** Whom this GM ticked, by episode. It is kept in the tab, since the leader's player could edit the stored list. */
const chosenHere = new Map<string, string[]>();

export function noteChosen(episodeId: string, { companions, beasts = [] }: Party): void {
  if (isGM())
    chosenHere.set(
      episodeId,
      [...companions, ...beasts].map(({ id }) => id),
    );
}

function isReady(snapshot: EpisodeSnapshot, companion: Character): boolean {
  return memberState(ledBy(snapshot), companion).state === "ready";
}

export function isAnyoneLeftToRest(snapshot: EpisodeSnapshot): boolean {
  return (
    companionsIn(snapshot.episode).some((companion) => isReady(snapshot, companion)) ||
    beastsAlong(snapshot.episode).some((beast) => beastShare(snapshot.episode, beast).state === "ready")
  );
}

/** A GM's own request that the whole party rest. */
export function restEveryone(snapshot: EpisodeSnapshot): Promise<void> {
  return restThose(snapshot, companionsIn(snapshot.episode), () => true);
}

/** Rests those who have the leader's player. A player can edit the list, so a GM's click must not trust it further. */
export function restOwnCompanions(snapshot: EpisodeSnapshot): Promise<void> {
  const { character: leader, episode } = snapshot;
  const goesWithLeader = (member: Actor): boolean =>
    playersOf(leader).length === 0 ? playersOf(member).length === 0 : ownersAlsoOwn(leader, member);
  const wasChosen = ({ id }: { id: string }): boolean => chosenHere.get(episode.id)?.includes(id) === true;
  const isOwn = (companion: Character): boolean => {
    if (!isGM()) return companion.isOwner;
    if (playersOf(leader).length === 0 && goesWithLeader(companion)) return true;
    if (episode.progress.gives !== "long") return false;
    // A GM rests another player's character only where that player's own client would, with no click.
    return goesWithLeader(companion) || (wasChosen(companion) && restsAtOnce(companion));
  };
  const companions = companionsIn(episode).filter(isOwn);
  return restThose(snapshot, companions, (beast) => !isGM() || goesWithLeader(beast) || wasChosen(beast));
}

/** One at a time, as dnd5e's rest has to be, and one that fails stops nobody else. */
async function restThose(
  snapshot: EpisodeSnapshot,
  companions: Character[],
  beasts: Parameters<typeof restBeasts>[1],
): Promise<void> {
  await restBeasts(ledBy(snapshot), beasts);
  for (const companion of companions) {
    if (isReady(snapshot, companion)) await catchUp(companion, { skipDialog: snapshot.skipDialog }).catch(report);
  }
}

/** Whether all that a member is owed can be had with no cost, no harm and no question. */
function restsAtOnce(member: Character): boolean {
  const rests = owedRests(member);
  const { skips } = recordOf(member).standing;
  const endsInLongRest = rests.slice(-1).some(({ episode }) => isFreeLongRest(episode));
  const isDecided = (led: LedEpisode): boolean => {
    const { id, progress } = led.episode;
    // Before a long rest, hit dice are not worth spending, and an inn that is out of reach is no loss.
    const isMoot =
      endsInLongRest &&
      led !== rests.at(-1) &&
      (progress.gives !== "long" || memberState(led, member).state === "blocked");
    return isFreeLongRest(led.episode) || skips.includes(id) || isMoot;
  };
  // Of two requests that crossed, one is about to be withdrawn.
  if (rests.slice(-1).some(({ episode }) => isCrossed(episode, member))) return false;
  return rests.length > 0 && rests.every(isDecided) && !hasQuestions(member) && harmFrom(member, rests).length === 0;
}

/** A player's client takes a long rest that costs nothing as soon as a member of the same group has led the party to it. */
export function registerRestsAtOnce(): void {
  onOwnFlagsChanged((leader, _changes, userId) => {
    if (isGM() || userId === me().id || !isCharacter(leader)) return;
    const members = Object.keys(ownFlags(leader)?.companions ?? {}).flatMap((id) => findCharacter(id) ?? []);
    for (const member of members.filter(
      (each) => each.isOwner && readableRecordOf(each) && shareAGroup(leader, each),
    )) {
      const last = owedRests(member).at(-1);
      // A share that is already on record has been tried, and now waits for a click.
      const isNew = last?.leader === leader.id && !shareIn(last.episode, member);
      const isOfGroup = (led: LedEpisode): boolean =>
        groupsHolding(member).some((group) => memberIdsOf(group).includes(led.leader));
      if (isNew && restsAtOnce(member))
        attempt(() => catchUp(member, { only: (led) => isOfGroup(led) && restsAtOnce(member) }));
    }
  });
}
