import { plainText } from "./html";

/** Text as HTML with Foundry's links, and the same text without markup. */
export interface Enriched {
  html: string;
  plain: string;
}

/** `[[1d6]]`, which Foundry rolls anew each time that it is enriched. `[[/r 1d6]]` waits for a click. */
const IMMEDIATE_ROLL = /\[\[(?!\/|lookup |language )[^[\]]+]](?:{(?<label>[^}]+)})?/g;

function editor(): typeof foundry.applications.ux.TextEditor.implementation {
  return foundry.applications.ux.TextEditor.implementation;
}

/** The plain text of some HTML, without the GM's secret blocks. Links such as `@UUID[…]` stay as typed. */
export async function textOfHtml(html: string): Promise<string> {
  const nothingElse = { documents: false, links: false, rolls: false, embeds: false, custom: false };
  return plainText(await editor().enrichHTML(html, nothingElse));
}

/** Escapes text and turns its links into HTML. Never pass text from flags, which a player can write. */
export async function enrich(text: string): Promise<Enriched> {
  const html = await editor().enrichHTML(foundry.utils.escapeHTML(text), { embeds: false });
  return { html, plain: plainText(html) };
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
