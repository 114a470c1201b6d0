import type { EpisodeRef, Icon } from "../../engine/episode/view";
import { summaryOf } from "../../play/summary";
import type { Turn } from "../../play/turn";
import type { Way } from "../../rules/night-schema";

export const WAY_ICONS: Record<Way, Icon> = {
  campsite: "fire",
  short: "utensils",
  free: "bed",
  inn: "beer-mug-empty",
  companion: "users",
  quest: "scroll",
  travel: "person-hiking",
  sheet: "campground",
};

/** One line of a history, which unfolds to the episode's card. */
export interface HistoryRow extends EpisodeRef {
  icon: Icon;
  title: string;
  subtitle: string;
  tags: string[];
  status: string;
  when: string;
}

export function refOf({ character, night }: Turn): EpisodeRef {
  return { character: character.id, episode: night.id };
}

export function historyRow(turn: Turn): HistoryRow {
  const { way, title, subtitle, tags, status, when } = summaryOf(turn);
  return { ...refOf(turn), icon: WAY_ICONS[way], title, subtitle, tags, status: status === title ? "" : status, when };
}
