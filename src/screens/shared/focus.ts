// With nothing in focus, Foundry takes Tab to cycle tokens. So a keyboard user whose button goes away must be given a
// place to go on from. A mouse user is not, and keeps Foundry's shortcuts.

let usesPointer = false;

export function notePress({ detail }: MouseEvent): void {
  usesPointer = detail > 0;
}

/** Focuses a container and never its button, where a held key would make a choice. */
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
  return !activeElement || activeElement === body;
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
