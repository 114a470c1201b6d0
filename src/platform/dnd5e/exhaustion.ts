import { isBeast, isCharacter, type RestResult } from "./documents";
import { mergeInto } from "../foundry/flags";
import { mendingLabel, newMark } from "../marks";
import { MODULE_ID } from "../foundry/module";
import { EXHAUSTION } from "./rest/recovery.rules";
import { exhaustionLevelPath } from "../foundry/versions";

// The level of exhaustion is an effect's. A rest writes a stored number, which dnd5e has the effect follow: from every
// tab of that user, unawaited, and whether or not the rest stands. After our own writes, `levelEffect` does that instead.

export const EXHAUSTION_EFFECT = "dnd5eexhaustion0";

export function exhaustionOf(actor: Actor): number {
  return isCharacter(actor) || isBeast(actor) ? (actor.system.attributes.exhaustion ?? 0) : 0;
}

/** It can differ from the level, as dnd5e 6's token HUD moves only the effect. */
export function storedExhaustion(actor: Actor): number {
  return Number(foundry.utils.getProperty(actor._source, EXHAUSTION) ?? 0);
}

/** The number that an update sets, if it sets one. */
export function exhaustionIn(update: object): unknown {
  return foundry.utils.getProperty(foundry.utils.expandObject(update), EXHAUSTION);
}

/** dnd5e counts from the level before the rest's dialog, which may have been open for a long time. */
export function recountExhaustion(result: RestResult, level: number, exhaustionDelta = 0): void {
  result.exhaustion = level;
  if (exhaustionIn(result.updateData) === undefined || level === exhaustionOf(result.clone)) return;
  mergeInto(result.updateData, { [EXHAUSTION]: Math.max(0, level + exhaustionDelta) });
}

/** Brings the effect to the stored number. `false` if that took no write: another module may hold or add to the level. */
export async function levelEffect(actor: Actor): Promise<boolean> {
  const level = storedExhaustion(actor);
  const effect = actor.effects.get(EXHAUSTION_EFFECT);
  const change = { [exhaustionLevelPath()]: level };
  // By these, dnd5e 5.3 and 6 know which way the level has gone, for the text that floats over a token.
  const was = { originalExhaustion: exhaustionOf(actor), originalLevel: exhaustionOf(actor) };
  const options: object = { [MODULE_ID]: newMark(mendingLabel()), dnd5e: was };
  if (level < 1) return (await effect?.delete(options)) !== undefined;
  if (effect) return (await effect.update(change, options)) !== undefined;
  const source = (await ActiveEffect.implementation.fromStatusEffect("exhaustion")).toObject();
  mergeInto(source, change);
  return (await actor.createEmbeddedDocuments("ActiveEffect", [source], { ...options, keepId: true })).length > 0;
}

/** Tells of each change to an actor's effect of exhaustion. It has a mark if some tab's `levelEffect` made it. */
export function onEffectMoved(then: (actor: Actor, mark: string | undefined, userId: string) => void): void {
  const heard = ({ id, parent }: ActiveEffect, options: object, userId: string): void => {
    if (id !== EXHAUSTION_EFFECT || !(parent instanceof Actor)) return;
    then(parent, MODULE_ID in options ? String(options[MODULE_ID]) : undefined, userId);
  };
  Hooks.on("createActiveEffect", heard);
  Hooks.on("updateActiveEffect", (effect, _changes, options, userId) => {
    heard(effect, options, userId);
  });
  Hooks.on("deleteActiveEffect", heard);
}
