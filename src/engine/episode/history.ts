import type { Character } from "../../platform/dnd5e/documents";
import { maySee } from "../../platform/foundry/dice";
import { me } from "../../platform/foundry/users";
import { episodesOf } from "../party/owed";
import { commit } from "../record/commit";
import { needsGmsAttention, tookPlace, type Episode, type KindId, type Outcome } from "./episode.rules";
import { asLed } from "./snapshot";
import { loadStories, restOfLine, storyOf } from "./story";

/** As `api.ledger` gives it. */
export interface HistoryEntry {
  night: string;
  at: number;
  way: KindId;
  outcome: Outcome;
  /** In copper. */
  paid: number;
  approver: string | null;
  undone: boolean;
  /** The story, without the numbers that this user may not see. */
  story: string[];
}

/** The episodes that are over, newest first, without the requests that were withdrawn. */
export function pastEpisodes(character: Character): Episode[] {
  return episodesOf(character).filter(tookPlace).reverse();
}

/** Fetches the text that these characters' histories need. Await it before building their stories. */
export async function loadHistories(characters: Character[]): Promise<void> {
  await loadStories(characters.flatMap(pastEpisodes).map(asLed));
}

export function historyEntry(episode: Episode): HistoryEntry {
  const told = asLed(episode);
  const undone = episode.undo === "done";
  return {
    night: episode.id,
    at: episode.at,
    way: episode.request.kind,
    outcome: episode.progress.outcome ?? "withdrawn",
    paid: undone ? 0 : (episode.rest?.paid ?? 0),
    approver: told.progress.approver ?? null,
    undone,
    story: storyOf(told, maySee).map((line) => [line.text, restOfLine(line)].filter(Boolean).join(": ")),
  };
}

/** Marks those of a character's episodes that a GM has yet to look at, in one write. */
export async function markReviewed(character: Character, episodes: readonly Episode[]): Promise<void> {
  const events = [{ type: "review" as const, gm: me().name }];
  const ids = new Set(episodes.map(({ id }) => id));
  const due = pastEpisodes(character).filter((episode) => ids.has(episode.id) && needsGmsAttention(episode));
  const entries = due.map(({ id }) => ({ episode: id, events }));
  if (entries.length > 0) await commit(character, entries);
}
