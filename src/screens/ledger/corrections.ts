import { correctShortRests } from "../../engine/episode/correction";
import { correctMustMoveOn } from "../../features/campsite/campsite";
import { correctFreeRest } from "../../features/quest/free-rest";
import { correctMiles, reopenInns } from "../../features/travel/corrections";
import { findCharacter } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { toMiles } from "../../platform/dnd5e/units";

/** By the field of a character's row. One that gives `false` has been called off. */
const CORRECTIONS: Record<string, ((character: Character, value: string) => Promise<unknown>) | undefined> = {
  shortRests: (character, value) => correctShortRests(character, parseFloat(value)),
  freeRest: (character, value) => correctFreeRest(character, !value),
  miles: (character, value) => correctMiles(character, toMiles(parseFloat(value))),
  mustMoveOn: (character, value) => correctMustMoveOn(character, Boolean(value)),
  closedInns: reopenInns,
};

/** Says whether a field's new value stands. A row's fields are named "<character id>.<field>". */
export async function correctField(name: string, value: string): Promise<boolean> {
  const [id, field = ""] = name.split(".");
  const character = findCharacter(id);
  return !character || (await CORRECTIONS[field]?.(character, value)) !== false;
}
