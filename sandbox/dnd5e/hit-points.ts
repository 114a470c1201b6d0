// What dnd5e does around any change of hit points. [dnd5e: data/actor/templates/attributes, preUpdateHP and onUpdateHP]
import type { Data } from "../common/data.ts";
import { getProperty, setProperty } from "../common/objects.ts";
import type { Client } from "../core/client.ts";
import { inBackground } from "../core/database.ts";
import { createMessage, getSpeaker } from "../core/documents/chat-message.ts";
import type { Actor5e } from "./actor.ts";
import type { HitPointsSource } from "./sources.ts";
import { addEffect, statusEffect, statusEffectId } from "./statuses.ts";

const HIT_POINTS = "system.attributes.hp";

export function watchHitPoints({ hooks }: Client): void {
  hooks.on("preUpdateActor", (actor: Actor5e, changes: Data, options: Data) => {
    if (actor.type === "group") return;
    const { hp } = actor.system.attributes;
    // This overrules any death saves in the same update.
    if (actor.type !== "vehicle" && hp.value <= 0 && Number(getProperty(changes, `${HIT_POINTS}.value`)) > 0) {
      setProperty(changes, "system.attributes.death.success", 0);
      setProperty(changes, "system.attributes.death.failure", 0);
    }
    setProperty(options, "dnd5e.hp", { ...hp });
  });
  hooks.on("updateActor", (actor: Actor5e, changes: Data, options: Data, userId: string) => {
    if (getProperty(changes, HIT_POINTS)) inBackground(afterChange(actor, changes, options, userId));
  });
}

/** Every client hears of damage or healing, by the writer's account of the hit points before. */
async function afterChange(actor: Actor5e, changes: Data, options: Data, userId: string): Promise<void> {
  const { game, hooks } = actor.client;
  const ownWrite = userId === game.user.id;
  if (ownWrite) await updateBloodied(actor);
  const before = getProperty(options, "dnd5e.hp") as HitPointsSource | undefined;
  if (!before || options.isRest || options.isAdvancement) return;

  const now = actor.system.attributes.hp;
  const [hp, temp] = [now.value - before.value, (now.temp ?? 0) - (before.temp ?? 0)];
  const total = hp + temp;
  if (total === 0) return;
  const hurt = total < 0 && (temp < 0 || now.value < now.effectiveMax);
  if (ownWrite && hurt && getProperty(options, "dnd5e.concentrationCheck") !== false) askForSave(actor, -total);
  hooks.callAll(total > 0 ? "dnd5e.healActor" : "dnd5e.damageActor", actor, { hp, temp, total }, changes, userId);
}

/** Rests included. [dnd5e: documents/actor/actor, updateBloodied] */
async function updateBloodied(actor: Actor5e): Promise<void> {
  const { settings, generation } = actor.client;
  const { value, effectiveMax } = actor.system.attributes.hp;
  if (!effectiveMax || settings.get("dnd5e", "bloodied") === "none") return;
  const effect = actor.effects.get(statusEffectId("bloodied"));
  if (value > effectiveMax / 2) await effect?.delete();
  else if (!effect) await addEffect(actor, statusEffect("bloodied", generation));
}

/** [dnd5e: documents/actor/actor, challengeConcentration and getConcentrationDC] */
function askForSave(actor: Actor5e, damage: number): void {
  if (!actor.statuses.has("concentrating")) return;
  const { client } = actor;
  const dc = Math.min(
    Math.max(10, Math.floor(damage / 2)),
    client.system.settings.rulesVersion === "modern" ? 30 : Infinity,
  );
  inBackground(
    createMessage(client, {
      content: `<div class="chat-card request-card">DC ${dc} Concentration</div>`,
      whisper: client.game.users.filter((user) => actor.testUserPermission(user, "OWNER")),
      speaker: getSpeaker(client, { actor }),
    }),
  );
}
