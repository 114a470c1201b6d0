import { createJournalEntry } from "../../platform/foundry/journal";
import { inertText } from "../../platform/foundry/messages";
import type { Entry, Post, Section } from "./post.rules";

function entryHtml({ lead, text, quote }: Entry): string {
  const first = [lead && `<strong>${inertText(lead)}</strong>`, text && inertText(text)].filter(Boolean).join(" · ");
  return (first && `<p>${first}</p>`) + (quote ? `<blockquote><p>${inertText(quote)}</p></blockquote>` : "");
}

function sectionHtml({ heading, items = [], lines = [] }: Section): string {
  return [
    heading ? `<h2>${inertText(heading)}</h2>` : "",
    items.length > 0 ? `<ul>${items.map((item) => `<li>${entryHtml(item)}</li>`).join("")}</ul>` : "",
    ...lines.map(entryHtml),
  ].join("");
}

/** Always a new entry, since its owner may have added to an earlier one. */
export function saveAsJournal({ title, subtitle, sections }: Post): Promise<void> {
  return createJournalEntry(title, [entryHtml({ lead: "", text: subtitle }), ...sections.map(sectionHtml)].join(""));
}
