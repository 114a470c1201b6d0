import { hasPermission, isGM, type UserSource } from "../../common/permissions.ts";
import type { Actor5e } from "../../dnd5e/actor.ts";
import { Collection } from "../collection.ts";
import { ClientDocument } from "./document.ts";

/** [types: client/documents/user] */
export class User extends ClientDocument<UserSource> {
  /** Whether this client has heard that the user is online. */
  active = false;
  /** There is no canvas on which to target a token. */
  readonly targets = new Set<never>();

  get role(): number {
    return this._source.role;
  }

  /** True for assistants too. */
  get isGM(): boolean {
    return isGM(this._source);
  }

  /** True in each of that user's tabs. */
  get isActiveGM(): boolean {
    return this === this.client.game.users.activeGM;
  }

  get isSelf(): boolean {
    return this === this.client.game.user;
  }

  get character(): Actor5e | null {
    return this.client.game.actors.get(this._source.character) ?? null;
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this._source, permission);
  }

  can(permission: string): boolean {
    return hasPermission(this._source, permission);
  }
}

/** [types: client/documents/collections/users] */
export class Users extends Collection<User> {
  /** The connected GM with the highest role, and among those the lowest id. */
  get activeGM(): User | null {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id, "en"))[0] ?? null;
  }
}
