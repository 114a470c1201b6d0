import { characterOf } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { confirm, notify, refuse } from "../foundry/notices";
import { ruleset } from "../foundry/settings";
import { commit, eraseRecord, ledgerOf } from "../foundry/store";
import type { Correction } from "../rules/ledger-schema";
import { settlementNamed } from "../rules/travel";
import { tidyName } from "./text";

// What a GM decides outright, by hand or by drawing the map.

export async function correct(character: Character, correction: Correction): Promise<void> {
  const { shortRests = 0, miles = 0 } = correction;
  if (!Number.isSafeInteger(shortRests) || shortRests < 0) refuse("NotACount");
  if (!Number.isFinite(miles) || miles < 0) refuse("NoDistance");
  await commit(character, [{ type: "correct", correction }]);
}

/** The character knows the settlement and is there. Resolves to whether that is news. */
export async function grantSettlement(character: Character, typed: string): Promise<boolean> {
  const { standing } = ledgerOf(character);
  const settlement = settlementNamed(tidyName(typed), standing, ruleset()) || refuse("NoName");
  if (standing.settlement === settlement && standing.miles === 0) return false;
  return commit(character, [{ type: "arrive", settlement }]);
}

export async function enterSettlement(actor: Actor, settlement: string): Promise<void> {
  const character = characterOf(actor);
  if (character?.isOwner && (await grantSettlement(character, settlement))) {
    notify("info", t("Notice.Arrived", { name: character.name, settlement }));
  }
}

/** The way out for a record that cannot be read. */
export async function resetRecord(character: Character): Promise<void> {
  if (await confirm(t("Confirm.ResetTitle"), t("Confirm.Reset", { name: character.name })))
    await eraseRecord(character);
}
