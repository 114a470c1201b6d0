import type { Character, Group } from "../foundry/dnd5e";
import { groupsOf } from "../foundry/groups";
import { terrainName } from "../foundry/names";
import { rulesetOrDefault } from "../foundry/settings";
import { POPULATIONS } from "../rules/ruleset";

/** What the selects for a place offer. */
export function placeOptions(): object {
  return {
    terrains: rulesetOrDefault().terrains.map(({ id }) => ({ id, name: terrainName(id) })),
    populations: POPULATIONS,
    weathers: ["dry", "wet"],
  };
}

/** `value` is a group's id from a select, or anything from the tick box of a character with one party. */
export function groupChosen(character: Character, value: string | undefined): Group | undefined {
  const groups = value ? groupsOf(character) : [];
  return groups.find(({ id }) => id === value) ?? groups[0];
}
