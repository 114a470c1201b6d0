import * as v from "valibot";
import type { RestConfig } from "../documents";
import { report } from "../../foundry/notices";

// No hook of dnd5e's says that a rest's dialog has closed, or can wait, so we put a class of our own around the dialog's.

export type Preparation = () => Promise<Partial<RestConfig>>;

const inDialog = new Map<Actor, RestConfig>();

export function hasDialogOpen(actor: Actor): boolean {
  return inDialog.has(actor);
}

/** The short rest whose dialog is open: dnd5e's, or Rest Recovery's. */
export function restInDialog(actor: Actor): RestConfig | undefined {
  return inDialog.get(actor) ?? restRecoveryConfig(actor);
}

export function watchDialog(actor: Actor, config: RestConfig): void {
  const { dialogClass } = config;
  if (!dialogClass) return;
  config.dialogClass = {
    async configure(...parameters): Promise<RestConfig> {
      inDialog.set(actor, config);
      try {
        return await dialogClass.configure(...parameters);
      } finally {
        inDialog.delete(actor);
      }
    },
  };
}

/** The dialog is all that dnd5e awaits before it plans a rest, so a rest without one gets one that shows nothing. */
export function prepareAfterDialog(config: RestConfig, prepare: Preparation): void {
  const { dialog, dialogClass } = config;
  config.dialog = true;
  config.dialogClass = {
    async configure(...parameters): Promise<RestConfig> {
      const chosen = dialog && dialogClass ? await dialogClass.configure(...parameters) : config;
      try {
        return { ...chosen, ...(await prepare()), dialog };
      } catch (error) {
        // dnd5e takes any error here for a closed dialog, and says nothing.
        report(error);
        throw error;
      }
    },
  };
}

/** Rest Recovery replaces dnd5e's dialog with a window that has the rest's config among its options. */
const restRecoveryWindow = v.object({
  actor: v.unknown(),
  workflow: v.object({}),
  options: v.object({ type: v.literal("short") }),
});

function restRecoveryConfig(actor: Actor): RestConfig | undefined {
  for (const window of foundry.applications.instances.values()) {
    if (v.is(restRecoveryWindow, window) && window.actor === actor) return window.options;
  }
  return undefined;
}
