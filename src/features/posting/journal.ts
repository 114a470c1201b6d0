import { createJournalEntry } from "../../platform/foundry/journal";
import { inertText } from "../../platform/foundry/messages";
import type { Entry, Post, Section } from "./post.rules";

function entryHtml({ lead, text, quote = "", rolls = [] }: Entry): string {
  const first = [lead && `<strong>${inertText(lead)}</strong>`, text && inertText(text)].filter(Boolean).join(" · ");
  return [
    first && `<p>${first}</p>`,
    quote && `<blockquote><p>${inertText(quote).replaceAll("\n", "<br>")}</p></blockquote>`,
    listHtml(rolls.map(inertText)),
  ].join("");
}

function listHtml(items: string[]): string {
  return items.length > 0 ? `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>` : "";
}

function sectionHtml({ heading, items = [], lines = [] }: Section): string {
  return [
    heading ? `<h2>${inertText(heading)}</h2>` : "",
    listHtml(items.map(entryHtml)),
    ...lines.map(entryHtml),
  ].join("");
}

/** Always a new entry, since its owner may have added to an earlier one. */
export function saveAsJournal({ title, subtitle, sections }: Post): Promise<void> {
  return createJournalEntry(title, [entryHtml({ lead: "", text: subtitle }), ...sections.map(sectionHtml)].join(""));
}
