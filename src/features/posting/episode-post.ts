import { campersOf } from "../../engine/episode/snapshot";
import { labelsOf, storyOf } from "../../engine/episode/story";
import { summaryOf } from "../../engine/episode/summary";
import type { Line, Status } from "../../engine/episode/view";
import type { EpisodeSnapshot } from "../../engine/seams";
import { maySee } from "../../platform/foundry/dice";
import { listOf } from "../../platform/foundry/i18n";
import { joined, type Entry, type Post } from "./post.rules";
import { mayPost } from "./secrets";

/** What a post takes from a card as this user is shown it. The story is told anew, without what is unrevealed. */
export interface ShownCard {
  title: string;
  subtitle: string;
  status: Status | undefined;
  rows: { name: string; status: Status }[];
}

export function entryOf({ text, tag, detail, links, prose }: Line): Entry {
  return { lead: text, text: joined(tag, detail, labelsOf(links)), quote: prose };
}

export function episodePost(snapshot: EpisodeSnapshot, { title, subtitle, status, rows }: ShownCard): Post {
  const story = storyOf(snapshot.episode, maySee, mayPost).map(entryOf);
  const conflicts = summaryOf(snapshot).conflicts.map((lead) => ({ lead }));
  const outcome = status ? [{ lead: status.text, text: status.detail }] : [];
  const members = rows.map(({ name, status }) => ({ lead: name, text: joined(status.text, status.detail) }));
  return {
    title,
    subtitle: joined(listOf(campersOf(snapshot).map(({ name }) => name)), subtitle),
    sections: [{ items: [...story, ...conflicts], lines: [...outcome, ...members] }],
  };
}
