import { cached } from "../foundry/cache";
import { characterOf, formByUuid, hitPointsOf, isInWorld } from "./characters";
import { isCharacter, type Character } from "./documents";

// A form is the actor that stands for a character: the character, a transformation (such as Wild Shape), or an
// unlinked token.

/** The actor that rolls and rests for a character now: an unlinked token, a transformation, or the character. */
export function formOf(character: Character, token?: string): Character {
  const transformed = (actor: Actor): actor is Character =>
    actor.flags.dnd5e?.originalActor === character.id &&
    isCharacter(actor) &&
    actor.isPolymorphed &&
    actor.isOwner === character.isOwner &&
    characterOf(actor) === character;
  return formByUuid(character, token) ?? allForms(undefined).findLast(transformed) ?? character;
}

const allForms = cached("groups", (_world: undefined): Actor[] =>
  game.actors.contents.filter((actor: Actor) => actor.flags.dnd5e?.originalActor),
);

/** The hit points that a character has in their own shape. A 2024 Wild Shape shares them, and brings its wounds back. */
export function ownHitPointsOf(character: Character): number {
  const form = formOf(character);
  const kept = foundry.utils.getProperty(form, "flags.dnd5e.transformOptions.keep");
  return hitPointsOf(Array.isArray(kept) && kept.includes("hp") ? form : character);
}

/** dnd5e deletes a transformation's actor only if a GM ends it, so the actor of an ended one can still exist. */
export function isEndedTransformation(character: Character, form: Character): boolean {
  return form !== character && !form.isToken && !(form.isPolymorphed && isInWorld(form));
}

/** Ends a transformation, and returns the original actor. */
export async function revertToOwnShape(character: Character, shape: Character): Promise<Character | undefined> {
  // For a GM, dnd5e deletes the actors that these flags name, and a player can write them.
  const { originalActor, previousActorIds = [] } = shape.flags.dnd5e ?? {};
  const named = [originalActor, ...previousActorIds].flatMap((id) => game.actors.get(id ?? "") ?? []);
  if (shape === character || named.some((form) => characterOf(form) !== character)) return character;
  const reverted = await shape.revertOriginalForm();
  const original = reverted instanceof TokenDocument ? reverted.actor : reverted;
  return isCharacter(original) ? original : undefined;
}
