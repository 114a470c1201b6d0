import { ask } from "../../engine/episode/ask";
import { correct } from "../../engine/episode/correction";
import { untickedIn } from "../../engine/party/company";
import { partyOf } from "../../engine/party/leaders";
import { standingOf } from "../../engine/party/owed";
import { recordBacklog } from "../../engine/party/backlog";
import { commit } from "../../engine/record/commit";
import { readableRecordOf } from "../../engine/record/store";
import { ruleset } from "../../engine/ruleset/settings";
import { tidyName } from "../../engine/ruleset/typed";
import { characterOf } from "../../platform/dnd5e/characters";
import { isGroup, type Character, type Group } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { charactersIn } from "../../platform/dnd5e/groups";
import { distance } from "../../platform/dnd5e/units";
import { t } from "../../platform/foundry/i18n";
import { notify, refuse } from "../../platform/foundry/notices";
import { hasOwnToken } from "../../platform/foundry/scenes";
import { placeOf } from "../place/place";
import { legUnderWay } from "./leg";
import { innRangeOf } from "./pace";
import { settlementNamed } from "./settlements.rules";

// What a GM decides about where a character is, by hand or by drawing the map.

/** The settlement's name as it is known, or `undefined` if the character is there already. */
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
  if (isGroup(actor)) return enterTogether(actor, name);
  const character = characterOf(actor);
  const settlement = character?.isOwner && newsOf(character, name);
  if (!character || !settlement) return;
  await recordBacklog(character);
  await commit(character, [{ changes: [{ type: "arrive", settlement }] }]);
  notify("info", t("Notice.Arrived", { name: character.name, settlement }));
}

/** A group's token brings in the members who have none. The mover may not own them, so it is a party leg of 0 miles. */
async function enterTogether(group: Group, name: string): Promise<void> {
  const behind = untickedIn(group);
  const carried = charactersIn(group).filter(
    (member) => !behind.includes(member.id) && readableRecordOf(member) && !hasOwnToken(formOf(member)),
  );
  const leader = carried.find((member) => member.isOwner && !legUnderWay(member));
  if (!leader || !carried.some((member) => newsOf(member, name))) return;
  const party = { ...partyOf(leader, group, carried), behind };
  const destination = settlementNamed(tidyName(name), standingOf(leader), ruleset());
  const place = placeOf(leader);
  const innRange = innRangeOf(carried);
  await ask(party, { kind: "travel", place, innRange, direction: "away", miles: 0, destination }, "needless");
}

export async function correctMiles(character: Character, miles: number): Promise<void> {
  if (!Number.isFinite(miles) || miles < 0) refuse("NoDistance");
  await correct(character, { type: "set", values: { miles } }, "miles", distance(miles));
}

export function reopenInns(character: Character): Promise<void> {
  return correct(character, { type: "set", values: { closedInns: [] } }, "closedInns", "0");
}
