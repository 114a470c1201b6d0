import type { StageRules } from "../../engine/rulebook.rules";
import { number, text, type Shaped } from "../../platform/schema.rules";

/** One GM's tab claims the setting up of the fight, so that it is done once. `at` is the server's time. */
const fight = { scene: text, tab: text, at: number };

declare module "../../engine/episode/episode.rules" {
  interface Steps {
    fight: Shaped<typeof fight>;
    fought: unknown;
  }
}

/** A fight takes place while an episode waits to carry on, and holds up nothing by itself. */
export const fightRules: StageRules = {
  id: "fight",
  steps: { fight, fought: {} },
  answers: { carryOn: ["fight", "fought"] },
};
