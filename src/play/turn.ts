import { playersOf } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import type { Night } from "../rules/night-schema";

/** A night as it stood when someone acted on it. If it has moved on since, the action does nothing. */
export interface Turn {
  character: Character;
  night: Night;
  /** Rolls Survival without dnd5e's dialog. */
  skipDialog?: boolean | undefined;
}

/** Whether this user is playing the character, and so should get its dialogs. A GM who only approves is not. */
export function isPlaying({ character, night }: Turn): boolean {
  return !game.user.isGM || night.user === game.user.id || playersOf(character).length === 0;
}
