// Wild Shape and Polymorph of a linked actor. [dnd5e: documents/actor/actor, transformInto and revertOriginalForm]
import { mergeObject } from "../common/objects.ts";
import { deletion } from "../core/diff.ts";
import type { Actor5e } from "./actor.ts";

/** Makes a new actor with a copy of every flag, so it takes a user who may create actors. */
export async function transformInto(actor: Actor5e, creature: { name: string }): Promise<Actor5e> {
  const { database } = actor.client;
  const dnd5e = {
    isPolymorphed: true,
    originalActor: actor.isPolymorphed ? actor.flags.dnd5e?.originalActor : actor.id,
    previousActorIds: [...previousIds(actor), actor.id],
  };
  const data = mergeObject(actor.toObject(), { name: `${actor.name} (${creature.name})`, flags: { dnd5e } });
  const [copy] = (await database.send([database.creation({ type: "Actor", parent: null }, [data])])) as [Actor5e];
  await moveTokens(actor, copy);
  return copy;
}

/**
 * Nothing is copied back. A GM deletes the copies; a player cannot, so they stay in the world as characters
 * that have lost `isPolymorphed` but still have `originalActor`.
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
  await moveTokens(actor, original);
  const copies = [...previousIds(actor), actor.id].filter((id) => id !== original.id && game.actors.has(id));
  const actors = { type: "Actor", parent: null } as const;
  const dnd5e = { ...deletion("isPolymorphed", generation), ...deletion("previousActorIds", generation) };
  const unmarked = copies.map((_id) => ({ _id, flags: { dnd5e } }));
  await database.send([game.user.isGM ? database.deletion(actors, copies) : database.update(actors, unmarked)]);

  void actor.sheet.close();
  if (wasOpen && options.renderSheet !== false) void original.sheet.render({ force: true });
  return original;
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
