// Finding and reading the parts of a card or a window.
import type { Seat } from "../seat.ts";
import { last, textOf, View } from "../view.ts";
import { currentTable } from "./session.ts";

function viewOf(find: () => HTMLElement): View {
  return new View(find, () => currentTable().settle());
}

function part(view: View, selector: string, matches: (element: HTMLElement) => boolean, what: string): View {
  return viewOf(() => last([...view.element.querySelectorAll<HTMLElement>(selector)], what, matches));
}

/** The last list item or table row that says `text`. */
export function row(view: View, text: string): View {
  return part(view, "li, tr", (element) => textOf(element).includes(text), `row that says "${text}"`);
}

/** The group of controls with this label. */
export function group(view: View, label: string): View {
  return part(view, '[role="group"]', (element) => element.getAttribute("aria-label") === label, `group "${label}"`);
}

export function around(element: HTMLElement): View {
  return viewOf(() => element);
}

/** Opens a window from its button in the settings. */
export async function openMenu(gm: Seat, label: string, title: string): Promise<View> {
  await gm.click("Game Settings");
  await gm.window("Game Settings").click(label);
  return gm.window(title);
}

/** Opens every folded part of a view, and the parts that those reveal. */
export async function unfold(view: View): Promise<void> {
  for (let fold; (fold = view.element.querySelector<HTMLDetailsElement>("details:not([open])"));) {
    fold.open = true;
    await currentTable().settle();
  }
}

/** The text of a view, with the labels that a tooltip or a screen reader gives. */
export function spoken(view: View): string {
  const labels = [...view.element.querySelectorAll("[aria-label]")].map((each) => each.getAttribute("aria-label"));
  return [view.text, ...labels].join(" ");
}

/** The HTML stored in a card's message, which is what shows with the module off. */
export function storedText(card: View): string {
  const messages = currentTable().world.data.ChatMessage;
  return String(messages.find(({ _id }) => _id === card.element.dataset.messageId)?.content);
}

/** Every percentage that follows a label, in the order shown. */
export function chances(view: View, label: string): number[] {
  const found = view.text.matchAll(new RegExp(`${label}:? (?:about )?([\\d.]+)%`, "g"));
  return [...found].map(([, percent]) => Math.round(Number(percent)));
}

/** The three odds of a site, in percent. */
export function forecastIn(view: View): number[] {
  return ["Campsite", "Disturbance", "Long rest"].flatMap((label) => chances(view, label));
}
