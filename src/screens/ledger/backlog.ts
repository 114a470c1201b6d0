import { episodesOf } from "../../engine/party/owed";
import { plural, t } from "../../platform/foundry/i18n";
import { isAway } from "../../platform/foundry/users";
import { noticeWithButton } from "../shared/notice-with-button";
import { visitOwnCharacters } from "../shared/own-characters";
import { callsForGm } from "./attention-view";
import { showLedger } from "./ledger-window";

/** Tells a GM who has just logged in how much awaits them, with a button that leads there. */
export async function announceBacklog(): Promise<void> {
  let count = 0;
  await visitOwnCharacters((character) => {
    count += episodesOf(character).filter((episode) => callsForGm({ character, episode })).length;
  });
  const news = [count > 0 && plural("Ledger.Backlog", count), isAway() && t("Ledger.StillAway")].filter(Boolean);
  if (news.length > 0) noticeWithButton(news.join(" "), t("Ledger.Open"), showLedger);
}
