import type { Item5e, RestResult } from "../dnd5e/documents";
import { mergeInto } from "../foundry/flags";

// The Rest Recovery module tracks food and water too. The names here are from its scripts/constants.js.

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "rest-recovery.enable-food-and-water": boolean;
    "rest-recovery.foodwater-prompt-newday": boolean;
    "rest-recovery.food-units-per-day": number;
    "rest-recovery.water-units-per-day": number;
  }
}

const ID = "rest-recovery";
const SUPPLIES = ["food", "water"] as const;
type Supply = (typeof SUPPLIES)[number];

export function hasRestRecovery(): boolean {
  return game.modules.get(ID)?.active === true;
}

/** `undefined` if the installed version of Rest Recovery lacks the setting. */
function setting(name: "enable-food-and-water" | "foodwater-prompt-newday" | `${Supply}-units-per-day`): unknown {
  return hasRestRecovery() && game.settings.settings.has(`${ID}.${name}`) ? game.settings.get(ID, name) : undefined;
}

function flag(document: Actor | Item, path: string): unknown {
  return foundry.utils.getProperty(document.flags, path);
}

/** "food", "water" or "both". Rest Recovery reads an item's subtype; its older versions used a flag. */
export function listedInRestRecovery(item: Item5e): string | undefined {
  const isEnabled = flag(item, `${ID}.data.consumable.enabled`) === true;
  const flagged = isEnabled ? (flag(item, `${ID}.data.consumable.type`) ?? "food") : undefined;
  return [...SUPPLIES, "both" as const].find((type) => type === (item.system.type?.subtype || flagged));
}

export function exemptInRestRecovery(actor: Actor): Supply[] {
  const forced = { food: "noFood", water: "noWater" };
  return SUPPLIES.filter(
    (supply) => flag(actor, "dnd5e.noFoodWater") || flag(actor, `dae.${ID}.force.${forced[supply]}`),
  );
}

/** Whether Rest Recovery's window will ask what to eat. Of the rests that we start, only a short rest opens it. */
export function restRecoveryServes(length: string): boolean {
  const isAsked = setting("foodwater-prompt-newday") === true || game.settings.get("dnd5e", "restVariant") === "gritty";
  return length === "short" && setting("enable-food-and-water") === true && isAsked;
}

/** The supplies of which Rest Recovery has counted a full day's worth, from items that the character used. */
export function satedInRestRecovery(actor: Actor): Supply[] {
  if (setting("enable-food-and-water") !== true) return [];
  return SUPPLIES.filter(
    (supply) => Number(flag(actor, `${ID}.data.sated.${supply}`)) >= (Number(setting(`${supply}-units-per-day`)) || 1),
  );
}

/** Resets Rest Recovery's count of what was eaten today, which it does itself only in its own window. */
export function spendSatiety(actor: Actor, { updateData }: RestResult): void {
  for (const supply of satedInRestRecovery(actor)) mergeInto(updateData, { [`flags.${ID}.data.sated.${supply}`]: 0 });
}

/** Rest Recovery recomputes a rest after every other module's hook. This sets one value again as the write is sent. */
export function keepFromRestRecovery(actor: Actor, result: RestResult, path: string, value: unknown): void {
  if (!hasRestRecovery()) return;
  const listener = Hooks.on("preUpdateActor", (updated: Actor, changes: object, options: object) => {
    if (updated !== actor) return;
    if ("isRest" in options && path in result.updateData) {
      result.updateData[path] = value;
      foundry.utils.setProperty(changes, path, value);
    }
    if ("isRest" in options) Hooks.off("preUpdateActor", listener);
  });
}
