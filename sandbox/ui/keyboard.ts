import type { Client } from "../core/client.ts";

/**
 * Core's keybindings take a key unless something has the focus by core's own measure: Tab cycles tokens, and a GM's
 * Space pauses the game. [types: client/helpers/interaction/keyboard-manager, client-keybindings]
 */
export function takeKeys({ game }: Client, document: Document): void {
  document.defaultView?.addEventListener("keydown", (event) => {
    if (hasFocus(document)) return;
    if (!event.repeat && game.keybindings.press(event.code)) event.preventDefault();
    if (!["Tab", " "].includes(event.key)) return;
    event.preventDefault();
    if (event.key === " " && game.user.isGM && !event.repeat) game.paused = !game.paused;
    document.body.classList.toggle("paused", game.paused);
  });
}

function hasFocus(document: Document): boolean {
  const focused = document.activeElement as HTMLElement | null;
  if (!focused) return false;
  const { keyboardFocus } = focused.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus === "" || keyboardFocus === "true";
  return focused.matches("input, select, textarea, form button") || focused.isContentEditable;
}
