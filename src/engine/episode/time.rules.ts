import { kindRulesOf, type Rulebook } from "../rulebook.rules";
import type { Episode } from "./episode.rules";

export const HOUR = 3600;
const DAY = 24 * HOUR;
/** A night that gives less than a long rest, under any of dnd5e's rest variants. */
export const POOR_NIGHT = 8 * HOUR;

/** Whether the episode has a result that takes world time. */
export function tookTime({ request, progress: { outcome, gives }, rest }: Episode): boolean {
  if (rest) return true;
  return gives ? request.members !== undefined || outcome === "none" : outcome === "done";
}

export function isPoorNight(book: Rulebook, episode: Episode): boolean {
  const length = episode.progress.gives ?? episode.rest?.length;
  return kindRulesOf(book, episode).overnight === true && length !== "long";
}

export function secondsOf(book: Rulebook, episode: Episode): number {
  return isPoorNight(book, episode) ? POOR_NIGHT : (episode.request.lasts ?? 0);
}

/** The days that pass in its rest: none in a short one, and seven in a long one under gritty realism. */
export function daysOf(book: Rulebook, episode: Episode): number {
  const isNight = isPoorNight(book, episode) || (episode.progress.gives ?? episode.rest?.length) === "long";
  return isNight ? daysInNight(secondsOf(book, episode)) : 0;
}

/** As `daysOf`, but a short rest that is as long as a night's sleep, as under gritty realism, is a day too. */
export function daysSleptIn(book: Rulebook, episode: Episode): number {
  return daysOf(book, episode) || Number(secondsOf(book, episode) >= POOR_NIGHT);
}

export function daysInNight(seconds: number): number {
  return Math.max(1, Math.floor(seconds / DAY));
}

/** The world time at which the episode's bare length ends. */
export function endOf(book: Rulebook, episode: Episode): number | undefined {
  const { begins } = episode.request;
  return begins === undefined ? undefined : begins + secondsOf(book, episode);
}

/** The sunrise that a night goes on to, if that comes after its bare length and no GM has chosen the bare length. */
export function morningOf(book: Rulebook, episode: Episode): number | undefined {
  const { begins, sunrise } = episode.request;
  const seconds = secondsOf(book, episode);
  if (begins === undefined || !sunrise || seconds < POOR_NIGHT) return undefined;
  if (kindRulesOf(book, episode).hasChosenLength?.(episode)) return undefined;
  const { at, every } = sunrise;
  const lastDay = begins + Math.max(1, seconds - (seconds % every));
  const morning = at + Math.ceil((lastDay - at) / every) * every;
  const isCutShort = episode.clock !== undefined && episode.clock.target <= begins + seconds;
  return morning > begins + seconds && !isCutShort ? morning : undefined;
}
