import { hitPointsOf, isDead } from "../../platform/dnd5e/characters";
import { itemsOf, type Character } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { hasNeed } from "../provisions/needs";
import type { Sentry } from "./roster.rules";

/** dnd5e makes an identifier from the name where an item has none, so the translated names are here too. */
const TRANCE = /(^|-)(trance|transe|sentrys-rest)$/;

function watchesStood(camper: Character, form: Character): number {
  if (isDead(form) || hitPointsOf(form) <= 0) return 0;
  const trances = itemsOf(form).some((item) => !("quantity" in item.system) && TRANCE.test(item.identifier));
  return trances || !hasNeed(camper, "sleep") ? 2 : 1;
}

/** A camper as they are now, which may be in another shape. */
export function sentryOf(camper: Character): Sentry {
  const form = formOf(camper);
  return {
    id: camper.id,
    name: camper.name,
    passive: form.system.skills?.prc?.passive,
    stands: watchesStood(camper, form),
  };
}
