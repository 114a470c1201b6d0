import { characterOf } from "./characters";
import { isBeast, isGroup, type Beast, type Character, type Group } from "./documents";

export function findGroup(id: string | undefined): Group | undefined {
  const actor = id ? game.actors.get(id) : undefined;
  return isGroup(actor) ? actor : undefined;
}

/** A group's player characters. It may also list beasts, vehicles and actors that are gone. */
export function charactersIn(group: Group): Character[] {
  return [...new Set(group.system.members.flatMap(({ actor }) => characterOf(actor) ?? []))];
}

/** A group's non-player creatures. */
export function beastsIn(group: Group): Beast[] {
  return [...new Set(group.system.members.flatMap(({ actor }) => (isBeast(actor) ? [actor] : [])))];
}

export function allGroups(): Group[] {
  const actors: Actor[] = game.actors.contents;
  return actors.filter(isGroup);
}

export function groupsHolding(character: Character): Group[] {
  return allGroups().filter((group) => charactersIn(group).includes(character));
}

/** The character's groups that have at least one other character or creature. */
export function groupsWithCompany(character: Character): Group[] {
  return groupsHolding(character).filter((group) => charactersIn(group).length + beastsIn(group).length > 1);
}
