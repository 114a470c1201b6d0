import { correct } from "../../engine/episode/correction";
import { standingOf } from "../../engine/episode/owed";
import { settleOwed } from "../../engine/episode/shares";
import { commit } from "../../engine/record/commit";
import { tidyName } from "../../engine/ruleset/names";
import { ruleset } from "../../engine/ruleset/settings";
import { characterOf } from "../../platform/characters";
import type { Character } from "../../platform/dnd5e";
import { t } from "../../platform/i18n";
import { notify, refuse } from "../../platform/notices";
import { distance } from "../../platform/units";
import { settlementNamed } from "./whereabouts.rules";

// What a GM decides about where a character is, by hand or by drawing the map.

/** The settlement's name, unless the character is there already. */
function newsOf(character: Character, typed: string): string | undefined {
  const standing = standingOf(character);
  const settlement = settlementNamed(tidyName(typed), standing, ruleset()) || refuse("NoName");
  return standing.settlement === settlement && standing.miles === 0 ? undefined : settlement;
}

/** The character knows the settlement, and is there. */
export async function grantSettlement(character: Character, typed: string): Promise<void> {
  const settlement = newsOf(character, typed);
  if (settlement) await correct(character, { type: "arrive", settlement }, "settlement", settlement);
}

export async function enterSettlement(actor: Actor, name: string): Promise<void> {
  const character = characterOf(actor);
  const settlement = character?.isOwner && newsOf(character, name);
  if (!character || !settlement) return;
  await settleOwed(character);
  await commit(character, [{ changes: [{ type: "arrive", settlement }] }]);
  notify("info", t("Notice.Arrived", { name: character.name, settlement }));
}

export async function correctMiles(character: Character, miles: number): Promise<void> {
  if (!Number.isFinite(miles) || miles < 0) refuse("NoDistance");
  await correct(character, { type: "set", values: { miles } }, "miles", distance(miles));
}

export function reopenInns(character: Character): Promise<void> {
  return correct(character, { type: "set", values: { closedInns: [] } }, "closedInns", "0");
}
