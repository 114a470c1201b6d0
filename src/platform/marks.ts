import { MODULE_ID } from "./foundry/module";
import { randomId } from "./foundry/users";

// Each of our writes to a sheet leaves a mark on the documents that it changes: a label, then an id of its own.

export const MARK = `flags.${MODULE_ID}.rest`;

const own = new Set<string>();

export function newMark(label: string): string {
  const mark = `${label}/${randomId(4)}`;
  own.add(mark);
  return mark;
}

/** Whether this tab made it. */
export function isOwnMark(mark: string): boolean {
  return own.has(mark);
}

/** Tells a document's latest marked write from every other. */
export function markOn(document: Actor | Item | undefined): string | undefined {
  return document?.flags[MODULE_ID]?.rest;
}

export function markIn(changes: object): unknown {
  return foundry.utils.getProperty(changes, MARK);
}

/** Whether a document's latest marked write was made under this label, or one that starts with it. */
export function bearsMark(document: Actor | Item | undefined, label: string): boolean {
  return markOn(document)?.startsWith(`${label}/`) === true;
}

let tab: string | undefined;

/** The label of this tab's writes that set others right. */
export function mendingLabel(): string {
  return `mended/${(tab ??= randomId(4))}`;
}

/** Whether a mark is that of another tab's mending. Of any two tabs, this is true for just one. */
export function isPriorMend(mark: unknown): boolean {
  return typeof mark === "string" && mark.startsWith("mended/") && mark < mendingLabel();
}
