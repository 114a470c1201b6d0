// Wild Shape and Polymorph of a linked actor. [dnd5e: documents/actor/actor, transformInto and revertOriginalForm]
import { listIn } from "../common/apply.ts";
import type { Data } from "../common/data.ts";
import { mergeObject } from "../common/objects.ts";
import { deletion } from "../core/diff.ts";
import type { Actor5e } from "./actor.ts";

/**
 * Wild Shape. It makes a new actor with a copy of every flag and effect, so it takes a user who may create actors.
 * The form has the classes and features, but no coins, gear or spells. Under the 2014 rules it has the beast's hit
 * points. The sandbox's beasts bring nothing else of their own. [dnd5e: config, transformation.presets; settings]
 */
export async function transformInto(actor: Actor5e, creature: Beast): Promise<Actor5e> {
  const { database, system } = actor.client;
  const modern = system.settings.rulesVersion === "modern";
  const dnd5e = {
    isPolymorphed: true,
    originalActor: actor.isPolymorphed ? actor.flags.dnd5e?.originalActor : actor.id,
    previousActorIds: [...previousIds(actor), actor.id],
    transformOptions: { keep: ["class", "feats", "tempHP", ...(modern ? ["hp", "type"] : [])] },
  };
  const kept = ["class", "subclass", "feat", ...(modern ? ["race"] : [])];
  const hitPoints = creature.system?.attributes.hp.max ?? actor.system.attributes.hp.max;
  const data = mergeObject(actor.toObject(), {
    name: `${actor.name} (${creature.name})`,
    items: listIn(actor._source, "items").filter(({ type }) => kept.includes(String(type))),
    "system.currency": { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 },
    "system.attributes.hp": modern ? {} : { value: hitPoints, max: hitPoints, temp: null, tempmax: 0 },
    flags: { dnd5e },
  });
  const [copy] = (await database.send([database.creation({ type: "Actor", parent: null }, [data])])) as [Actor5e];
  await moveTokens(actor, copy);
  return copy;
}

/** An NPC, or just a name for one with the actor's own maximum of hit points. */
export interface Beast {
  name: string;
  system?: { attributes: { hp: { max: number } } };
}

/**
 * Only hit points and slots are copied back, last of all. A GM deletes the copies; a player cannot, so they stay in
 * the world as characters that have lost `isPolymorphed` but still have `originalActor`.
 */
export async function revertOriginalForm(
  actor: Actor5e,
  options: { renderSheet?: boolean },
): Promise<Actor5e | null | undefined> {
  const { game, hooks, database, notifications, generation } = actor.client;
  if (!actor.isPolymorphed) return undefined;
  if (!actor.isOwner) {
    notifications.warn("Only an owner can end a transformation.");
    return null;
  }
  hooks.callAll("dnd5e.revertOriginalForm", actor, options);
  const original = game.actors.get(actor.flags.dnd5e?.originalActor as string);
  if (!original) {
    notifications.warn("The original actor no longer exists.");
    return undefined;
  }

  const wasOpen = actor.sheet.rendered;
  const carried = carriedBack(actor);
  await moveTokens(actor, original);
  const copies = [...previousIds(actor), actor.id].filter((id) => id !== original.id && game.actors.has(id));
  const actors = { type: "Actor", parent: null } as const;
  const dnd5e = { ...deletion("isPolymorphed", generation), ...deletion("previousActorIds", generation) };
  const unmarked = copies.map((_id) => ({ _id, flags: { dnd5e } }));
  await database.send([game.user.isGM ? database.deletion(actors, copies) : database.update(actors, unmarked)]);

  void actor.sheet.close();
  await original.update(carried, { dnd5e: { concentrationCheck: false } });
  if (wasOpen && options.renderSheet !== false) void original.sheet.render({ force: true });
  return original;
}

function carriedBack({ system: { attributes, spells }, flags }: Actor5e): Data {
  const { keep = [] } = (flags.dnd5e?.transformOptions ?? {}) as { keep?: string[] };
  const slots = Object.entries(spells).filter(([, { max = 0 }]) => max > 0);
  return {
    ...(keep.includes("hp") && { "system.attributes.hp.value": attributes.hp.value }),
    ...(keep.includes("tempHP") && { "system.attributes.hp.temp": attributes.hp.temp }),
    ...Object.fromEntries(slots.map(([key, { value }]) => [`system.spells.${key}.value`, value])),
  };
}

function previousIds(actor: Actor5e): string[] {
  return (actor.flags.dnd5e?.previousActorIds ?? []) as string[];
}

async function moveTokens(from: Actor5e, to: Actor5e): Promise<void> {
  const scene = from.client.game.scenes.current;
  const tokens = scene?.tokens.filter(({ actorId }) => actorId === from.id) ?? [];
  await scene?.updateEmbeddedDocuments(
    "Token",
    tokens.map(({ id }) => ({ _id: id, actorId: to.id })),
  );
}
