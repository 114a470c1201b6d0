import { keepingFocus } from "./focus";
import { isTyped, type Control } from "./inputs";

// A redraw edits what is on the screen, and neither replaces nor moves what stays. So the browser itself keeps the caret,
// the focus, the scroll position and an open list. Siblings that come and go need a `data-key` to be told apart.

/** Attributes that the user's own actions set, and no template. */
const LIVE_ATTRIBUTES = ["open", "aria-busy", "tabindex", "data-keyboard-focus"];

/** Makes `shown` look like `next`, which stays as it is. */
export function patch(shown: Element, next: Element): void {
  keepingFocus(shown, () => {
    patchElement(shown, next);
  });
}

function patchElement(shown: Element, next: Element): void {
  // A card inside a window redraws itself.
  if (shown.hasAttribute("data-episode") || shown.isEqualNode(next)) return;
  const control = ["INPUT", "SELECT"].includes(shown.tagName) && (shown as Control);
  // A field keeps what the user put there, until the view has something new to say and they are not typing.
  const renewed = control && drawnValue(next as Control) !== drawnValue(control) && !isBeingTyped(control);
  patchAttributes(shown, next);
  patchChildren(shown, next);
  if (renewed) showDrawnValue(control);
}

/** Takes back what the user put into a field. */
export function showDrawnValue(control: Control): void {
  const value = drawnValue(control);
  Object.assign(control, typeof value === "boolean" ? { checked: value } : { value });
}

function drawnValue(control: Control): string | boolean {
  if (control.type === "checkbox") return control.hasAttribute("checked");
  const option = control.querySelector("option[selected]") ?? control.querySelector("option");
  return (option ?? control).getAttribute("value") ?? "";
}

function isBeingTyped(control: Control): boolean {
  return isTyped(control) && control.matches(":focus") && control.value !== drawnValue(control);
}

function patchAttributes(shown: Element, next: Element): void {
  for (const name of shown.getAttributeNames()) {
    if (!next.hasAttribute(name) && !LIVE_ATTRIBUTES.includes(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

function patchChildren(shown: Element, next: Element): void {
  const present = childrenByKey(shown);
  const wanted = childrenByKey(next);
  for (const [key, child] of present) if (!wanted.has(key)) child.remove();

  let place = shown.firstChild;
  for (const [key, child] of wanted) {
    const kept = present.get(key);
    if (kept === place) place = kept.nextSibling;
    else shown.insertBefore(kept ?? child.cloneNode(true), place);
    if (kept && isElement(kept) && isElement(child)) patchElement(kept, child);
    else if (kept && kept.nodeValue !== child.nodeValue) kept.nodeValue = child.nodeValue;
  }
}

/** A text node is keyed by the node before it, and elements with the same label by their order. */
function childrenByKey(parent: Element): Map<string, ChildNode> {
  const children = new Map<string, ChildNode>();
  const counts = new Map<string, number>();
  let key = "";
  for (const child of parent.childNodes) {
    const label = isElement(child) ? `${child.tagName} ${labelOf(child)}` : `after ${key}`;
    const count = (counts.get(label) ?? 0) + 1;
    counts.set(label, count);
    children.set((key = `${label} ${count}`), child);
  }
  return children;
}

function labelOf(element: Element): string {
  return element.getAttribute("data-key") ?? element.getAttribute("name") ?? element.classList[0] ?? "";
}

/** Not by `instanceof`, which fails in a window that Foundry 14 has detached. */
function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}
