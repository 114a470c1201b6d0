import { getProperty } from "../common/objects.ts";

/**
 * `AdvantageModeField.combineFields`, over the modes that are stored on the actor. The sandbox's effects change nothing.
 * With both advantage and disadvantage, both are true and the mode is 0. [dnd5e: data/fields/advantage-mode-field]
 */
export function combineFields(
  system: { _source: object },
  paths: string[],
): { advantage: boolean; disadvantage: boolean; mode: number } {
  const modes = paths.map((path) => getProperty(system._source, path));
  const advantage = modes.includes(1);
  const disadvantage = modes.includes(-1);
  return { advantage, disadvantage, mode: Number(advantage) - Number(disadvantage) };
}
