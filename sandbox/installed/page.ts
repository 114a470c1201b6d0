import type { Data } from "../common/data.ts";
import { reused } from "../common/reused.ts";
import { inert, orInert } from "./inert.ts";

const CHATTER = ["log", "info", "debug", "groupCollapsed", "groupEnd"];

/** dnd5e makes a formatter for each label, which would take a third of the time to prepare an actor. */
const REUSING_INTL = Object.assign(Object.create(Intl) as object, {
  ListFormat: reused(Intl.ListFormat),
  NumberFormat: reused(Intl.NumberFormat),
  PluralRules: reused(Intl.PluralRules),
});

/**
 * The browser's globals for an installed system. It can make elements, for its cards and enrichers, but finds nothing
 * on the page. Of its console output, only warnings and errors count.
 */
export function systemPage(page: Data): Data {
  const { document, HTMLTemplateElement } = page.window as typeof window;
  const silenced = Object.fromEntries(CHATTER.map((name) => [name, () => undefined]));
  return {
    ...page,
    console: Object.assign(Object.create(page.console as Console) as Console, silenced),
    customElements: inert,
    document: orInert({
      createElement: document.createElement.bind(document),
      createDocumentFragment: document.createDocumentFragment.bind(document),
    }),
    HTMLTemplateElement,
    Intl: REUSING_INTL,
    MutationObserver: inert,
    window: inert,
  };
}
