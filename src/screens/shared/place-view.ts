import type { Field, Option } from "../../engine/episode/view";
import { formOf } from "../../foundry/characters";
import type { Character, Group } from "../../foundry/dnd5e";
import { charactersIn, groupsOf } from "../../foundry/groups";
import { t } from "../../foundry/i18n";
import { terrainName } from "../../foundry/names";
import { rulesetOrDefault } from "../../foundry/settings";
import { POPULATIONS, type Population } from "../../rules/ruleset";

// The fields that say where a character is, and with whom.

type Select = Extract<Field, { type: "select" }>;

export function terrainField(value: string | undefined, locked = false): Select {
  const options = rulesetOrDefault().terrains.map(({ id }) => ({ value: id, label: terrainName(id) }));
  return { type: "select", name: "terrain", label: t("Field.terrain"), value, options, locked };
}

export function populationField(value: string | undefined, open: readonly Population[] = POPULATIONS): Select {
  const options = open.map((population) => ({ value: population, label: t(`Population.${population}`) }));
  return { type: "select", name: "population", label: t("Field.population"), value, options };
}

/** `blank` says what happens if the GM chooses neither. */
export function weatherField(value: string | undefined, blank: string): Field {
  const options = [
    { value: "", label: blank },
    { value: "dry", label: t("Weather.dry") },
    { value: "wet", label: t("Weather.wet") },
  ];
  return { type: "select", name: "weather", label: t("Field.weather"), value, options };
}

export function optionFor({ id, name }: Character | Group): Option {
  return { value: id, label: name };
}

/** A tick box for a character in one party, a select for one in several. */
export function partyFields(character: Character, label: string, value: string | undefined): Field[] {
  const groups = groupsOf(character);
  if (groups.length < 2) return groups.map(() => ({ type: "checkbox", name: "party", label, value: Boolean(value) }));
  const options = [{ value: "", label: t("Party.Alone") }, ...groups.map(optionFor)];
  return [{ type: "select", name: "party", label, value, options }];
}

/** The group that the value of a party field stands for. */
export function groupChosen(character: Character, value: string | undefined): Group | undefined {
  const groups = value ? groupsOf(character) : [];
  return groups.find(({ id }) => id === value) ?? groups[0];
}

/** A character, and everyone whose speed, gear or record can change what it is offered. */
export function partyIds(character: Character): string[] {
  const groups = groupsOf(character);
  const members = [character, ...groups.flatMap(charactersIn)];
  return [...groups, ...members, ...members.map((member) => formOf(member))].map(({ id }) => id);
}
