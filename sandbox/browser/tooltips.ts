import type { Localization } from "../core/i18n.ts";

const MARGIN = 6;

/**
 * `data-tooltip` is a translation key or HTML, and `data-tooltip-text` is text. An empty `data-tooltip` shows the
 * `aria-label`. [types: client/helpers/interaction/tooltip-manager]
 */
export function showTooltips(i18n: Localization): void {
  const tooltip = Object.assign(document.createElement("aside"), { id: "tooltip", role: "tooltip", hidden: true });
  document.body.append(tooltip);
  document.addEventListener("pointerdown", () => (tooltip.hidden = true));
  document.addEventListener("pointerover", ({ target }) => {
    const owner = (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
    tooltip.hidden = !owner;
    if (!owner) return;
    const { tooltip: html, tooltipText } = owner.dataset;
    if (html && !tooltipText) tooltip.innerHTML = i18n.has(html) ? i18n.localize(html) : html;
    else tooltip.textContent = tooltipText ?? owner.ariaLabel;
    placeBelow(tooltip, owner.getBoundingClientRect());
  });
}

function placeBelow(tooltip: HTMLElement, { left, width, bottom }: DOMRect): void {
  const centred = left + (width - tooltip.offsetWidth) / 2;
  tooltip.style.left = `${Math.max(MARGIN, Math.min(centred, innerWidth - tooltip.offsetWidth - MARGIN))}px`;
  tooltip.style.top = `${Math.min(bottom + MARGIN, innerHeight - tooltip.offsetHeight - MARGIN)}px`;
}
