import { expandObject } from "../../../sandbox/common/objects.ts";
import type { Actor5e } from "../../../sandbox/dnd5e/actor.ts";
import type { RestResult } from "../../../sandbox/dnd5e/rest.ts";
import type { StandIn } from "../stand-in.ts";

/**
 * A model of Respite 3.3.11. It turns players' rests away unless a setting says otherwise. While the GM runs a rest of
 * its own, it takes the healing out of every rest on that client. [ionrift-gm/ionrift-respite: scripts/module.js]
 */
export function respite(order: StandIn["order"], { gmIsRunningIt = false } = {}): StandIn {
  const id = "ionrift-respite";
  return {
    id,
    order,
    load({ game, Hooks, ui }) {
      const isRestActive = gmIsRunningIt && game.user.isGM;
      Object.assign(game, { ionrift: { respite: { isRestActive } } });

      function admit(): boolean {
        const turnedAway = !game.user.isGM && game.settings.get(id, "interceptRests") === true;
        if (turnedAway) ui.notifications.warn("The GM runs this world's rests.");
        return !turnedAway;
      }

      function withholdHealing(_actor: Actor5e, result: RestResult): void {
        const update = expandObject(result.updateData) as { system?: { attributes?: object } };
        delete update.system?.attributes;
        result.updateData = update;
        result.updateItems = result.updateItems.filter((changes) => !("system.hd.spent" in changes));
      }

      Hooks.once("init", () => {
        game.settings.register(id, "interceptRests", { scope: "world", type: Boolean, default: true });
        for (const hook of ["dnd5e.preShortRest", "dnd5e.preLongRest"]) Hooks.on(hook, admit);
        if (isRestActive) Hooks.on("dnd5e.preRestCompleted", withholdHealing);
      });
    },
  };
}
