import type { Source } from "../../common/data.ts";
import type { Actor5e } from "../../dnd5e/actor.ts";
import type { Collection } from "../collection.ts";
import { ClientDocument } from "./document.ts";

/** [types: client/documents/combat] */
export class Combat extends ClientDocument<Source & { round: number }> {
  get started(): boolean {
    return this._source.round > 0;
  }

  get combatants(): Collection<Combatant> {
    return this.getEmbeddedCollection("Combatant") as Collection<Combatant>;
  }
}

/** [types: client/documents/combatant] */
export class Combatant extends ClientDocument<Source & { actorId: string | null }> {
  get actorId(): string | null {
    return this._source.actorId;
  }

  get actor(): Actor5e | null {
    return this.client.game.actors.get(this.actorId) ?? null;
  }
}
