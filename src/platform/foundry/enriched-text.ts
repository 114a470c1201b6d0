import { plainParagraphs } from "./html";

/** Text as HTML with Foundry's links, and the same text without markup. */
export interface Enriched {
  html: string;
  plain: string;
}

/** `[[1d6]]`, which Foundry rolls anew each time that it is enriched. `[[/r 1d6]]` waits for a click. */
const IMMEDIATE_ROLL = /\[\[(?!\/|lookup |language )[^[\]]+]](?:{(?<label>[^}]+)})?/g;
/** `@UUID[…]{label}`, and the older `@Actor[…]` and `@Compendium[…]`. */
const DOCUMENT_LINK = /@\w+\[[^\]]+](?:{[^}]+})?/g;

function editor(): typeof foundry.applications.ux.TextEditor.implementation {
  return foundry.applications.ux.TextEditor.implementation;
}

/** The plain text of some HTML, without the GM's secret blocks. Links such as `@UUID[…]` stay as typed. */
export async function textOfHtml(html: string): Promise<string> {
  const nothingElse = { documents: false, links: false, rolls: false, embeds: false, custom: false };
  return plainParagraphs(await editor().enrichHTML(html, nothingElse));
}

/** Escapes text and turns its links into HTML. Never pass text from flags, which a player can write. */
export async function enrich(text: string): Promise<Enriched> {
  const html = await editor().enrichHTML(foundry.utils.escapeHTML(text).replaceAll("\n", "<br>"), { embeds: false });
  return { html, plain: plainParagraphs(html) };
}

/** Where some words link to documents. Foundry resolves each link, so every form that it knows works. */
export async function linksIn(words: string): Promise<{ start: number; end: number; uuid: string }[]> {
  const links = [...words.matchAll(DOCUMENT_LINK)].map(async ({ 0: typed, index }) => {
    const uuid = /data-uuid="([^"]+)"/.exec((await enrich(typed)).html)?.[1];
    return uuid ? { start: index, end: index + typed.length, uuid } : [];
  });
  return (await Promise.all(links)).flat();
}

/** Rolls each immediate roll in a text, so that everyone can be shown the same totals. */
export async function rollImmediate(text: string): Promise<(number | null)[]> {
  const totals: (number | null)[] = [];
  for (const [roll] of text.matchAll(IMMEDIATE_ROLL)) {
    const total = Number((await enrich(roll.replace(/{[^}]+}$/, ""))).plain);
    totals.push(Number.isFinite(total) ? total : null);
  }
  return totals;
}

export function withTotals(text: string, totals: readonly (number | null)[]): string {
  const left = [...totals];
  return text.replace(IMMEDIATE_ROLL, (roll, label: string | undefined) => {
    const total = left.shift() ?? roll;
    return label && total !== roll ? `${label}: ${total}` : String(total);
  });
}
