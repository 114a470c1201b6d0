import type { Feature } from "../../engine/seams";
import { onOwnCombatEnded } from "../../platform/foundry/combats";
import { attempt } from "../../platform/foundry/notices";
import { afterCombat } from "./end";
import { fight } from "./fight";

/** Fighting a dangerous encounter. */
export const fightFeature: Feature = {
  stages: [fight],
  init() {
    onOwnCombatEnded((combat) => {
      attempt(() => afterCombat(combat));
    });
  },
};
