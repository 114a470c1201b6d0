import type { Field, Option } from "../../engine/episode/view";
import { PARTY_FIELD } from "../../engine/party/company";
import type { Character, Group } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { beastsIn, charactersIn, groupsWithCompany } from "../../platform/dnd5e/groups";
import { t } from "../../platform/foundry/i18n";

// The fields that say with whom a character is.

export function optionFor({ id, name }: Character | Group): Option {
  return { value: id, label: name };
}

/** A tick box for a character in one party, a select for one in several. */
export function partyFields(character: Character, label: string, value: string | undefined): Field[] {
  const groups = groupsWithCompany(character);
  if (groups.length < 2)
    return groups.map(() => ({ type: "checkbox", name: PARTY_FIELD, label, value: Boolean(value) }));
  const options = [{ value: "", label: t("Party.Alone") }, ...groups.map(optionFor)];
  return [{ type: "select", name: PARTY_FIELD, label, value, options }];
}

/** A character, and everyone whose speed, gear or record can change what it is offered. */
export function partyIds(character: Character): string[] {
  const groups = groupsWithCompany(character);
  const members = [character, ...groups.flatMap(charactersIn)];
  return [...groups, ...groups.flatMap(beastsIn), ...members, ...members.map((member) => formOf(member))].map(
    ({ id }) => id,
  );
}
