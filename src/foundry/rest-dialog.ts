import * as v from "valibot";
import type { RestConfig } from "./dnd5e";

// A hit die's hooks do not say whether it belongs to a rest, and no hook says that a rest's dialog has closed.

const open = new Map<Actor, RestConfig>();

/** Rest Recovery replaces dnd5e's dialog with a window that has the rest's config among its options. */
const restRecoveryWindow = v.object({
  actor: v.unknown(),
  workflow: v.object({}),
  options: v.object({ type: v.literal("short") }),
});

export function watchDialog(actor: Actor, config: RestConfig): void {
  const { dialogClass } = config;
  if (!dialogClass) return;
  config.dialogClass = {
    async configure(...parameters): Promise<RestConfig> {
      open.set(actor, config);
      try {
        return await dialogClass.configure(...parameters);
      } finally {
        open.delete(actor);
      }
    },
  };
}

export function hasDialogOpen(actor: Actor): boolean {
  return open.has(actor);
}

/** The short rest whose dialog this client has open for an actor. */
export function restInDialog(actor: Actor): RestConfig | undefined {
  for (const window of open.has(actor) ? [] : foundry.applications.instances.values()) {
    if (v.is(restRecoveryWindow, window) && window.actor === actor) return window.options;
  }
  return open.get(actor);
}
