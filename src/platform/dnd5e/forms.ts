import { characterOf, formByUuid, isInWorld } from "./characters";
import { isCharacter, type Character } from "./documents";

// A character can be in another form: a transformation, or an unlinked token.

/** The actor that rolls and rests for a character now: an unlinked token, a transformation, or the character. */
export function formOf(character: Character, token?: string): Character {
  const transformed = (actor: Actor): actor is Character =>
    actor.flags.dnd5e?.originalActor === character.id &&
    isCharacter(actor) &&
    actor.isPolymorphed &&
    actor.isOwner === character.isOwner &&
    characterOf(actor) === character;
  const actors: Actor[] = game.actors.contents;
  return formByUuid(character, token) ?? actors.findLast(transformed) ?? character;
}

/** A transformation that has ended leaves its copy behind, unless a GM ended it. */
export function isEndedTransformation(character: Character, form: Character): boolean {
  return form !== character && !form.isToken && !(form.isPolymorphed && isInWorld(form));
}

/** Ends a transformation, and gives the actor that the character then is. */
export async function revertToOwnShape(character: Character, shape: Character): Promise<Character | undefined> {
  // For a GM, dnd5e deletes the actors that these flags name, and a player can write them.
  const { originalActor, previousActorIds = [] } = shape.flags.dnd5e ?? {};
  const named = [originalActor, ...previousActorIds].flatMap((id) => game.actors.get(id ?? "") ?? []);
  if (shape === character || named.some((form) => characterOf(form) !== character)) return character;
  const reverted = await shape.revertOriginalForm();
  const original = reverted instanceof TokenDocument ? reverted.actor : reverted;
  return isCharacter(original) ? original : undefined;
}
