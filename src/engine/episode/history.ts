import { toCsv } from "../../platform/csv.rules";
import { maySee } from "../../platform/dice";
import type { Character } from "../../platform/dnd5e";
import { t } from "../../platform/i18n";
import { me } from "../../platform/users";
import { commit } from "../record/commit";
import { readableRecordOf } from "../record/store";
import { awaitsReview, tookPlace, type Episode, type KindId, type Outcome } from "./episode.rules";
import { look } from "./seen";
import { loadStories, restOfLine, storyOf } from "./story";
import { summaryOf } from "./summary";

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

/** The episodes that are over, newest first. A request that was withdrawn never happened. */
export function pastEpisodes(character: Character): Episode[] {
  return (readableRecordOf(character)?.episodes ?? []).filter(tookPlace).reverse();
}

/** A companion's rolls and approval are those of the leader's episode, while the leader's history holds it. */
function asTold(episode: Episode): Episode {
  return look(episode.request.leader, episode.id)?.episode ?? episode;
}

/** Fetches the words that these characters' histories need, to be awaited before they are told. */
export async function loadHistories(characters: Character[]): Promise<void> {
  await loadStories(characters.flatMap(pastEpisodes).map(asTold));
}

export function historyEntry(episode: Episode): HistoryEntry {
  const told = asTold(episode);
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

export function historyCsv(characters: Character[]): string {
  const header = ["Character", "Time", "Way", "Where", "Rolls", "Outcome", "Cost", "Approver", "Notes"];
  const rows = characters.flatMap((character) =>
    pastEpisodes(character).map((episode) => {
      const { story, approver } = historyEntry(episode);
      const { title, subtitle, status, cost, tags, conflicts } = summaryOf({ character, episode });
      const when = new Date(new Date(episode.at).getTime() || 0).toISOString();
      const notes = [...tags, ...conflicts].join("\n");
      return [character.name, when, title, subtitle, story.join("\n"), status, cost, approver ?? "", notes];
    }),
  );
  return toCsv([header.map((column) => t(`Column.${column}`)), ...rows]);
}

/** Marks everything of a character's that awaits review, in one write. */
export async function markReviewed(character: Character): Promise<void> {
  const events = [{ type: "review" as const, gm: me().name }];
  const unreviewed = pastEpisodes(character).filter(awaitsReview);
  if (unreviewed.length > 0)
    await commit(
      character,
      unreviewed.map(({ id }) => ({ episode: id, events })),
    );
}
