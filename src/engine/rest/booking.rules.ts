import { hitPointsChangeIn, type RestLength } from "../../platform/dnd5e/rest/recovery.rules";
import { isOpen, ownRest, type Episode } from "../episode/episode.rules";
import { findEpisode, type CampRecord } from "../record/record.rules";
import type { Standing } from "../record/standing.rules";
import { kindRulesOf, type Rulebook } from "../rulebook.rules";
import type { Ruleset } from "../ruleset/ruleset.rules";

// Decides, for every rest and every hit die, which episode it belongs to and whether the limit allows it.

export function shortRestsLeft(standing: Standing, ruleset: Ruleset): number {
  return Math.max(0, ruleset.shortRests - standing.shortRests);
}

function countsTowardLimit(book: Rulebook, episode: Episode, ruleset: Ruleset): boolean {
  return !kindRulesOf(book, episode).overnight || ruleset.poorNightCounts;
}

/** Whether a short rest in this episode would be one too many. */
export function exceedsLimit(book: Rulebook, episode: Episode, standing: Standing, ruleset: Ruleset): boolean {
  const exempt = episode.rest !== undefined || episode.request.override === true;
  return !exempt && countsTowardLimit(book, episode, ruleset) && shortRestsLeft(standing, ruleset) === 0;
}

/** A short rest that has been counted, and that dnd5e has not finished writing. */
export function unfinishedShortRest({ episodes }: CampRecord): Episode | undefined {
  return episodes.findLast((episode) => isOpen(episode) && episode.rest?.length === "short");
}

/** A rest of dnd5e's, at any of its hooks. */
export interface RestAsked {
  length: RestLength;
  purpose: "rest" | "hitDie";
  /** The episode that Camp runs it for. */
  episode: string | undefined;
  /** A GM runs it, or has asked for it. */
  byGM: boolean;
  playersMayRest: boolean;
  hitPoints: number;
}

export interface RestBooking {
  episode: string;
  /** It has no episode yet, so the entry that records it opens one. */
  opens: boolean;
  counted: boolean;
  overnight: boolean;
  pastLimit: boolean;
}

export interface RestRefused {
  refused: "limit" | "needsCamp" | "hurtSince" | "unfinished";
}

export function bookRest(
  book: Rulebook,
  record: CampRecord,
  ruleset: Ruleset,
  asked: RestAsked,
): RestBooking | RestRefused {
  const { length, purpose, byGM } = asked;
  const { standing } = record;
  const fromCamp = findEpisode(record, asked.episode);
  // A rest that was cut off must be finished first. New hit dice would make its stored recovery wrong, and a retry must
  // not count twice.
  if (!fromCamp && !byGM && record.episodes.some(({ progress }) => progress.need === "finish")) {
    return { refused: "unfinished" };
  }

  const pending = !fromCamp && length === "short" ? pendingShortRest(record) : undefined;
  // A poor night is also a new day, with a meal and daily uses, so a short rest from the sheet cannot replace it.
  const isNight = pending !== undefined && kindRulesOf(book, pending).overnight === true;
  if (isNight && !byGM) return { refused: "needsCamp" };

  const episode = fromCamp ?? (isNight ? undefined : pending);
  if (episode && (purpose === "rest" || !isHurtSince(episode, asked.hitPoints))) {
    const overnight = kindRulesOf(book, episode).overnight === true;
    const pastLimit = length === "short" && exceedsLimit(book, episode, standing, ruleset);
    if (pastLimit && (fromCamp ?? !byGM)) return { refused: "limit" };
    const counted = countsTowardLimit(book, episode, ruleset);
    return { episode: episode.id, opens: false, counted, overnight, pastLimit };
  }
  if (fromCamp) return { refused: "hurtSince" };

  const pastLimit = length === "short" && shortRestsLeft(standing, ruleset) === 0;
  if (!byGM && (length === "long" || !asked.playersMayRest)) return { refused: "needsCamp" };
  if (!byGM && pastLimit) return { refused: "limit" };
  return { episode: nextSheetRest(record, length), opens: true, counted: true, overnight: false, pastLimit };
}

/** The id comes from the count of rests, so two tabs that start one at once record the same episode. */
function nextSheetRest(record: CampRecord, length: RestLength): string {
  let count = record.standing.rests;
  // The count is behind in a tab that has missed a rest.
  while (findEpisode(record, `${length}-${count}`)) count++;
  return `${length}-${count}`;
}

/** The open short rest that dnd5e's own button continues, instead of starting another. */
function pendingShortRest({ episodes }: CampRecord): Episode | undefined {
  return episodes.findLast((episode) => episode.progress.need === "rest" && ownRest(episode) === "short");
}

/** A short rest whose dialog was closed can be continued. After new damage, more hit dice need a new rest. */
function isHurtSince({ hurt, recovery }: Episode, hitPoints: number): boolean {
  return hurt === true || hitPoints < Number(hitPointsChangeIn(recovery)?.after);
}
