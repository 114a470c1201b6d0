import { Roll } from "../core/roll.ts";
import type { Actor5e } from "./actor.ts";
import { buildRolls, type RollMessageConfig, rollMessage } from "./roll-process.ts";

/** Posts the roll, then heals and spends the die in two writes. [dnd5e: documents/actor/actor, rollHitDie] */
export async function rollHitDie(actor: Actor5e, { denomination }: { denomination?: string }): Promise<Roll[] | null> {
  const { client } = actor;
  const owner = actor.items.find(
    ({ system: { hd } }) => hd?.value && (denomination ?? hd.denomination) === hd.denomination,
  );
  const hd = owner?.system.hd;
  if (!owner || !hd) return null;

  const least = client.system.settings.rulesVersion === "modern" ? 1 : 0;
  const formula = `max(${least}, 1${hd.denomination} + ${actor.system.abilities.con?.mod ?? 0})`;
  const config = { denomination: hd.denomination, subject: actor, hookNames: ["hitDie"] };
  const message: RollMessageConfig = rollMessage(actor, "Roll Hit Dice");
  const rolls = await buildRolls(client, { config, dialog: { configure: false }, message }, async () => [
    new Roll(client, formula),
  ]);
  if (!rolls[0]) return null;

  const { hp } = actor.system.attributes;
  const updates = {
    actor: { "system.attributes.hp.value": Math.min(hp.effectiveMax, hp.value + (rolls[0].total ?? 0)) },
    class: { "system.hd.spent": (owner.system.hd?.spent ?? 0) + 1 },
  };
  const hooks = ["dnd5e.rollHitDie", "dnd5e.rollHitDieV2"];
  if (!hooks.every((hook) => client.hooks.call(hook, rolls, { subject: actor, updates }))) return rolls;
  await actor.update(updates.actor);
  await owner.update(updates.class);
  client.hooks.callAll("dnd5e.postRollHitDie", rolls, { subject: actor });
  return rolls;
}

/** Rolls hit dice while at least `threshold` hit points are missing. */
export async function spendHitDice(actor: Actor5e, threshold: number): Promise<void> {
  const missing = () => actor.system.attributes.hp.effectiveMax - actor.system.attributes.hp.value;
  while (missing() >= threshold) {
    if (!(await actor.rollHitDie())) return;
  }
}
