import type { Data } from "../common/data.ts";
import { mergeObject } from "../common/objects.ts";
import { OWNERSHIP_LEVELS } from "../common/permissions.ts";
import { unmodelled } from "../common/strict.ts";
import type { Client } from "../core/client.ts";
import { Collection } from "../core/collection.ts";
import type { Compendium } from "../core/compendium.ts";
import type { WriteOptions } from "../core/database.ts";
import type { Actor5e } from "./actor.ts";

/** `game.actors`. [types: client/documents/abstract/world-collection; dnd5e: data/collection/actors-collection] */
export class Actors extends Collection<Actor5e> {
  readonly #client: Client;

  constructor(client: Client, entries: [string, Actor5e][]) {
    super(entries);
    this.#client = client;
  }

  /** The primary party. */
  get party(): Actor5e | null {
    const { actor } = this.#client.settings.get("dnd5e", "primaryParty") as { actor: string | null };
    return this.get(actor) ?? null;
  }

  /** Each call makes one more actor, which notes its source and belongs to the user who imported it. */
  async importFromCompendium(pack: Compendium, id: string, changes: Data = {}, options?: WriteOptions) {
    const { database, game } = this.#client;
    const original = await pack.getDocument(id);
    if (!original) throw new Error(`${pack.collection} has no document "${id}".`);
    const ownership = { default: OWNERSHIP_LEVELS.NONE, [game.user.id]: OWNERSHIP_LEVELS.OWNER };
    const data = mergeObject(
      { ...original.toObject(), ownership, _stats: { compendiumSource: original.uuid } },
      changes,
    );
    const [actor] = await database.send([database.creation({ type: "Actor", parent: null }, [data], options)]);
    return actor as Actor5e | undefined;
  }
}

/**
 * A world actor to make tokens of: an earlier import by this same means, or a new one. Two calls at once import twice.
 * [dnd5e: documents/actor/actor, fetchExisting]
 */
export async function fetchExisting(client: Client, uuid: string, options: Data = {}): Promise<Actor5e | undefined> {
  if ("origin" in options) unmodelled("the origin of a summoned actor");
  const { actors, packs, user } = client.game;
  const actor = (await client.fromUuid(uuid)) as Actor5e | null;
  if (!actor) throw new Error(`There is no actor ${uuid}.`);
  const pack = packs.get(actor.pack);
  if (!pack) return actor;

  const imported = actors.find(
    ({ flags, isOwner, _stats }) => flags.dnd5e?.isAutoImported && isOwner && _stats.compendiumSource === uuid,
  );
  if (imported) return imported;
  if (!user.can("ACTOR_CREATE")) throw new Error("You may not create actors.");
  return actors.importFromCompendium(pack, actor.id, { "flags.dnd5e.isAutoImported": true });
}
