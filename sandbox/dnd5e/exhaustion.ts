// An actor's level of exhaustion is that of one effect. The stored number is a way to set it, and can drift from it.
// [dnd5e: documents/actor/actor, _onUpdateExhaustion and _on…DescendantDocuments; dnd5e 6: data/active-effect/condition]
import type { Data, Generation, Source } from "../common/data.ts";
import { getProperty, mergeObject, setProperty } from "../common/objects.ts";
import type { Client } from "../core/client.ts";
import { inBackground } from "../core/database.ts";
import type { Actor5e } from "./actor.ts";
import { MAX_EXHAUSTION } from "./config.ts";
import { type ActiveEffect5e, levelOf } from "./effect.ts";
import { addEffect, statusEffect } from "./statuses.ts";

export const EXHAUSTION_ID = "dnd5eexhaustion0";
const STORED = "system.attributes.exhaustion";
const ORIGINAL = "dnd5e.originalExhaustion";

export function exhaustionEffect(level: number, generation: Generation): Source {
  const path = generation === 13 ? "flags.dnd5e.exhaustionLevel" : "system.level";
  return mergeObject(statusEffect("exhaustion", generation), { [path]: level });
}

export function exhaustionLevel({ effects }: Actor5e): number {
  const effect = effects.get(EXHAUSTION_ID);
  return effect ? levelOf(effect) : 0;
}

/** Each follows the other in a later write by the same user, which nobody waits for and a reload loses. */
export function syncExhaustion({ hooks, game, generation }: Client): void {
  hooks.on("preUpdateActor", (actor: Actor5e, changes: Data, options: Data) => {
    if (getProperty(changes, STORED) !== undefined) setProperty(options, ORIGINAL, exhaustionLevel(actor));
  });
  hooks.on("updateActor", (actor: Actor5e, changes: Data, options: Data, userId: string) => {
    const level = getProperty(changes, STORED);
    if (typeof level !== "number" || userId !== game.user.id) return;
    const change = level - Number(getProperty(options, ORIGINAL));
    afterHooks(() => (generation === 13 ? setLevel(actor, level) : changeExhaustion(actor, change)));
  });
  hooks.on("createActiveEffect", ({ id, parent }: ActiveEffect5e, _options: Data, userId: string) => {
    if (id !== EXHAUSTION_ID || userId !== game.user.id || !parent) return;
    if (!getProperty(parent._source, STORED)) afterHooks(() => parent.update({ [STORED]: 1 }));
  });
  hooks.on("deleteActiveEffect", ({ id, parent }: ActiveEffect5e, _options: Data, userId: string) => {
    if (id === EXHAUSTION_ID && userId === game.user.id && parent) afterHooks(() => parent.update({ [STORED]: 0 }));
  });
}

/** A write awaits its document's `_pre…` before its own hook, so every listener has heard of the cause by then. */
function afterHooks(write: () => Promise<unknown>): void {
  inBackground(Promise.resolve().then(write));
}

/** dnd5e 5.3 gives the effect the stored level. */
async function setLevel(actor: Actor5e, level: number): Promise<ActiveEffect5e | undefined> {
  const effect = actor.effects.get(EXHAUSTION_ID);
  if (level < 1) return effect?.delete();
  return effect
    ? effect.update({ "flags.dnd5e.exhaustionLevel": level })
    : addEffect(actor, exhaustionEffect(level, 13));
}

/** dnd5e 6 moves the effect by a difference, and leaves the stored number as it is. */
export async function changeExhaustion(actor: Actor5e, levels: number): Promise<ActiveEffect5e | undefined> {
  const effect = actor.effects.get(EXHAUSTION_ID);
  if (!effect) return levels > 0 ? addEffect(actor, exhaustionEffect(levels, 14)) : undefined;
  const level = Math.min(levelOf(effect) + levels, MAX_EXHAUSTION);
  await (level > 0 ? effect.update({ "system.level": level }) : effect.delete());
  return effect;
}
