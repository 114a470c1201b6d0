// What a rest gives back. Nothing here writes. [dnd5e: documents/actor/actor, _getRest…Recovery; documents/actor/hit-dice]
import { isEmpty, mergeObject } from "../common/objects.ts";
import type { Actor5e } from "./actor.ts";
import type { RestConfig, RestResult } from "./rest.ts";
import { DAILY_PERIODS, type Periods } from "./uses.ts";

/** @param soFar What happened in the dialog: the actor as it was before, and the hit dice and points since. */
export async function planRecovery(
  actor: Actor5e,
  config: RestConfig,
  soFar: Partial<RestResult>,
): Promise<RestResult> {
  const { recoverHitDice, recoverHitPoints } = actor.client.system.config.restTypes[config.type];
  const result: RestResult = {
    type: config.type,
    longRest: config.type === "long",
    newDay: config.newDay === true,
    request: config.request,
    clone: actor.clone(),
    deltas: { hitPoints: soFar.dhp ?? 0, hitDice: soFar.dhd ?? 0 },
    dhp: 0,
    dhd: 0,
    updateData: {},
    updateItems: [],
    deleteItems: [],
    rolls: [],
    ...soFar,
  };
  if (recoverHitDice) planHitDice(actor, result);
  if (recoverHitPoints) planHitPoints(actor, config, result);
  planSpellSlots(actor, result);
  await planItemUses(actor, restPeriods(actor, config), result);
  const deprived = ["malnourished", "dehydrated"].some((effect) => result.clone.hasConditionEffect(effect));
  if (config.exhaustionDelta && !deprived) {
    // This merge is what turns the dotted keys of a long rest into nested ones. A short rest's stay dotted.
    const exhaustion = Math.max(0, result.clone.system.attributes.exhaustion + config.exhaustionDelta);
    mergeObject(result.updateData, { "system.attributes.exhaustion": exhaustion });
  }
  return Object.assign(result, { dhp: result.deltas.hitPoints, dhd: result.deltas.hitDice });
}

/** All of them under the 2024 rules and half under those of 2014, the largest dice first. */
function planHitDice(actor: Actor5e, result: RestResult): void {
  const { max } = actor.system.attributes.hd;
  let allowance = actor.client.system.settings.rulesVersion === "modern" ? max : Math.max(1, Math.floor(max / 2));
  if (actor.type === "npc") {
    const { spent } = actor.system.attributes.hd;
    const regained = Math.min(spent, allowance);
    result.updateData["system.attributes.hd.spent"] = spent - regained;
    result.deltas.hitDice += regained;
    return;
  }
  const classes = actor.items.contents.flatMap(({ id, system: { hd } }) => (hd ? [{ id, ...hd }] : []));
  classes.sort((a, b) => Number(b.denomination.slice(1)) - Number(a.denomination.slice(1)));
  for (const { id, spent } of classes) {
    const regained = Math.min(spent, allowance);
    if (regained > 0) result.updateItems.push({ _id: id, "system.hd.spent": spent - regained });
    result.deltas.hitDice += regained;
    allowance -= regained;
  }
}

function planHitPoints(actor: Actor5e, { recoverTemp, recoverTempMax }: RestConfig, result: RestResult): void {
  const { hp } = actor.system.attributes;
  const full = recoverTempMax ? hp.max : hp.effectiveMax;
  if (recoverTempMax) result.updateData["system.attributes.hp.tempmax"] = 0;
  result.updateData["system.attributes.hp.value"] = full;
  if (recoverTemp) result.updateData["system.attributes.hp.temp"] = 0;
  result.deltas.hitPoints += Math.max(0, full - hp.value);
}

function planSpellSlots(actor: Actor5e, result: RestResult): void {
  const { recoverSpellSlotTypes } = actor.client.system.config.restTypes[result.type];
  for (const [key, { type, max }] of Object.entries(actor.system.spells)) {
    if (recoverSpellSlotTypes.has(type)) result.updateData[`system.spells.${key}.value`] = max;
  }
}

/** In dnd5e 6 a new day recovers daily uses only where the calendar does not. */
function restPeriods({ client: { system, generation } }: Actor5e, config: RestConfig): Periods {
  const { recoverPeriods } = system.config.restTypes[config.type];
  const newDay = Boolean(config.recoverDailyUses) || config.newDay === true;
  if (generation === 13) return [...(newDay ? DAILY_PERIODS : []), ...recoverPeriods];

  const { calendarConfig, restVariant } = system.settings;
  const days = restVariant === "gritty" && config.type === "long" ? 7 : 1;
  const daily = newDay && calendarConfig.manualRecovery ? DAILY_PERIODS.map((period) => [period, days] as const) : [];
  return new Map([...daily, ...recoverPeriods.map((period) => [period, 1] as const)]);
}

export async function planItemUses(
  actor: Actor5e,
  periods: Periods,
  plan: Pick<RestResult, "updateItems" | "deleteItems" | "rolls">,
): Promise<void> {
  for (const { id, system } of actor.items) {
    if (!system.recoverUses) continue;
    const { updates, rolls, destroy } = await system.recoverUses(periods);
    if (destroy) plan.deleteItems.push(id);
    else if (!isEmpty(updates)) plan.updateItems.push({ _id: id, ...updates });
    plan.rolls.push(...rolls);
  }
}
