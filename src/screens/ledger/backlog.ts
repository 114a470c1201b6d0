import { episodesOf } from "../../engine/party/owed";
import { playerCharacters } from "../../platform/dnd5e/characters";
import { plural, t } from "../../platform/foundry/i18n";
import { pause } from "../../platform/foundry/time";
import { isAway } from "../../platform/foundry/users";
import { noticeWithButton } from "../shared/notice-with-button";
import { callsForGm } from "./attention-view";
import { showLedger } from "./ledger-window";

/** Reading this many records takes about a frame, and the page gets a turn in between. */
const READ_AT_ONCE = 10;

/** Tells a GM who has just logged in how much awaits them, with a button that leads there. */
export async function announceBacklog(): Promise<void> {
  let count = 0;
  for (const [index, character] of playerCharacters().entries()) {
    if (index > 0 && index % READ_AT_ONCE === 0) await pause(0);
    count += episodesOf(character).filter((episode) => callsForGm({ character, episode })).length;
  }
  const news = [count > 0 && plural("Ledger.Backlog", count), isAway() && t("Ledger.StillAway")].filter(Boolean);
  if (news.length > 0) noticeWithButton(news.join(" "), t("Ledger.Open"), showLedger);
}
