import type { Actor5e } from "../../../sandbox/dnd5e/actor.ts";
import type { RestConfig } from "../../../sandbox/dnd5e/rest.ts";
import type { StandIn } from "../stand-in.ts";

interface Sky {
  precipitation: { type: string | null; intensity: number };
}

/**
 * A model of Calendaria 1.1.2, set to advance the clock by dnd5e's own length of a rest.
 * [Sayshal/Calendaria: scripts/integrations/rest-time.mjs]
 */
export function calendaria(order: StandIn["order"], weather: Sky | null = null): StandIn {
  return {
    id: "calendaria",
    order,
    load(globals) {
      const { game, Hooks } = globals;
      globals.CALENDARIA = { api: { getCurrentWeather: () => weather } };

      function claimClock(_actor: Actor5e, config: RestConfig): void {
        const unattended = config.dialog === false || Boolean(config.request);
        config.advanceTime = !unattended || config.advanceTime !== false;
      }

      function moveClock({ type }: Actor5e, config: RestConfig): void {
        const wanted = config.advanceTime !== false || type === "group";
        if (!wanted || !game.user.isGM) return;
        config.advanceTime = false;
        void game.time.advance((config.duration ?? 0) * 60);
      }

      Hooks.once("init", () => {
        for (const hook of ["preShortRest", "preLongRest"]) Hooks.on(`dnd5e.${hook}`, claimClock);
        for (const hook of ["shortRest", "longRest"]) Hooks.on(`dnd5e.${hook}`, moveClock);
      });
    },
  };
}
