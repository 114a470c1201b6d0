import { patch } from "../shared/patch";

const AT_BOTTOM_PX = 40;

const scrollers = new WeakMap<Element, () => void>();

/** Copies of a card are painted one after another, and cloning is far quicker than parsing. */
let lastParsed: { html: string; content: DocumentFragment } | undefined;

/** Puts a card's HTML into its element: the first time in place of the stored text, and then as a patch. */
export function paint(host: HTMLElement, html: string, { first }: { first: boolean }): void {
  if (lastParsed?.html !== html) lastParsed = { html, content: parse(html) };
  const log = host.closest(".chat-scroll");
  if (log) keepAtBottom(log);
  const [shown, next] = [host.firstElementChild, lastParsed.content.firstElementChild];
  if (!first && shown && next) patch(shown, next);
  else host.replaceChildren(lastParsed.content.cloneNode(true));
}

function parse(html: string): DocumentFragment {
  // In a template, images that the patch discards are never loaded.
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html.trim() });
  for (const link of content.querySelectorAll<HTMLElement>(".content-link")) completeLink(link);
  // Foundry's and dnd5e's links have no address, so no key would reach them.
  for (const link of content.querySelectorAll<HTMLElement>("a:not([href])")) {
    Object.assign(link, { tabIndex: 0 }).setAttribute("role", link.matches(".content-link") ? "link" : "button");
    link.dataset.keyboardFocus = "true";
  }
  return content;
}

/** Gives a link the data that Foundry's `toAnchor` would. That needs the document, and a compendium's is not loaded. */
function completeLink(link: HTMLElement): void {
  const { type, id, collection } = { ...foundry.utils.parseUuid(link.dataset.uuid ?? "") };
  // A click on a link to a macro runs it, and a player can write any link into their own record.
  if (!type || type === "Macro") {
    link.replaceWith(link.textContent);
    return;
  }
  const pack = game.packs.find((each) => Object.is(each, collection))?.collection;
  Object.assign(link.dataset, { type, id }, pack && { pack });
}

/** Scrolls a chat log to its end after this frame's layout, if it was there before a card changed its height. */
function keepAtBottom(log: Element): void {
  const scroll = scrollers.get(log) ?? scrollerFor(log);
  scrollers.set(log, scroll);
  scroll();
}

/** Measuring a log forces a layout of all its messages, except in a ResizeObserver, which runs just after one. */
function scrollerFor(log: Element): () => void {
  const list = log.firstElementChild ?? log;
  let height = log.scrollHeight;
  let hasCardChanged = false;
  const observer = new ResizeObserver(() => {
    if (hasCardChanged && height - log.scrollTop - log.clientHeight < AT_BOTTOM_PX) log.scrollTop = log.scrollHeight;
    height = log.scrollHeight;
    hasCardChanged = false;
  });
  return () => {
    hasCardChanged = true;
    // Observing anew gives one call even if the height stays the same.
    observer.disconnect();
    observer.observe(list);
  };
}
