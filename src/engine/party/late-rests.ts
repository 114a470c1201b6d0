import { hitPointsOf } from "../../platform/dnd5e/characters";
import { HIT_POINTS } from "../../platform/dnd5e/rest/recovery.rules";
import { mergeInto, valueIn } from "../../platform/foundry/flags";
import type { RestEffect } from "../seams";

/** A rest cannot be saved for later: one that is taken late does not heal the wounds that came after it. */
export const laterWounds: RestEffect = {
  appliesTo: (kind) => kind !== "sheet",
  prepare({ actor, late }) {
    if (!late) return undefined;
    return ({ updateData }) => {
      const healedTo = valueIn(updateData, HIT_POINTS);
      if (typeof healedTo === "number" && late.unhealed > 0) {
        mergeInto(updateData, {
          [HIT_POINTS]: Math.min(healedTo, Math.max(hitPointsOf(actor), healedTo - late.unhealed)),
        });
      }
      return { steps: [late] };
    };
  },
};
