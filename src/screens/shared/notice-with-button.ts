import { attempt } from "../../platform/foundry/notices";

/** Shows a notification that stays until it is clicked. */
export function noticeWithButton(text: string, label: string, onPress: () => Promise<void>): void {
  const { escapeHTML } = foundry.utils;
  const button = `<button type="button" class="make-camp-notice">${escapeHTML(label)}</button>`;
  ui.notifications.info(`${escapeHTML(text)} ${button}`, { permanent: true, console: false });
  // A notification takes no listener of its own, and may wait in a queue before it is drawn.
  const onClick = ({ target }: Event): void => {
    if ((target as Partial<Element>).closest?.(".make-camp-notice")?.textContent === label) attempt(onPress);
  };
  document.addEventListener("click", onClick, { capture: true });
}
