import { findCharacter, playersOf } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { readableLedgerOf } from "../foundry/store";
import { secrecyOf } from "../foundry/versions";
import type { Night, Secret } from "../rules/night-schema";
import { findNight } from "../rules/nights";

/** A night as it stood when someone acted on it. If it has moved on since, the action does nothing. */
export interface Turn {
  character: Character;
  night: Night;
  /** Rolls Survival without dnd5e's dialog. */
  skipDialog?: boolean | undefined;
}

export function turnOf(characterId: string | undefined, nightId: string): Turn | undefined {
  const character = findCharacter(characterId);
  const ledger = character && readableLedgerOf(character);
  const night = ledger && findNight(ledger, nightId);
  return night && { character, night };
}

/** Whether this user is playing the character, and so should get its dialogs. A GM who only approves is not. */
export function isPlaying({ character, night }: Turn): boolean {
  return !game.user.isGM || night.user === game.user.id || playersOf(character).length === 0;
}

/** A GM's habit of rolling in private must not hide a player's night from that player. */
export function secrecyIn(turn: Turn): Secret | undefined {
  return isPlaying(turn) ? secrecyOf() : undefined;
}
