import { lastStep } from "../../engine/episode/episode.rules";
import type { StageRules } from "../../engine/rulebook.rules";
import { number, text, type Shaped } from "../../platform/schema.rules";
import { chosenFoes, ended, sceneIn } from "../encounters/encounters.rules";

/** One GM's tab claims the setting up of the fight, so that it is done once. `at` is the server's time. */
const fight = { scene: text, tab: text, at: number };

declare module "../../engine/episode/episode.rules" {
  interface Steps {
    fight: Shaped<typeof fight>;
  }
}

/** A fight takes place while an episode waits to carry on. */
export const fightRules: StageRules = {
  id: "fight",
  steps: { foes: chosenFoes, fight, fought: ended },
  answers: { carryOn: ["foes", "fight", "fought"] },
  // A leg goes on past a harmless result, unless a GM who has not seen it first may still call it a fight.
  need({ steps }) {
    const draw = sceneIn(steps);
    const wasPreviewed = draw?.revealed ?? lastStep(steps, "veil")?.previewer;
    return draw?.undecided && !wasPreviewed ? "carryOn" : undefined;
  },
};
