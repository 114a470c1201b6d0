// Conditions and other statuses. [dnd5e: config, conditionTypes, statusEffects and conditionEffects; settings, applyLegacyRules]
import type { Generation, Source } from "../common/data.ts";
import { expectOnly, strict, unmodelled } from "../common/strict.ts";
import { capitalize } from "../common/text.ts";
import type { Client } from "../core/client.ts";
import type { Actor5e } from "./actor.ts";
import type { ActiveEffect5e } from "./effect.ts";
import { changeExhaustion } from "./exhaustion.ts";

const STATUSES = [
  ..."blinded charmed deafened exhaustion frightened grappled poisoned prone restrained incapacitated".split(" "),
  ..."concentrating dead dehydration malnutrition sleeping surprised unconscious".split(" "),
];

/** The statuses that bring each consequence, under the rules of 2024. */
const CONSEQUENCES: Partial<Record<string, string[]>> = {
  noMovement: ["grappled", "restrained", "unconscious"],
  dehydrated: ["dehydration"],
  malnourished: ["malnutrition"],
  initiativeDisadvantage: ["incapacitated", "surprised"],
};

export interface ToggleOptions {
  active?: boolean;
  /** dnd5e 6 only: how far to raise or lower exhaustion. */
  levels?: number;
}

/** The effect of a status has the same id on every actor. [dnd5e: dnd5e.mjs, _configureStatusEffects] */
export function statusEffectId(status: string): string {
  return `dnd5e${status}`.padEnd(16, "0").slice(0, 16);
}

export function statusEffect(status: string, generation: Generation): Source {
  return {
    _id: statusEffectId(status),
    name: capitalize(status),
    ...(generation === 13 ? { type: "base" } : { type: "condition", system: { type: status, level: null } }),
    statuses: [status],
    disabled: false,
    flags: {},
  };
}

export function hasConditionEffect({ client, statuses }: Actor5e, consequence: string): boolean {
  const causes = CONSEQUENCES[consequence] ?? unmodelled(`the condition effect "${consequence}"`);
  if (consequence === "initiativeDisadvantage" && client.system.settings.rulesVersion === "legacy") return false;
  return causes.some((status) => statuses.has(status));
}

/**
 * Resolves to the new effect, true if it was there to stay, or false if it was removed. In dnd5e 6 each call for
 * exhaustion changes its level, whatever `active` says. [types: client/documents/actor; dnd5e 6: documents/actor/actor]
 */
export async function toggleStatusEffect(
  actor: Actor5e,
  status: string,
  options: ToggleOptions,
): Promise<ActiveEffect5e | boolean | undefined> {
  const { generation } = actor.client;
  expectOnly("the options of toggleStatusEffect", options, generation === 13 ? ["active"] : ["active", "levels"]);
  if (!STATUSES.includes(status)) unmodelled(`the status "${status}"`);
  const changed = status === "exhaustion" && generation === 14 && (await changeExhaustion(actor, options.levels ?? 1));
  if (changed) return changed;

  const existing = actor.effects.get(statusEffectId(status));
  if (existing && options.active) return true;
  if (existing) return existing.delete().then(() => false);
  return options.active === false ? undefined : addEffect(actor, statusEffect(status, generation));
}

export async function addEffect(actor: Actor5e, source: Source): Promise<ActiveEffect5e | undefined> {
  const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [source], { keepId: true });
  return effect as ActiveEffect5e | undefined;
}

/** The global `ActiveEffect`. An effect made from a status is unsaved. [types: client/documents/active-effect] */
export function activeEffectGlobal(client: Client) {
  const fromStatusEffect = async (status: string) =>
    client.instantiate("ActiveEffect", statusEffect(status, client.generation), null);
  return strict("ActiveEffect", { implementation: strict("ActiveEffect.implementation", { fromStatusEffect }) });
}
