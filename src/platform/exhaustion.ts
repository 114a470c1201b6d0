import { isCharacter, type RestResult, type Update } from "./dnd5e";
import { mergeInto } from "./flags";
import { EXHAUSTION, isChanged, type SheetChange } from "./recovery.rules";

// The level of exhaustion is an effect's. Writing the stored number moves that effect, in a second write that dnd5e
// does not wait for. The two can differ, as the token's HUD moves only the effect.

export const EXHAUSTION_EFFECT = "dnd5eexhaustion0";

export function exhaustionOf(actor: Actor): number {
  return isCharacter(actor) ? (actor.system.attributes.exhaustion ?? 0) : 0;
}

/** The number that an update sets, if it sets one. */
export function exhaustionIn(update: object): unknown {
  return foundry.utils.getProperty(foundry.utils.expandObject(update), EXHAUSTION);
}

/** Whether the stored number already says what a change wants, and the effect does not. Writing it then moves nothing. */
export function isStranded(actor: Actor, change: SheetChange): boolean {
  const { path, before, after } = change;
  const stored = foundry.utils.getProperty(actor._source, EXHAUSTION);
  return path === EXHAUSTION && isChanged(change) && stored === after && exhaustionOf(actor) === before;
}

/**
 * dnd5e counts from the level before the rest's dialog, which may have been open for a long time.
 * `unfinished` are the changes of rests that were cut off, whose place this one takes.
 */
export function recountExhaustion(actor: Actor, { clone, updateData }: RestResult, unfinished: SheetChange[]): void {
  const planned = exhaustionIn(updateData);
  const level = unfinished.find((change) => isStranded(actor, change))?.after ?? exhaustionOf(actor);
  const since = Number(level) - exhaustionOf(clone);
  if (typeof planned === "number" && since !== 0) mergeInto(updateData, { [EXHAUSTION]: Math.max(0, planned + since) });
}

/** Brings the stored number to the effect's level. If it is there, nothing is sent. */
export async function alignExhaustion(actor: Actor): Promise<void> {
  const update: Update = { [EXHAUSTION]: exhaustionOf(actor) };
  await actor.update(update);
}
