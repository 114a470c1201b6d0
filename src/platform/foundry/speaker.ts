import { characterOf, findCharacter } from "../dnd5e/characters";
import type { Character } from "../dnd5e/documents";

export function ownCharacter(): Character | undefined {
  return characterOf(game.user.character);
}

/** The selected token's character, or else the user's own. */
export function speakingCharacter(): Character | undefined {
  return characterOf(findCharacter(ChatMessage.getSpeaker().actor ?? undefined) ?? game.user.character);
}
