import type { Feature } from "../../engine/seams";
import { t } from "../../platform/foundry/i18n";
import { freeRest, oneFreeRest } from "./free-rest";
import { questEnd, questStart } from "./quest";
import { questing, questSwitch } from "./quest.rules";

/** Quests, with one free long rest in each. */
export const questFeature: Feature = {
  isOn: ({ quests }) => quests,
  kinds: [freeRest, questStart, questEnd],
  restEffects: [oneFreeRest],
  standing: questing,
  houseRules: questSwitch,
  describeChange: (before, after) => (before.freeRestUsed && !after.freeRestUsed ? [t("Undo.FreeRest")] : []),
};
