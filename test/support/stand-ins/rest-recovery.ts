import type { Data } from "../../../sandbox/common/data.ts";
import type { Actor5e } from "../../../sandbox/dnd5e/actor.ts";
import { postRestCard } from "../../../sandbox/dnd5e/rest-card.ts";
import type { RestConfig, RestResult } from "../../../sandbox/dnd5e/rest.ts";
import type { ApplicationV2 } from "../../../sandbox/ui/application.ts";
import type { StandIn } from "../stand-in.ts";

export const REST_RECOVERY_WINDOW = "Rest Recovery";

/**
 * A model of Rest Recovery 5.2.4. It swaps dnd5e's dialog for a window, and makes the rest's writes itself, after the
 * caller's promise has resolved. [roth-michael/FoundryVTT-RestRecovery: scripts/rest-workflow.js, scripts/apps/rest.js]
 */
export function restRecovery(order: StandIn["order"]): StandIn {
  return {
    id: "rest-recovery",
    order,
    load(globals) {
      const { Hooks, foundry } = globals;
      const underWay = new Set<Actor5e>();
      const Application = foundry.applications.api.ApplicationV2 as unknown as new (options: Data) => ApplicationV2;

      class RestWindow extends Application {
        static DEFAULT_OPTIONS = {
          window: { title: REST_RECOVERY_WINDOW },
          actions: {
            hitDie(this: RestWindow) {
              return this.actor.rollHitDie();
            },
            async rest(this: RestWindow) {
              await this.close();
              const { actor, config } = this;
              if (Hooks.call(`dnd5e.${config.type}Rest`, actor, config)) await actor._rest(config);
            },
          },
        };

        readonly workflow = {};

        constructor(
          readonly actor: Actor5e,
          readonly config: RestConfig,
        ) {
          super({ ...config });
        }

        protected override async _renderHTML(): Promise<string> {
          return `<button type="button" data-action="hitDie">Roll Hit Die</button>
            <button type="button" data-action="rest">Rest</button>`;
        }

        protected override _replaceHTML(html: string, content: HTMLElement): void {
          content.innerHTML = html;
        }
      }

      function begin(actor: Actor5e, config: RestConfig): boolean {
        if (actor.type === "group") return false;
        underWay.add(actor);
        if (config.dialog) void new RestWindow(actor, config).render({ force: true });
        return !config.dialog;
      }

      async function write(actor: Actor5e, result: RestResult, config: RestConfig): Promise<void> {
        await Promise.resolve();
        // It works exhaustion out again, from the level before the rest. [rest-workflow.js, _handleExhaustion]
        const { exhaustion } = actor.system.attributes;
        if (config.type === "long") result.updateData["system.attributes.exhaustion"] = Math.max(0, exhaustion - 1);
        await actor.update(result.updateData, { isRest: true });
        await actor.updateEmbeddedDocuments("Item", result.updateItems, { isRest: true });
        if (config.chat) await postRestCard(actor, config, result);
        Hooks.callAll("dnd5e.restCompleted", actor, result, config);
      }

      Hooks.once("init", () => {
        for (const name of ["enable-food-and-water", "foodwater-prompt-newday"]) {
          globals.game.settings.register("rest-recovery", name, {
            scope: "world",
            config: false,
            type: Boolean,
            default: false,
          });
        }
        Hooks.on("dnd5e.preShortRest", begin);
        Hooks.on("dnd5e.preLongRest", begin);
        Hooks.on("dnd5e.preRestCompleted", (actor: Actor5e, result: RestResult, config: RestConfig) => {
          if (underWay.has(actor)) void write(actor, result, config);
          return false;
        });
        Hooks.on("dnd5e.restCompleted", (actor: Actor5e, { deleteItems }: RestResult) => {
          underWay.delete(actor);
          void actor.deleteEmbeddedDocuments("Item", deleteItems, { isRest: true });
        });
      });
    },
  };
}
