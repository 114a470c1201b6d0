import { charactersIn, findGroup } from "../../platform/dnd5e/groups";
import { MODULE_ID } from "../../platform/foundry/module";

export interface Change {
  /** Absent when the change could concern anyone. */
  actorId?: string;
  /** The user who wrote to the actor's record, if that is what changed. */
  author?: string;
}

type Listener = (change: Change) => void;

const listeners = new Set<Listener>();
const followed = new Set<string>();

/** Returns the function that stops listening. */
export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Asks to hear of the next change to more than an actor's record: hit points, coins, gear, speed, its token. */
export function followActor(actorId: string): void {
  followed.add(actorId);
}

export function announceToAll(): void {
  announce({});
}

function announce(change: Change): void {
  followed.delete(change.actorId ?? "");
  for (const listener of [...listeners]) listener(change);
}

function announceIfFollowed(actorId: string | null | undefined): void {
  if (actorId && followed.has(actorId)) announce({ actorId });
}

export function registerChanges(): void {
  Hooks.on("updateActor", ({ id }, changes, _options, author) => {
    // Foundry 13 reports an erased record under the key "-=make-camp".
    const recorded = Object.keys(changes.flags ?? {}).some((key) => key.endsWith(MODULE_ID));
    if (id && recorded) announce({ actorId: id, author });
    else announceIfFollowed(id);
    // These show on other characters' cards and in the ledger too.
    if ("name" in changes || "ownership" in changes) announceToAll();
  });
  for (const hook of ["createToken", "updateToken", "deleteToken"] as const) {
    Hooks.on(hook, ({ actorId }: TokenDocument) => {
      announceIfFollowed(actorId);
      // A group's token stands for its members.
      const group = findGroup(actorId ?? undefined);
      for (const { id } of group ? charactersIn(group) : []) announceIfFollowed(id);
    });
  }
  for (const hook of [
    "createItem",
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
  ] as const) {
    Hooks.on(hook, ({ parent }: Item | ActiveEffect) => {
      announceIfFollowed(parent?.id);
    });
  }
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => {
      if (key.startsWith("dnd5e.")) announceToAll();
    });
  }
  for (const hook of [
    "createActor",
    "deleteActor",
    "userConnected",
    "updateUser",
    "updateScene",
    "deleteScene",
    "createCombat",
    "canvasReady",
  ] as const) {
    Hooks.on(hook, announceToAll);
  }
}
