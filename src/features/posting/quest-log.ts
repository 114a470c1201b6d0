import { isKind, isOpen, lastStep, tookPlace, type Episode } from "../../engine/episode/episode.rules";
import { asLed } from "../../engine/episode/seen";
import { daysOf } from "../../engine/episode/time.rules";
import { rulebook } from "../../engine/installed";
import { fullRecordOf } from "../../engine/party/owed";
import { findEpisode } from "../../engine/record/record.rules";
import type { Character } from "../../platform/dnd5e/documents";
import { milesSearching } from "../campsite/campsite.rules";
import { lastQuestEnded } from "../quest/quest.rules";
import { reachedBy } from "../travel/travel.rules";

/** One thing that happened to a character on a quest. */
export interface Happening {
  day: number;
  /** As it is on their record, or will be once they catch up. */
  own: Episode;
  /** As it was played: a companion's dice are on the leader's record, while that holds them. */
  told: Episode;
}

export interface QuestLog {
  name: string;
  happenings: Happening[];
}

/** The number of the quest that an episode ended for a character, while the record has all of that quest. */
export function questEndedBy(character: Character, { id }: Episode): number | undefined {
  const record = fullRecordOf(character);
  const own = findEpisode(record, id);
  const number = own && isKind(own, "quest") && own.progress.outcome === "done" ? own.during?.number : undefined;
  return number !== undefined && number >= lastQuestEnded(record.standing) ? number : undefined;
}

/** A character's quest by its number: by default the current one, or else the last. */
export function questLog(character: Character, wanted?: number): QuestLog | undefined {
  const { standing, episodes } = fullRecordOf(character);
  const number = wanted ?? standing.quests;
  const during = episodes.filter((episode) => episode.during?.number === number);
  const name = during[0]?.during?.quest ?? (number === standing.quests ? standing.quest : null);
  if (name === null) return undefined;
  const happenings = during.filter(cameToPass).map((own) => ({ day: own.during?.day ?? 1, own, told: asLed(own) }));
  return { name, happenings };
}

function cameToPass(episode: Episode): boolean {
  const { request, progress } = episode;
  if (["correction", "rename"].includes(request.kind)) return false;
  if (isOpen(episode)) return request.leader !== undefined && progress.gives !== undefined;
  return tookPlace(episode) && progress.outcome !== "denied";
}

/** Of a leg, and of travelling on in search of a campsite. */
export function milesOf({ own, told }: Happening): number {
  const hasSetOut = own.request.leader ?? lastStep(own.steps, "encounter");
  const leg = isKind(own, "travel") && hasSetOut && !own.undo ? own.request.miles : 0;
  return leg + milesSearching(told);
}

export function settlementReached({ own }: Happening): string | undefined {
  if (isKind(own, "inn")) return own.request.settlement;
  return isKind(own, "travel") ? reachedBy(own) : undefined;
}

export function isNight({ own }: Happening): boolean {
  const wasSlept = own.rest !== undefined || own.progress.outcome === "none";
  return wasSlept && own.undo !== "done" && daysOf(rulebook(), own) > 0;
}

/** In copper. */
export function paidIn({ own }: Happening): number {
  return own.undo === "done" ? 0 : (own.rest?.paid ?? 0);
}
