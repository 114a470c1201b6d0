import type { Locator } from "playwright-core";
import { OURS } from "./tour.ts";

/** What makes a name very long. No field is expected to have room for it. */
export const LONG_WORD = "Wolkenschwemme";

/** What sticks out of a card or a window, or is cut off in it. */
export async function misfitsIn(element: Locator): Promise<string[]> {
  return [...(await overflowIn(element)), ...(await cutOffIn(element))];
}

/** The elements that are wider inside than out, or that reach past the side of the card or window. */
function overflowIn(element: Locator): Promise<string[]> {
  return element.evaluate((root, ours) => {
    const { left, right } = root.getBoundingClientRect();
    const parts = root.querySelectorAll(`:is(${ours}):not(.make-camp-sheet), :is(${ours}) *`);
    return [...parts]
      .filter((part) => part.checkVisibility() && !part.closest(".window-header"))
      .filter((part) => {
        const box = part.getBoundingClientRect();
        // A field cuts its own text, and the parts of a drawing have no inside.
        const hasInside = !part.matches("input, select, i, svg *");
        const bursts = hasInside && part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1;
        return bursts || box.left < left - 1 || box.right > right + 1;
      })
      .map((part) => `<${part.localName} class="${part.className}"> ${part.textContent.trim().slice(0, 40)}`);
  }, OURS);
}

/**
 * The choices and placeholders that their field is too narrow for, which a browser cuts off without overflowing.
 * No field can be wide enough for every name that a user might type.
 */
async function cutOffIn(element: Locator): Promise<string[]> {
  const texts = await element.evaluate((root, ours) => {
    const fields = root.querySelectorAll<HTMLInputElement | HTMLSelectElement>(
      `:is(${ours}) :is(select, [placeholder])`,
    );
    return [...fields]
      .filter((field) => field.checkVisibility())
      .flatMap((field) => {
        const room = field.getBoundingClientRect().width;
        const shown = "options" in field ? [...field.options].map(({ text }) => text) : [field.placeholder];
        const probe = field.cloneNode() as typeof field;
        probe.style.cssText = "position: fixed; width: auto; min-width: 0; max-width: none; field-sizing: content";
        field.after(probe);
        const cut = shown.filter((text) => {
          if ("options" in probe) probe.replaceChildren(new Option(text));
          else probe.value = text;
          return probe.getBoundingClientRect().width > room + 1;
        });
        probe.remove();
        return cut.map((text) => `${field.name}: ${text}`);
      });
  }, OURS);
  return texts.filter((text) => !text.includes(LONG_WORD));
}
