import { summaryOf } from "../../engine/episode/summary";
import type { EpisodeRef, Icon } from "../../engine/episode/view";
import type { Seen } from "../../engine/seams";

/** One line of a history, which unfolds to the episode's card. */
export interface HistoryRow extends EpisodeRef {
  icon: Icon;
  title: string;
  subtitle: string;
  tags: string[];
  status: string;
  when: string;
}

export function refOf({ character, episode }: Seen): EpisodeRef {
  return { character: character.id, episode: episode.id };
}

export function historyRow(seen: Seen): HistoryRow {
  const { icon, title, subtitle, tags, status, when } = summaryOf(seen);
  return { ...refOf(seen), icon, title, subtitle, tags, status: status === title ? "" : status, when };
}
