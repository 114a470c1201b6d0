import { awaitsReview, isOpen, tookPlace, type Episode } from "../episode/episode.rules";
import { kindRulesOf, type Rulebook } from "../rulebook.rules";
import type { CampRecord } from "./record.rules";

const NIGHTS_KEPT = 30;
/** Short rests, legs and the like are counted separately, so that they never push a night out of the history. */
const OTHERS_KEPT = 10;
/** Only a history that nobody reviews, or a quest that never ends, comes near this. */
export const MOST_EPISODES = 1000;

export interface Expired extends Pick<CampRecord, "forgotten" | "lost"> {
  episodes: Episode[];
}

/** The episodes that can leave the history. One that `isBusy` is being written to, and is dropped by a later write. */
export function expired(
  book: Rulebook,
  record: CampRecord,
  isOwed: (episode: Episode) => boolean,
  isBusy: (episode: Episode) => boolean,
): Expired {
  const isNight = (episode: Episode): boolean =>
    tookPlace(episode) &&
    episode.progress.outcome !== "denied" &&
    (episode.rest?.length === "long" || kindRulesOf(book, episode).overnight === true);
  const nights = record.episodes.filter(isNight);
  const others = record.episodes.filter((episode) => !isNight(episode));
  const old = new Set([...nights.slice(0, -NIGHTS_KEPT), ...others.slice(0, -OTHERS_KEPT)]);
  const candidates = record.episodes.filter(
    (episode) => old.has(episode) && !isOpen(episode) && !isBusy(episode) && !isOwed(episode),
  );

  const isKept = (episode: Episode): boolean =>
    tookPlace(episode) && book.standing.some((part) => part.keeps?.(episode, record.standing));
  const unreviewed = candidates.filter(awaitsReview);
  const kept = candidates.filter((episode) => !awaitsReview(episode) && isKept(episode));
  const unwanted = candidates.filter((episode) => !awaitsReview(episode) && !isKept(episode));
  const excess = record.episodes.length - unwanted.length - MOST_EPISODES;
  const lost = [...kept, ...unreviewed].slice(0, Math.max(0, excess));

  const episodes = [...unwanted, ...lost];
  const shares = episodes.filter(({ request }) => request.leader).map(({ serial }) => serial);
  return { episodes, forgotten: Math.max(record.forgotten, ...shares), lost: record.lost + lost.length };
}
