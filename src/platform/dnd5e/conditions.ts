import { sendWrite } from "../foundry/connection";
import { mergeInto } from "../foundry/flags";
import { keepFromRestRecovery } from "../modules/rest-recovery";
import type { Character, RestResult } from "./documents";
import { EXHAUSTION, type RestLength } from "./rest/recovery.rules";

export function playsByLegacyRules(): boolean {
  return dnd5e.settings.rulesVersion === "legacy";
}

export function constitutionOf(actor: Character): number {
  return actor.system.abilities.con?.mod ?? 0;
}

export function isImmune(actor: Character, condition: string): boolean {
  return actor.system.traits?.ci?.value?.has(condition) === true;
}

/** The levels of exhaustion that dnd5e's rest takes away. */
export function exhaustionRelief(length: RestLength): number {
  return -(CONFIG.DND5E.restTypes[length].exhaustionDelta ?? 0);
}

/** Sets the level of exhaustion in the update that a rest is about to write. */
export function setExhaustion(actor: Character, result: RestResult, level: number): void {
  mergeInto(result.updateData, { [EXHAUSTION]: level });
  keepFromRestRecovery(actor, result, EXHAUSTION, level);
}

/** Turns statuses on or off. A status that is `undefined`, or already in that state, is not written. */
export async function setStatuses(actor: Actor, statuses: Record<string, boolean | undefined>): Promise<void> {
  for (const [status, active] of Object.entries(statuses)) {
    if (active !== undefined && actor.statuses.has(status) !== active)
      await sendWrite(() => actor.toggleStatusEffect(status, { active }));
  }
}
