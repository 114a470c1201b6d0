import { isKind, isShared, lastStep, tookPlace, type Episode } from "../../engine/episode/episode.rules";
import { asLed } from "../../engine/episode/snapshot";
import { daysSleptIn } from "../../engine/episode/time.rules";
import { rulebook } from "../../engine/installed";
import { fullRecordOf } from "../../engine/party/owed";
import { findEpisode } from "../../engine/record/record.rules";
import type { Character } from "../../platform/dnd5e/documents";
import { lastQuestEnded } from "../quest/quest.rules";
import { reachedBy } from "../travel/travel.rules";

/** One thing that happened to a character on a quest. */
export interface Happening {
  day: number;
  /** As it is on their record, or will be once they catch up. */
  own: Episode;
  /** As it was played: a companion's dice are on the leader's record, while that holds them. */
  told: Episode;
  /** The settlement that it reached, by its present name. */
  settlement: string | undefined;
}

export interface QuestLog {
  name: string;
  number: number;
  happenings: Happening[];
}

/** The quest and day on which an episode happened to a character, while the record has all of that quest. */
export function questDayOf(character: Character, { id }: Episode): { quest: number; day: number } | undefined {
  const record = fullRecordOf(character);
  const during = findEpisode(record, id)?.during;
  return during && during.number >= lastQuestEnded(record.standing)
    ? { quest: during.number, day: during.day }
    : undefined;
}

/** A character's quest by its number: by default the current one, or else the last. */
export function questLog(character: Character, wanted?: number): QuestLog | undefined {
  const { standing, episodes } = fullRecordOf(character);
  const number = wanted ?? standing.quests;
  const during = episodes.filter((episode) => episode.during?.number === number);
  const name = during[0]?.during?.quest ?? (number === standing.quests ? standing.quest : null);
  if (name === null) return undefined;
  const renames = episodes.filter((episode) => isKind(episode, "rename"));
  const happenings = during.filter(cameToPass).map((own) => {
    const later = renames.filter(({ serial }) => serial > own.serial).map(({ request }) => request);
    const settlement = later.reduce((called, { from, to }) => (called === from ? to : called), settlementReached(own));
    return { day: own.during?.day ?? 1, own, told: asLed(own), settlement };
  });
  return { name, number, happenings };
}

function cameToPass(episode: Episode): boolean {
  const { request, progress } = episode;
  if (["correction", "rename"].includes(request.kind) || episode.undo === "done" || asLed(episode).undoneForAll)
    return false;
  // The party's rest happened, whether this member has taken it, has skipped it or has yet to.
  if (isShared(episode) && progress.gives) return true;
  return tookPlace(episode) && progress.outcome !== "denied";
}

export function milesOfLeg({ own }: Happening): number {
  const hasSetOut = own.request.leader ?? lastStep(own.steps, "encounter");
  return isKind(own, "travel") && hasSetOut ? own.request.miles : 0;
}

function settlementReached(own: Episode): string | undefined {
  if (isKind(own, "inn")) return own.request.settlement;
  return isKind(own, "travel") ? reachedBy(own) : undefined;
}

export function isNight({ own }: Happening): boolean {
  const wasSlept = own.rest !== undefined || own.progress.outcome === "none";
  return wasSlept && daysSleptIn(rulebook(), own) > 0;
}

/** In copper. */
export function paidIn({ own }: Happening): number {
  return own.rest?.paid ?? 0;
}
