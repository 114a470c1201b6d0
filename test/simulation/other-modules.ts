// What other modules do in dnd5e's rest hooks. Each is loaded in every tab.
import type { Data } from "../../sandbox/common/data.ts";
import type { Globals } from "../../sandbox/core/globals.ts";
import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import type { RestResult } from "../../sandbox/dnd5e/rest.ts";

const HIT_POINTS = "system.attributes.hp.value";

/** With `limitsHealing`, a long rest heals up to this many hit points. */
export const HEALING_LIMIT = 20;

export const OTHER_MODULES = {
  limitsHealing({ Hooks, foundry }: Globals): void {
    Hooks.on("dnd5e.preRestCompleted", (actor: Actor5e, { longRest, updateData }: RestResult) => {
      const limit = Math.max(actor.system.attributes.hp.value, HEALING_LIMIT);
      const planned = Number(foundry.utils.getProperty(updateData, HIT_POINTS));
      if (longRest && planned > limit) foundry.utils.mergeObject(updateData, { [HIT_POINTS]: limit });
    });
  },

  healsOnHitDie({ Hooks }: Globals): void {
    Hooks.on("dnd5e.rollHitDie", (_rolls: unknown, { subject }: { subject: Actor5e }) => {
      const { value, effectiveMax } = subject.system.attributes.hp;
      void subject.update({ [HIT_POINTS]: Math.min(effectiveMax, value + 3) });
    });
  },

  /** Cancels a character's long rest, and starts a new one a second later. */
  restartsRests({ Hooks, setTimeout }: Globals & Pick<typeof globalThis, "setTimeout">): void {
    Hooks.on("dnd5e.longRest", (actor: Actor5e, config: Data) => {
      if (config.restarted || actor.type !== "character") return true;
      setTimeout(() => void actor.longRest({ dialog: false, restarted: true }), 1000);
      return false;
    });
  },
};

export type OtherModule = keyof typeof OTHER_MODULES;
