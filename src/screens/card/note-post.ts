import { entryOf } from "../../features/posting/episode-post";
import { joined, type Post } from "../../features/posting/post.rules";
import type { NoteView } from "./note-view";

export function notePost({ title, subtitle, verdict, lines = [], odds = [], paragraphs = [] }: NoteView): Post {
  const chances = odds.map(({ label, text }) => ({ lead: label, text }));
  const said = paragraphs.map(({ heading = "", text, aside }) => ({ lead: heading, text: joined(text, aside) }));
  return {
    title,
    subtitle,
    sections: [{ lines: [...(verdict ? [verdict] : []), ...lines].map(entryOf) }, { items: chances, lines: said }],
  };
}
