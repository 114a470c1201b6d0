// The frame that core puts around a window's content. [types: client/applications/api/application, _renderFrame]
import { escapeHTML } from "../common/text.ts";
import type { Localization } from "../core/i18n.ts";
import type { ApplicationOptions, HeaderControl } from "./application-options.ts";
import { parseElement, required } from "./dom.ts";

export function createFrame(document: Document, id: string, options: ApplicationOptions): HTMLElement {
  const { tag, classes, window, position } = options;
  const frame = document.createElement(tag);
  frame.id = id;
  frame.classList.add(...classes);
  for (const side of ["width", "height"] as const) {
    if (position[side] !== "auto") frame.style[side] = `${position[side]}px`;
  }
  frame.innerHTML = `
    <header class="window-header">
      <i class="window-icon ${window.icon}" ${window.icon ? "inert" : "hidden"}></i>
      <h1 class="window-title"></h1>
      <button type="button" class="header-control icon fa-solid fa-ellipsis-vertical" data-action="toggleControls"
        aria-label="Toggle Controls" data-tooltip hidden></button>
      <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close"
        aria-label="Close Window" data-tooltip></button>
    </header>
    <menu class="controls-dropdown" hidden></menu>
    <section class="window-content ${window.contentClasses.join(" ")}"></section>`;
  return frame;
}

export function drawControls(frame: HTMLElement, controls: HeaderControl[], i18n: Localization): void {
  const menu = required(frame, ".controls-dropdown");
  for (const { icon, label, action = "", onClick } of controls) {
    const entry = parseElement(
      frame.ownerDocument,
      `<li class="header-control" data-action="${action}">
        <button type="button" class="control"><i class="${icon}" inert></i> ${escapeHTML(i18n.localize(label))}</button>
      </li>`,
    );
    entry.addEventListener("click", (event) => {
      menu.hidden = true;
      onClick?.(event);
    });
    menu.append(entry);
  }
  required(frame, '[data-action="toggleControls"]').hidden = controls.length === 0;
}
