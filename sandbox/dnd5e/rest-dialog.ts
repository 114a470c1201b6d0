import type { DialogSpec } from "../core/dialogs.ts";
import type { Actor5e } from "./actor.ts";
import type { RestConfig } from "./rest.ts";

/**
 * The rest dialog, whose answers go into `config`. A hit die is spent the moment it is rolled, even if the dialog
 * is then closed. [dnd5e: applications/actor/rest]
 */
export const RestDialog = { configure };

/** Rejects if the dialog is closed. */
async function configure(actor: Actor5e, config: RestConfig): Promise<RestConfig> {
  const { client } = actor;
  const offersHitDice = config.type === "short" && actor.type !== "group";
  const fields: DialogSpec["fields"] = [];
  const rest = client.system.config.restTypes[config.type];
  const minutes = rest.duration[client.system.settings.restVariant];
  const boxes = [
    { name: "newDay", label: "New Day", offered: minutes > 10 && minutes < 24 * 60 },
    { name: "recoverTemp", label: "Remove Temp HP", offered: "recoverTemp" in rest },
    { name: "recoverTempMax", label: "Recover Max HP", offered: "recoverTempMax" in rest },
  ];
  // A request locks these boxes.
  for (const { name, label, offered } of boxes) {
    if (offered && !config.request) fields.push({ name, label, value: config[name] === true });
  }
  if (offersHitDice) fields.push({ name: "autoHD", label: "Auto Spend HD", value: config.autoHD === true });
  if (actor.type === "group") fields.push({ name: "autoRest", label: "Auto Rest", value: false });

  const answer = await client.ask({
    kind: "rest",
    title: rest.label,
    content: () => (offersHitDice ? hitDiceSummary(actor) : "<p>Take this rest now?</p>"),
    fields,
    buttons: [
      ...(offersHitDice ? [{ label: "Roll Hit Die", run: () => actor.rollHitDie() }] : []),
      { label: "Rest", default: true },
    ],
  });
  if (!answer) throw new Error("The rest dialog was closed.");
  return Object.assign(config, answer.values);
}

function hitDiceSummary({ system }: Actor5e): string {
  const { hp, hd } = system.attributes;
  return `<p>Hit points <strong>${hp.value} / ${hp.effectiveMax}</strong>. Hit dice <strong>${hd.value} / ${hd.max}</strong>.</p>`;
}
