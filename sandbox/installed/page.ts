import type { Data } from "../common/data.ts";
import { inert, orInert } from "./inert.ts";

const CHATTER = ["log", "info", "debug", "groupCollapsed", "groupEnd"];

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
    MutationObserver: inert,
    window: inert,
  };
}
