import type { RestLength } from "./recovery.rules";

/** Whether dnd5e's card for a rest would have something to click: a feature that is used when such a rest ends. */
export function offersActivities(actor: Actor, length: RestLength): boolean {
  const periods = CONFIG.DND5E.restTypes[length].activationPeriods ?? [];
  return dnd5e.dataModels.chatMessage.fields.ActivationsField.getActivations(actor, periods).length > 0;
}
