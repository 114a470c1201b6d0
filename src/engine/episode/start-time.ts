import type { Character } from "../../platform/dnd5e/documents";
import { worldTime } from "../../platform/foundry/time";
import { rulebook } from "../installed";
import { fullRecordOf } from "../party/owed";
import { asLed } from "./snapshot";
import { morningOf, tookTime } from "./time.rules";

function freeAt(character: Character): number[] {
  const { standing, episodes } = fullRecordOf(character);
  const last = episodes.findLast((episode) => tookTime(episode) && !episode.undo && episode.request.lasts);
  // The morning is read from the leader's episode, since a GM can still choose the bare length for the whole party.
  const morning = last && !last.copied ? morningOf(rulebook(), asLed(last)) : undefined;
  return [standing.freeAt ?? [], morning ?? []].flat();
}

/** When these characters' next rest or leg begins: at the world's time, or at the end of their last if that is later. */
export function startTimeOf(characters: readonly Character[]): number {
  return Math.max(worldTime(), ...characters.flatMap(freeAt));
}
