import { closestTo } from "./inputs";

// With nothing in focus, Foundry takes Tab to cycle tokens. So a keyboard user whose button goes away must be given a
// place to go on from. A mouse user is not, and keeps Foundry's shortcuts.

const OURS = ".make-camp, .make-camp-sheet";
/** In order of preference. In a fight, the foes' damage comes before the button that ends it. */
const NEXT_STEPS = ['[data-action="initiative"]', "[data-board]", ".mc-primary", ".mc-offer button"];
const MOST_ORIGINS = 10;

let usesPointer = false;
/** The controls of ours on which Enter or Space was last pressed, oldest first. */
let origins: HTMLElement[] = [];
/** Where the focus was put back since the last key. A card may take it from there. */
let returnedTo: HTMLElement | undefined;

export function registerFocus(): void {
  document.addEventListener("keydown", noteKey, { capture: true });
  document.addEventListener("pointerdown", () => (origins = []), { capture: true });
  Hooks.on("closeApplicationV2", () => {
    returnFocus();
  });
}

function noteKey(event: KeyboardEvent): void {
  if (event.repeat) return;
  returnedTo = undefined;
  const control = event.key === "Enter" || event.key === " " ? closestTo(event, ":is(button, input, a)") : null;
  if (control?.closest(OURS)) origins = [...origins.slice(-MOST_ORIGINS), control];
  // A key in a dialog, or on a window's frame, carries on what a button of ours began. Anywhere else, the user has moved on.
  else if (control && !control.closest("dialog, .dialog, .window-header")) origins = [];
}

/** Puts a free focus back on the last control that was pressed and is still there. With `only`, it must be that one. */
export function returnFocus(only?: HTMLElement): void {
  const present = origins.flatMap((each) => (each.isConnected ? each : (document.getElementById(each.id) ?? [])));
  const origin = present.at(-1);
  if (!origin || (only && origin !== only) || !isFocusFree(origin.ownerDocument)) return;
  returnedTo = origin;
  origin.focus({ preventScroll: true });
}

export function notePress({ detail }: MouseEvent): void {
  usesPointer = detail > 0;
}

/** Moves a focus that is free, or on no control of a card, to the card's main button or to the text that it needs. */
export function focusNextStep(card: HTMLElement): void {
  const isParked = card.matches(':focus, :has([tabindex="-1"]:focus)') || card.closest(".mc-cue:focus") !== null;
  if (usesPointer || !(isParked || isFocusFree(card.ownerDocument))) return;
  const control = NEXT_STEPS.map((selector) => card.querySelector<HTMLElement>(`${selector}:not(:disabled)`)).find(
    Boolean,
  );
  const next = control?.closest(".mc-offer")?.querySelector<HTMLElement>('[type="text"]') ?? control;
  if (next) next.focus();
  else focusOn(card);
}

/** Focuses a container and not its button, so that a key meant for something else makes no choice. */
export function focusOn(container: HTMLElement): void {
  if (usesPointer) return;
  container.tabIndex = -1;
  container.dataset.keyboardFocus = "true";
  container.focus({ preventScroll: true });
}

export function focusIfFree(container: HTMLElement | null | undefined): void {
  if (container?.isConnected && isFocusFree(container.ownerDocument)) focusOn(container);
}

function isFocusFree({ activeElement, body }: Document): boolean {
  return !activeElement || activeElement === body || activeElement === returnedTo;
}

/** If a change takes away what has the focus, the nearest thing around it that is left gets it. */
export function keepingFocus(root: Element, change: () => void): void {
  const focused = root.querySelector<HTMLElement>(":focus");
  const around: HTMLElement[] = [];
  for (let parent = focused?.parentElement; parent; parent = parent.parentElement) around.push(parent);
  change();
  if (!focused || focused.matches(":focus:not(:disabled)")) return;
  if (focused.isConnected && !focused.matches(":disabled")) focused.focus({ preventScroll: true });
  else {
    const left = around.find(({ isConnected }) => isConnected);
    if (left) focusOn(left);
  }
}

/** Foundry draws a message anew when its stored text changes. The focus and the caret move to the new copy. */
export function handFocusOver(from: Element | null, to: HTMLElement): void {
  const focused = from?.querySelector<HTMLInputElement>(":focus");
  if (!focused || !from?.parentElement) return;
  // At the very moment of the swap, or a key pressed in between would go to Foundry.
  const swap = new MutationObserver(() => {
    if (from.isConnected) return;
    swap.disconnect();
    if (!to.isConnected || !isFocusFree(to.ownerDocument)) return;
    const twin = [...to.querySelectorAll<HTMLInputElement>(focused.tagName)].find(
      (other) => identityOf(other) === identityOf(focused),
    );
    twin?.focus({ preventScroll: true });
    focusIfFree(to);
    if (twin?.type === "text") twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  });
  swap.observe(from.parentElement, { childList: true });
}

function identityOf(element: Element): string {
  return element.getAttribute("name") ?? element.getAttribute("data-key") ?? element.textContent;
}
