import { report } from "../../platform/foundry/notices";
import { focusIfFree, notePress } from "./focus";
import { closestTo } from "./inputs";

// What makes one press of a button, by pointer or key, count exactly once. Every window and card has it.

/** Windows' default, and the longest of the usual ones. */
const DOUBLE_CLICK_MS = 500;
/** A select is left out: its list swallows the pointer's release. */
const PRESSABLE = 'button, a, summary, .mc-checkbox, [type="checkbox"]';

let press: Promise<void> | undefined;

/** Resolves when a click that has begun is over. A redraw waits for it, or the button could move from under the pointer. */
export function pressInProgress(): Promise<void> | undefined {
  return press;
}

export function guardPresses(root: HTMLElement): void {
  root.addEventListener("pointerdown", holdRedraws);
  root.addEventListener("click", refuseSecondClick, { capture: true });
  root.addEventListener("keydown", pressByKey);
}

/** Does a button's work, and shows on the button that it is under way. */
export async function whileBusy(button: HTMLElement, work: () => unknown): Promise<void> {
  const root = button.closest<HTMLElement>(".make-camp");
  button.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    report(error);
  }
  button.removeAttribute("aria-busy");
  // A dialog may have come and gone with the focus.
  focusIfFree(root);
}

function holdRedraws(down: PointerEvent): void {
  const pressed = down.button === 0 && closestTo(down, PRESSABLE);
  if (!pressed) return;
  press ??= new Promise((resolve) => {
    const listening = new AbortController();
    const release = (up: PointerEvent): void => {
      listening.abort();
      // Foundry does not wait, and may have replaced the whole message.
      const twin = up.type === "pointerup" && !pressed.isConnected && closestTo(up, "button[data-key]");
      if (twin && twin.dataset.key === pressed.dataset.key) twin.click();
      // The click follows the release.
      setTimeout(() => {
        press = undefined;
        resolve();
      });
    };
    for (const type of ["pointerup", "pointercancel"] as const) {
      pressed.ownerDocument.addEventListener(type, release, { capture: true, signal: listening.signal });
    }
  });
}

function refuseSecondClick(event: MouseEvent): void {
  const button = closestTo(event, ".mc-button");
  if (!button) return;
  notePress(event);
  if (event.detail === 1) shield(button.ownerDocument, event);
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Covers the spot for a moment, as what comes to lie there may be a dialog's button, or the map. */
function shield(page: Document, { clientX, clientY }: MouseEvent): void {
  const cover = Object.assign(page.createElement("div"), { className: "make-camp-shield" });
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  cover.addEventListener("mousedown", (event) => {
    event.preventDefault();
  });
  page.body.append(cover);
  setTimeout(() => {
    cover.remove();
  }, DOUBLE_CLICK_MS);
}

function pressByKey(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing) return;
  // Enter in a field presses the button that goes with it. Foundry opens a link on a click alone.
  const field = closestTo(event, '[type="text"], [type="number"]');
  const target = closestTo(event, "a:not([href])") ?? field?.closest(".mc-offer")?.querySelector("button");
  if (!target && !event.repeat) return;
  event.preventDefault();
  // A window's own listener would press the button again.
  event.stopImmediatePropagation();
  if (!event.repeat && !target?.hasAttribute("aria-busy")) target?.click();
}
