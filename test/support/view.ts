type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const BUTTONS = "button, a, summary";
const INLINE_TAGS = new Set("A ABBR B CODE EM ENRICHED-CONTENT I Q SMALL SPAN STRONG TIME".split(" "));

/** Part of a user's page, read and worked as that user would: by what it says. Each action waits for the table to settle. */
export class View {
  readonly #find: () => HTMLElement;
  readonly #settle: () => Promise<void>;

  /** @param find Asked again on each use, since a redrawn card is a new element. */
  constructor(find: () => HTMLElement, settle: () => Promise<void>) {
    this.#find = find;
    this.#settle = settle;
  }

  get element(): HTMLElement {
    return this.#find();
  }

  /** The visible text, with single spaces. */
  get text(): string {
    return textOf(this.element);
  }

  /** The labels of the buttons that can be clicked. */
  get buttons(): string[] {
    return this.#usable<HTMLElement>("button").map(labelOf);
  }

  /** The same without Copy, which is on every card. */
  get choices(): string[] {
    return this.buttons.filter((label) => label !== "Copy");
  }

  /** The view of the last element inside this one that matches. */
  within(selector: string): View {
    return new View(() => last([...this.element.querySelectorAll<HTMLElement>(selector)], selector), this.#settle);
  }

  /** The last button with this label or, if there is none, the last whose label starts with it. */
  button(label: string): HTMLElement {
    return byLabel(this.#usable<HTMLElement>(BUTTONS), label, (button) => [labelOf(button), textOf(button)]);
  }

  async click(label: string): Promise<void> {
    this.button(label).click();
    await this.#settle();
  }

  /** The control with this label or name. */
  field(label: string): Control {
    return byLabel(this.#usable<Control>("input, select, textarea"), label, labelsOf);
  }

  /** Types a value, picks an option by its value or text, or ticks a box. */
  async fill(label: string, value: string | number | boolean): Promise<void> {
    const control = this.field(label);
    control.focus();
    if (typeof value === "boolean") (control as HTMLInputElement).checked = value;
    else if ("options" in control) control.value = byLabel([...control.options], String(value), optionLabels).value;
    else control.value = String(value);
    await this.#dispatch(control, ["input", "change"]);
  }

  /** Types at the end of a field, which keeps the focus, so its value is not yet a change. */
  async type(label: string, text: string): Promise<void> {
    const input = this.field(label) as HTMLInputElement;
    input.focus();
    input.value += text;
    await this.#dispatch(input, ["input"]);
  }

  /** Presses a key on a button, and clicks it as a browser would, unless the key is taken. */
  async press(label: string, key: " " | "Enter"): Promise<void> {
    const button = this.button(label);
    button.focus();
    const { KeyboardEvent } = button.ownerDocument.defaultView as typeof window;
    if (button.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }))) button.click();
    await this.#settle();
  }

  /** Drags this view's element, and gives what would be dropped. */
  async drag(): Promise<unknown> {
    let dragged: unknown;
    const setData = (_type: string, json: string) => (dragged = JSON.parse(json));
    await this.#dispatch(this.element, ["dragstart"], { dataTransfer: { setData } });
    return dragged;
  }

  /** Picks a file in the view's file input, which may be hidden behind a button. */
  async upload(name: string, contents: string | Uint8Array<ArrayBuffer>): Promise<void> {
    const input = this.within('input[type="file"]').element;
    Object.defineProperty(input, "files", { value: [new File([contents], name)], configurable: true });
    await this.#dispatch(input, ["input", "change"]);
  }

  /** Drops a document, such as `{ type: "RollTable", uuid }`, on this view. */
  async drop(data: object): Promise<void> {
    await this.#dispatch(this.element, ["drop"], { dataTransfer: { getData: () => JSON.stringify(data) } });
  }

  async #dispatch(target: HTMLElement, types: string[], properties = {}): Promise<void> {
    const { Event } = target.ownerDocument.defaultView as typeof window;
    for (const type of types) {
      target.dispatchEvent(Object.assign(new Event(type, { bubbles: true, cancelable: true }), properties));
    }
    await this.#settle();
  }

  #usable<T extends HTMLElement>(selector: string): T[] {
    const matches = [...this.element.querySelectorAll<T>(selector)];
    return matches.filter((element) => !element.closest("[hidden], [disabled], [inert]"));
  }
}

export function last<T>(candidates: readonly T[], what: string, matches: (candidate: T) => unknown = () => true): T {
  const found = candidates.findLast(matches);
  if (found === undefined) throw new Error(`There is no ${what}.`);
  return found;
}

export function textOf(node: Node): string {
  return rawText(node).replace(/\s+/g, " ").trim();
}

function rawText(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return node.textContent ?? "";
  const element = node as HTMLElement;
  if (node.nodeType !== node.ELEMENT_NODE || element.hidden) return "";
  if (element.tagName === "SELECT") return ` ${(element as HTMLSelectElement).selectedOptions[0]?.textContent ?? ""} `;
  const text = [...element.childNodes].map(rawText).join("");
  // Two elements with nothing between them are almost always laid out apart.
  const runsOn = INLINE_TAGS.has(element.tagName) && element.previousSibling?.nodeType !== node.ELEMENT_NODE;
  return runsOn ? text : ` ${text} `;
}

function labelOf(element: HTMLElement): string {
  return element.getAttribute("aria-label") ?? textOf(element);
}

function labelsOf(control: Control): string[] {
  return [...[...(control.labels ?? [])].map(textOf), control.getAttribute("aria-label") ?? control.name, control.name];
}

function optionLabels(option: HTMLOptionElement): string[] {
  return [option.value, textOf(option)];
}

function byLabel<T>(candidates: T[], wanted: string, labels: (candidate: T) => string[]): T {
  const found =
    candidates.findLast((candidate) => labels(candidate).includes(wanted)) ??
    candidates.findLast((candidate) => labels(candidate).some((label) => label.startsWith(wanted)));
  if (found !== undefined) return found;
  const offered = candidates.map((candidate) => `"${labels(candidate)[0]}"`).join(", ");
  throw new Error(`Nothing is labelled "${wanted}". On offer: ${offered || "nothing"}.`);
}
