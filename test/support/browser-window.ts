import { GlobalWindow } from "happy-dom";
import type { Data } from "../../sandbox/common/data.ts";
import "./happy-dom-patches.ts";

const DOM_GLOBALS = [
  "document",
  "AbortController",
  "DOMParser",
  "CSS",
  "Event",
  "MutationObserver",
  "ResizeObserver",
  "Node",
  "Element",
  "HTMLElement",
  "HTMLButtonElement",
  "HTMLDetailsElement",
  "HTMLFormElement",
  "HTMLInputElement",
  "HTMLSelectElement",
  "HTMLTextAreaElement",
] as const;

export interface BrowserWindow {
  document: Document;
  globals: Data;
  close(): void;
}

/** @param report Receives what event listeners throw. */
export function openWindow(report: (error: unknown) => void): BrowserWindow {
  // A plain `Window` also makes a V8 context, which is slow, and in which nothing here runs.
  const window = new GlobalWindow({ url: "http://sandbox.invalid/" });
  window.addEventListener("error", (event) => report((event as unknown as ErrorEvent).error));
  return {
    document: window.document as unknown as Document,
    globals: { window, ...Object.fromEntries(DOM_GLOBALS.map((name) => [name, window[name]])) },
    close: () => void window.happyDOM.close(),
  };
}

let blank: BrowserWindow | undefined;

/** The one empty window that all headless clients share, so that the module can still parse HTML. */
export function blankWindow(): BrowserWindow {
  blank ??= openWindow((error) => {
    throw error;
  });
  // Nothing happens in it, and a listener would keep its whole tab in memory for good.
  blank.document.addEventListener = () => undefined;
  return blank;
}
