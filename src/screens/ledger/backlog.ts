import { needsGm } from "../../engine/episode/episode.rules";
import { readableRecordOf } from "../../engine/record/store";
import { playerCharacters } from "../../platform/dnd5e/characters";
import { plural, t } from "../../platform/foundry/i18n";
import { attempt } from "../../platform/foundry/notices";
import { pause } from "../../platform/foundry/time";
import { isAway } from "../../platform/foundry/users";
import { showLedger } from "./ledger-window";

/** Reading this many records takes about a frame, and the page gets a turn in between. */
const READ_AT_ONCE = 10;

/** Tells a GM who has just logged in how much awaits them, with a button that leads there. */
export async function announceBacklog(): Promise<void> {
  let count = 0;
  for (const [index, character] of playerCharacters().entries()) {
    if (index > 0 && index % READ_AT_ONCE === 0) await pause(0);
    const episodes = readableRecordOf(character)?.episodes ?? [];
    count += episodes.filter(needsGm).length;
  }
  const news = [count > 0 && plural("Ledger.Backlog", count), isAway() && t("Ledger.StillAway")].filter(Boolean);
  if (news.length === 0) return;

  const { escapeHTML } = foundry.utils;
  const button = `<button type="button" class="make-camp-backlog">${escapeHTML(t("Ledger.Open"))}</button>`;
  ui.notifications.info(`${escapeHTML(news.join(" "))} ${button}`, { permanent: true, console: false });
  // A notification takes no listener of its own, and may wait in a queue before it is drawn.
  const onClick = ({ target }: Event): void => {
    if ((target as Partial<Element>).closest?.(".make-camp-backlog")) attempt(showLedger);
  };
  document.addEventListener("click", onClick, { capture: true });
}
