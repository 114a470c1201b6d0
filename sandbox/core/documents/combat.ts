import type { Source } from "../../common/data.ts";
import type { Actor5e } from "../../dnd5e/actor.ts";
import { Collection } from "../collection.ts";
import { confirm } from "../dialogs.ts";
import { applyMode, currentMode } from "../message-modes.ts";
import { Roll } from "../roll.ts";
import { createMessage, getSpeaker } from "./chat-message.ts";
import { ClientDocument } from "./document.ts";
import type { Scene, Token } from "./scene.ts";

/** It has rounds, but no order of turns. [types: client/documents/combat; dnd5e: documents/combat] */
export class Combat extends ClientDocument<Source & { round: number; active?: boolean; scene?: string | null }> {
  get round(): number {
    return this._source.round;
  }

  get started(): boolean {
    return this.round > 0;
  }

  get active(): boolean {
    return this._source.active ?? false;
  }

  get scene(): Scene | null {
    return this.client.game.scenes.get(this._source.scene) ?? null;
  }

  get combatants(): Collection<Combatant> {
    return this.getEmbeddedCollection("Combatant") as Collection<Combatant>;
  }

  async activate(): Promise<ClientDocument[]> {
    const { game, database } = this.client;
    const changes = game.combats.map(({ id }) => ({ _id: id, active: id === this.id }));
    return database.send([database.update({ type: "Combat", parent: null }, changes)]);
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    this.client.hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  /** Asks first. Ending a combat is deleting it, so the only hook is `deleteCombat`. */
  async endCombat(): Promise<this> {
    if (await confirm(this.client, { window: { title: "End Encounter?" } })) await this.delete();
    return this;
  }

  /** One write for those whom the user owns, then a message for each. */
  async rollInitiative(ids: string | string[]): Promise<this> {
    const { client } = this;
    const rolled: [Combatant, Roll][] = [];
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id))) {
      rolled.push([combatant, await (combatant.actor?.getInitiativeRoll() ?? new Roll(client, "1d20")).evaluate()]);
    }
    await this.updateEmbeddedDocuments(
      "Combatant",
      rolled.map(([{ id }, { total }]) => ({ _id: id, initiative: total })),
    );
    for (const [{ actor }, roll] of rolled) {
      const data = { flavor: "Initiative", speaker: getSpeaker(client, { actor }), rolls: [roll] };
      await createMessage(client, applyMode(client, data, currentMode(client)));
    }
    return this;
  }

  rollAll(): Promise<this> {
    return this.#rollFor(this.combatants.contents);
  }

  rollNPC(): Promise<this> {
    return this.#rollFor(this.combatants.filter(({ isNPC }) => isNPC));
  }

  #rollFor(combatants: Combatant[]): Promise<this> {
    return this.rollInitiative(combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id));
  }
}

/** [types: client/documents/collections/combat-encounters] */
export class Combats extends Collection<Combat> {
  /** The active one of the scene on view, or of no scene. */
  get active(): Combat | undefined {
    return this.find(({ active, scene, client }) => active && (!scene || scene === client.game.scenes.current));
  }
}

interface CombatantSource extends Source {
  actorId: string | null;
  tokenId?: string | null;
  sceneId?: string | null;
  initiative?: number | null;
  defeated?: boolean;
}

/** [types: client/documents/combatant] */
export class Combatant extends ClientDocument<CombatantSource> {
  get actorId(): string | null {
    return this._source.actorId;
  }

  get combat(): Combat {
    return this.parent as Combat;
  }

  get tokenId(): string | null {
    return this._source.tokenId ?? null;
  }

  get token(): Token | null {
    const scene = this.client.game.scenes.get(this._source.sceneId) ?? this.combat.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor5e | null {
    return this.token?.actor ?? this.client.game.actors.get(this.actorId) ?? null;
  }

  get initiative(): number | null {
    return this._source.initiative ?? null;
  }

  /** Marked in the tracker, or with the status that dnd5e calls dead. */
  get isDefeated(): boolean {
    return this._source.defeated === true || this.actor?.statuses.has("dead") === true;
  }

  override get isOwner(): boolean {
    return this.client.game.user.isGM || this.actor?.isOwner === true;
  }

  /** Whoever no player owns, whatever the type of their actor. */
  get isNPC(): boolean {
    return !this.client.game.users.some((user) => !user.isGM && this.actor?.testUserPermission(user, "OWNER"));
  }
}
