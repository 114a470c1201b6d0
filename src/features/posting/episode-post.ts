import { campersOf } from "../../engine/episode/seen";
import type { Line, Status } from "../../engine/episode/view";
import type { Seen } from "../../engine/seams";
import { listOf } from "../../platform/i18n";
import { joined, type Entry, type Post } from "./post.rules";

/** A card, as one user is shown it. A post made from that can hold nothing that is hidden from them. */
export interface ShownCard {
  title: string;
  subtitle: string;
  lines: Line[];
  status: Status | undefined;
  rows: { name: string; status: Status }[];
}

export function entryOf({ text, tag, detail, link, prose }: Line): Entry {
  return { lead: text, text: joined(tag, detail, link?.label), quote: prose };
}

export function episodePost(seen: Seen, { title, subtitle, lines, status, rows }: ShownCard): Post {
  const outcome = status ? [{ lead: status.text, text: status.detail }] : [];
  const members = rows.map(({ name, status }) => ({ lead: name, text: joined(status.text, status.detail) }));
  return {
    title,
    subtitle: joined(listOf(campersOf(seen).map(({ name }) => name)), subtitle),
    sections: [{ items: lines.map(entryOf), lines: [...outcome, ...members] }],
  };
}
