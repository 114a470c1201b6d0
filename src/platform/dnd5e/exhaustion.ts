import { sendWrite } from "../foundry/connection";
import { exhaustionLevelPath } from "../foundry/versions";
import { isBeast, isCharacter, type Update } from "./documents";
import { EXHAUSTION } from "./rest/recovery.rules";

// dnd5e reads the level of exhaustion from an effect, and moves that effect whenever the actor's stored number changes.

export const EXHAUSTION_EFFECT = "dnd5eexhaustion0";

export function exhaustionOf(actor: Actor): number {
  return isCharacter(actor) || isBeast(actor) ? (actor.system.attributes.exhaustion ?? 0) : 0;
}

/**
 * Sets the stored number to the effect's level, to be called before writing a new level. The two differ after dnd5e 6's
 * token HUD has moved the effect alone, and a write of the number that is already stored would then change nothing.
 */
export async function alignStoredExhaustion(actor: Actor): Promise<void> {
  const effect = actor.effects.get(EXHAUSTION_EFFECT);
  const level = effect ? foundry.utils.getProperty(effect._source, exhaustionLevelPath()) : 0;
  const update: Update = { [EXHAUSTION]: level };
  const isAligned = level === (foundry.utils.getProperty(actor._source, EXHAUSTION) ?? 0);
  if (typeof level === "number" && !isAligned) await sendWrite(() => actor.update(update));
}
