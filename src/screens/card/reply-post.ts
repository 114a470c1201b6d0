import { entryOf } from "../../features/posting/episode-post";
import { joined, type Post } from "../../features/posting/post.rules";
import type { ReplyView } from "./reply-view";

export function replyPost({ title, subtitle, verdict, lines = [], odds = [], paragraphs = [] }: ReplyView): Post {
  const chances = odds.map(({ label, text }) => ({ lead: label, text }));
  const said = paragraphs.map(({ heading = "", text, aside }) => ({ lead: heading, text: joined(text, aside) }));
  return {
    title,
    subtitle,
    sections: [{ lines: [...(verdict ? [verdict] : []), ...lines].map(entryOf) }, { items: chances, lines: said }],
  };
}
