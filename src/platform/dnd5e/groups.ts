import { cached } from "../foundry/cache";
import { characterOf } from "./characters";
import { isBeast, isGroup, type Beast, type Character, type Group, type Update } from "./documents";

export function findGroup(id: string | undefined): Group | undefined {
  const actor = id ? game.actors.get(id) : undefined;
  return isGroup(actor) ? actor : undefined;
}

/** A group's player characters. It may also list beasts, vehicles and actors that are gone. */
export const charactersIn = cached("groups", (group: Group): Character[] => [
  ...new Set(group.system.members.flatMap(({ actor }) => characterOf(actor) ?? [])),
]);

/** A group's non-player creatures. */
export function beastsIn(group: Group): Beast[] {
  return [...new Set(group.system.members.flatMap(({ actor }) => (isBeast(actor) ? [actor] : [])))];
}

export const groupsHolding = cached("groups", (character: Character): Group[] => {
  const actors: Actor[] = game.actors.contents;
  return actors.filter(isGroup).filter((group) => charactersIn(group).includes(character));
});

/** The ids that a group stores. dnd5e leaves that of a deleted actor there until the group is next edited. */
export function memberIdsOf(group: Group): unknown[] {
  const stored = foundry.utils.getProperty(group._source, "system.members") as { actor?: unknown }[];
  return stored.map(({ actor }) => actor);
}

export function shareAGroup(character: Character, other: Character): boolean {
  return groupsHolding(character).some((group) => groupsHolding(other).includes(group));
}

/** Calls back just before this user changes who is in a group. The listener may add to `changes`. */
export function beforeMembersChange(listener: (group: Group, changes: Update) => void): void {
  Hooks.on("preUpdateActor", (actor: Actor, changes: Update) => {
    if (isGroup(actor) && foundry.utils.getProperty(changes, "system.members")) listener(actor, changes);
  });
}

/** The character's groups that have at least one other character or creature. */
export function groupsWithCompany(character: Character): Group[] {
  return groupsHolding(character).filter((group) => charactersIn(group).length + beastsIn(group).length > 1);
}
