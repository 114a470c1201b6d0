import { patch } from "../shared/patch";

const AT_BOTTOM_PX = 40;

const atBottom = new WeakMap<Element, boolean>();

/** Puts a card's HTML into its element: the first time in place of the stored text, and then as a patch. */
export function paint(host: HTMLElement, html: string, { first }: { first: boolean }): void {
  const scratch = Object.assign(host.ownerDocument.createElement("div"), { innerHTML: html });
  for (const link of scratch.querySelectorAll<HTMLElement>(".content-link")) completeLink(link);
  // Foundry's and dnd5e's links have no address, so no key would reach them.
  for (const link of scratch.querySelectorAll<HTMLElement>("a:not([href])")) {
    Object.assign(link, { tabIndex: 0 }).setAttribute("role", link.matches(".content-link") ? "link" : "button");
    link.dataset.keyboardFocus = "true";
  }
  const log = host.closest(".chat-scroll");
  if (log) keepAtBottom(log);
  const [shown, next] = [host.firstElementChild, scratch.firstElementChild];
  if (!first && shown && next) patch(shown, next);
  else host.replaceChildren(...scratch.children);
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

/** Measuring a log lays all of it out, so that is done as it scrolls and not as its cards change. */
function keepAtBottom(log: Element): void {
  const measure = (): unknown => atBottom.set(log, log.scrollHeight - log.scrollTop - log.clientHeight < AT_BOTTOM_PX);
  if (!atBottom.has(log)) {
    measure();
    log.addEventListener("scroll", measure);
  }
  if (atBottom.get(log)) requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
}
