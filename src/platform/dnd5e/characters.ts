import { t } from "../foundry/i18n";
import { MODULE_ID } from "../foundry/module";
import { isCharacter, type Beast, type Character } from "./documents";

/** The players who own an actor. */
export function playersOf(actor: Actor): User[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}

/**
 * Whether every player who owns `claimant` also owns `target`. Only then are `claimant`'s flags about `target`
 * trusted.
 */
export function ownersAlsoOwn(claimant: Actor, target: Actor): boolean {
  return playersOf(claimant).every((player) => target.testUserPermission(player, "OWNER"));
}

export function findCharacter(id: string | undefined): Character | undefined {
  const actor = id ? game.actors.get(id) : undefined;
  return isCharacter(actor) ? actor : undefined;
}

/** The actor that holds the record: not a wild shape's temporary copy, an unlinked token or a compendium's entry. */
export function characterOf(actor: Actor | null | undefined): Character | undefined {
  if (!isCharacter(actor) || actor.pack) return undefined;
  const original = findCharacter(actor.flags.dnd5e?.originalActor);
  return original && ownersAlsoOwn(actor, original) ? original : findCharacter(actor.id);
}

/** The characters that have any of this module's flags. */
export function charactersWithFlags(): Character[] {
  const actors: Actor[] = game.actors.contents;
  return actors.filter((actor): actor is Character => MODULE_ID in actor.flags && characterOf(actor) === actor);
}

export function playerCharacters(): Character[] {
  return game.actors.contents.flatMap((actor) => (isCharacter(actor) && characterOf(actor) === actor ? [actor] : []));
}

/** The actor with this UUID, if it is the character, a transformation of them, or an unlinked token of them. */
export function formByUuid(character: Character, uuid: string | undefined): Character | undefined {
  const actor = uuid ? fromUuidSync(uuid, { strict: false }) : null;
  return actor instanceof Actor && isCharacter(actor) && characterOf(actor) === character ? actor : undefined;
}

export function hitPointsOf(character: Character | Beast): number {
  return character.system.attributes.hp.value ?? 0;
}

/** Reads the status, since dnd5e leaves the hit points unchanged on death by exhaustion. */
export function isDead(character: Actor): boolean {
  return character.statuses.has("dead");
}

export function isInWorld({ id }: Character): boolean {
  return game.actors.has(id);
}

export function isActor(value: unknown): value is Actor {
  return value instanceof Actor;
}

/** A character's name, or "someone" for one who has been deleted. */
export function nameOfCharacter(id: string): string {
  return findCharacter(id)?.name ?? t("Card.Someone");
}
