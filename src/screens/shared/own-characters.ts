import { playerCharacters } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { pause } from "../../platform/foundry/time";

/** Reading this many records takes about a frame. */
const READ_AT_ONCE = 10;

/** Visits every character that this user owns. A GM can own hundreds, so the page gets a turn in between. */
export async function visitOwnCharacters(visit: (character: Character) => void): Promise<void> {
  const owned = playerCharacters().filter(({ isOwner }) => isOwner);
  for (const [index, character] of owned.entries()) {
    if (index > 0 && index % READ_AT_ONCE === 0) await pause(0);
    visit(character);
  }
}
