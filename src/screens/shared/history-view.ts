import { summaryOf } from "../../engine/episode/summary";
import type { EpisodeRef, Icon } from "../../engine/episode/view";
import type { EpisodeSnapshot } from "../../engine/seams";

/** One line of a history, which unfolds to the episode's card. */
export interface HistoryRow extends EpisodeRef {
  icon: Icon;
  title: string;
  subtitle: string;
  tags: string[];
  status: string;
  when: string;
}

export function refOf({ character, episode }: EpisodeSnapshot): EpisodeRef {
  return { character: character.id, episode: episode.id };
}

export function historyRow(snapshot: EpisodeSnapshot): HistoryRow {
  const { icon, title, subtitle, tags, status, when } = summaryOf(snapshot);
  return { ...refOf(snapshot), icon, title, subtitle, tags, status: status === title ? "" : status, when };
}
