// Who may write what. [types: common/constants, and `metadata.permissions` in common/documents]
import type { Source } from "./data.ts";
import type { Action, DocumentType } from "./protocol.ts";
import { unmodelled } from "./strict.ts";

export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const OWNERSHIP_LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export type OwnershipLevel = keyof typeof OWNERSHIP_LEVELS;

const LOWEST_ROLES: Partial<Record<string, number>> = {
  ACTOR_CREATE: USER_ROLES.ASSISTANT,
  JOURNAL_CREATE: USER_ROLES.TRUSTED,
  SETTINGS_MODIFY: USER_ROLES.ASSISTANT,
  TOKEN_CREATE: USER_ROLES.ASSISTANT,
  TOKEN_DELETE: USER_ROLES.ASSISTANT,
};

export interface UserSource extends Source {
  name: string;
  role: number;
  character: string | null;
  /** Permissions granted or withheld whatever the role. */
  permissions: Partial<Record<string, boolean>>;
}

export function isGM(user: UserSource): boolean {
  return user.role >= USER_ROLES.ASSISTANT;
}

export function hasPermission(user: UserSource, permission: string): boolean {
  const lowestRole = LOWEST_ROLES[permission] ?? unmodelled(`the permission ${permission}`);
  return user.permissions[permission] ?? user.role >= lowestRole;
}

export function ownershipLevel(user: UserSource, document: Source | undefined): number {
  if (isGM(user)) return OWNERSHIP_LEVELS.OWNER;
  const ownership = document?.ownership as Partial<Record<string, number>> | undefined;
  return ownership?.[user._id] ?? ownership?.default ?? OWNERSHIP_LEVELS.NONE;
}

/** @param subject The world document concerned: for an item its actor, and for a token or a combatant the actor that it shows. */
export function mayWrite(user: UserSource, action: Action, type: DocumentType, subject: Source | undefined): boolean {
  const owns = ownershipLevel(user, subject) === OWNERSHIP_LEVELS.OWNER;
  switch (type) {
    case "Setting":
      return subject?.user === user._id || hasPermission(user, "SETTINGS_MODIFY");
    case "ChatMessage":
      return isGM(user) || subject?.author === user._id;
    case "User":
      return isGM(user) || (action === "update" && subject?._id === user._id);
    case "Actor":
      if (action === "create") return hasPermission(user, "ACTOR_CREATE");
      return action === "update" ? owns : isGM(user);
    case "JournalEntry":
      return action === "create" ? hasPermission(user, "JOURNAL_CREATE") : owns;
    case "Combatant":
    case "JournalEntryPage":
    case "Item":
    case "ActiveEffect":
      return owns;
    case "Token":
      if (action === "update") return owns;
      return hasPermission(user, action === "create" ? "TOKEN_CREATE" : "TOKEN_DELETE");
    default:
      return isGM(user);
  }
}
