import { escapeHTML } from "../common/text.ts";

/** Parses HTML that must have exactly one root element, as Foundry demands of a window's part. */
export function parseElement(document: Document, html: string): HTMLElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  const { children } = template.content;
  if (children.length !== 1)
    throw new Error(`Expected one root element, found ${children.length}: ${html.slice(0, 80)}`);
  return document.adoptNode(children[0] as HTMLElement);
}

export function required(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`Nothing matches ${selector}.`);
  return element;
}

export function selectOptions(choices: Record<string, string>, selected: unknown): string {
  const option = ([value, label]: [string, string]) =>
    `<option value="${escapeHTML(value)}" ${value === selected ? "selected" : ""}>${escapeHTML(label)}</option>`;
  return Object.entries(choices).map(option).join("");
}

export interface Field {
  name: string;
  label: string;
  value: unknown;
  choices?: Record<string, string> | undefined;
  hint?: string;
}

/** A labelled control in core's form markup. */
export function formGroup(windowId: string, { name, label, value, choices, hint }: Field): string {
  const id = `${windowId}-${name}`;
  const identity = `id="${id}" name="${name}"`;
  let control = `<input ${identity} type="${typeof value === "number" ? "number" : "text"}" value="${escapeHTML(String(value))}">`;
  if (choices) control = `<select ${identity}>${selectOptions(choices, value)}</select>`;
  else if (typeof value === "boolean") control = `<input ${identity} type="checkbox" ${value ? "checked" : ""}>`;
  return `<div class="form-group">
    <label for="${id}">${escapeHTML(label)}</label>
    <div class="form-fields">${control}</div>
    ${hint ? `<p class="hint">${escapeHTML(hint)}</p>` : ""}
  </div>`;
}
