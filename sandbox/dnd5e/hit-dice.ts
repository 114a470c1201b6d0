// [dnd5e: documents/actor/actor, rollHitDie and autoSpendHitDice]
import type { Data } from "../common/data.ts";
import { isEmpty, mergeObject } from "../common/objects.ts";
import { Roll } from "../core/roll.ts";
import type { Actor5e } from "./actor.ts";
import { buildRolls, rollMessage } from "./roll-process.ts";

export interface HitDieConfig extends Data {
  /** Such as "d8". Without it, the die is that of the first class that has one left, whatever its size. */
  denomination?: string;
  /** Set to false, here or by a `preRoll` hook, these leave out one of the two writes. */
  modifyHitDice?: boolean;
  modifyHitPoints?: boolean;
  hookNames?: string[];
}

/** Posts the roll, heals, then spends the die. An NPC's die is spent in the write that heals. */
export async function rollHitDie(actor: Actor5e, given: HitDieConfig, givenMessage: Data): Promise<Roll[] | null> {
  const { client } = actor;
  const isNPC = actor.type === "npc";
  const owner = actor.items.find(
    ({ system: { hd } }) => !isNPC && hd?.value && (given.denomination ?? hd.denomination) === hd.denomination,
  );
  const own = actor.system.attributes.hd;
  const denomination = isNPC && own.value > 0 ? `d${own.denomination}` : owner?.system.hd?.denomination;
  if (!denomination) {
    if (isNPC || given.denomination) client.notifications.error(`${actor.name} has no such hit die left.`);
    return null;
  }

  const least = client.system.settings.rulesVersion === "modern" ? 1 : 0;
  const formula = `max(${least}, 1${denomination} + ${actor.system.abilities.con?.mod ?? 0})`;
  const config = { ...given, denomination, subject: actor, hookNames: [...(given.hookNames ?? []), "hitDie"] };
  const kind = client.generation === 13 ? { flags: { dnd5e: { roll: { type: "hitDie" } } } } : { type: "hitDie" };
  const message = mergeObject(mergeObject(rollMessage(actor, "Roll Hit Dice"), { data: kind }), givenMessage);
  const rolls = await buildRolls(client, { config, dialog: { configure: false }, message }, async () => [
    new Roll(client, formula),
  ]);
  if (!rolls[0]) return null;

  const { hp, hd } = actor.system.attributes;
  const updates: Record<"actor" | "class", Data> = { actor: {}, class: {} };
  if (config.modifyHitDice !== false) {
    if (owner) updates.class["system.hd.spent"] = (owner.system.hd?.spent ?? 0) + 1;
    else updates.actor["system.attributes.hd.spent"] = hd.spent + 1;
  }
  if (config.modifyHitPoints !== false) {
    updates.actor["system.attributes.hp.value"] = Math.min(hp.effectiveMax, hp.value + (rolls[0].total ?? 0));
  }
  const hooks = ["dnd5e.rollHitDie", "dnd5e.rollHitDieV2"];
  if (!hooks.every((hook) => client.hooks.call(hook, rolls, { subject: actor, updates }))) return rolls;
  if (!isEmpty(updates.actor)) await actor.update(updates.actor);
  if (!isEmpty(updates.class)) await owner?.update(updates.class);
  client.hooks.callAll("dnd5e.postRollHitDie", rolls, { subject: actor });
  return rolls;
}

/** Rolls hit dice while at least `threshold` hit points are missing. @returns How many. */
export async function autoSpendHitDice(actor: Actor5e, threshold: number): Promise<number | undefined> {
  if (actor.type === "group") return undefined;
  const { effectiveMax } = actor.system.attributes.hp;
  let rolled = 0;
  while (actor.system.attributes.hp.value + threshold <= effectiveMax && (await actor.rollHitDie())) rolled++;
  return rolled;
}
