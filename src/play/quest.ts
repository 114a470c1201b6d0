import type { Character } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { refuse } from "../foundry/notices";
import { commit, ledgerOf, requireOwner } from "../foundry/store";
import { openNight } from "../rules/nights";
import { act } from "./actions";
import { approvalFor } from "./approval";
import { opening, record } from "./record";
import { ask } from "./request";
import { tidyName } from "./text";
import type { Turn } from "./turn";

export async function startQuest(character: Character, typed: string): Promise<void> {
  const ledger = ledgerOf(character);
  if (ledger.standing.quest !== null) refuse("OnQuest", { name: character.name });
  if (openNight(ledger, "rest")?.request.way === "free") refuse("NightOpen", { name: character.name });
  await commit(character, [{ type: "startQuest", quest: tidyName(typed) || t("Quest.Unnamed") }]);
}

/** Ending a quest renews the free rest, so it goes on a public card and through approval. */
export async function endQuest(character: Character): Promise<Turn | undefined> {
  requireOwner(character);
  const quest = ledgerOf(character).standing.quest ?? refuse("NoQuest", { name: character.name });
  return ask(character, { way: "quest", quest, approval: approvalFor(character) });
}

/** A GM's way, for many characters at once: no card each, and a request that waits is approved. */
export async function closeQuest(character: Character): Promise<void> {
  const ledger = ledgerOf(character);
  const { quest } = ledger.standing;
  const night = openNight(ledger, "quest");
  if (night) await act({ character, night }, "approve");
  else if (quest !== null) await record(character, [opening(ledger, { way: "quest", quest, approval: "needless" })]);
}
