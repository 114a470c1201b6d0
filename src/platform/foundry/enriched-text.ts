import { plainText } from "./html";

/** Words with links in them, and the same as a reader sees them. */
export interface Enriched {
  html: string;
  plain: string;
}

/** `[[1d6]]`, which Foundry rolls anew each time that it is enriched. `[[/r 1d6]]` waits for a click. */
const IMMEDIATE_ROLL = /\[\[(?!\/|lookup |language )[^[\]]+]](?:{(?<label>[^}]+)})?/g;

function editor(): typeof foundry.applications.ux.TextEditor.implementation {
  return foundry.applications.ux.TextEditor.implementation;
}

/** The words of some HTML with its links still as typed, and without the GM's secret blocks. */
export async function textOfHtml(html: string): Promise<string> {
  const nothingElse = { documents: false, links: false, rolls: false, embeds: false, custom: false };
  return plainText(await editor().enrichHTML(html, nothingElse));
}

/** Turns the links in some words into markup, and nothing else. Never for words that were read from flags. */
export async function enrich(words: string): Promise<Enriched> {
  const html = await editor().enrichHTML(foundry.utils.escapeHTML(words), { embeds: false });
  return { html, plain: plainText(html) };
}

/** Rolls each immediate roll in some words, so that everyone can be shown the same totals. */
export async function rollImmediate(words: string): Promise<(number | null)[]> {
  const totals: (number | null)[] = [];
  for (const [roll] of words.matchAll(IMMEDIATE_ROLL)) {
    const total = Number((await enrich(roll.replace(/{[^}]+}$/, ""))).plain);
    totals.push(Number.isFinite(total) ? total : null);
  }
  return totals;
}

export function withTotals(words: string, totals: readonly (number | null)[]): string {
  const left = [...totals];
  return words.replace(IMMEDIATE_ROLL, (roll, label: string | undefined) => {
    const total = left.shift() ?? roll;
    return label && total !== roll ? `${label}: ${total}` : String(total);
  });
}
