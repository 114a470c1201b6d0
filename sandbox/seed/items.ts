// Builders of items. Those of dnd5e's compendiums have their real types, identifiers and uses. [dnd5e: packs/_source]
import type { Source } from "../common/data.ts";
import type { ItemSystemSource, Recovery } from "../dnd5e/sources.ts";
import { idOf } from "./ids.ts";

export function item(name: string, type: string, system: ItemSystemSource): Source {
  return { _id: idOf(name), name, type, img: "/icons/svg/item-bag.svg", system, flags: {} };
}

export function gear(name: string, identifier: string, quantity = 1): Source {
  return item(name, "loot", { identifier, quantity, container: null });
}

/** A feature with all its uses spent. */
export function feature(name: string, max: number, period: string): Source {
  const recovery: Recovery[] = [{ period, type: "recoverAll" }];
  return item(name, "feat", { uses: { max: String(max), spent: max, recovery, autoDestroy: false } });
}

/** An empty wand that regains a formula's worth of charges at dawn. */
export function wand(name: string, max: number, formula: string): Source {
  const recovery: Recovery[] = [{ period: "dawn", type: "formula", formula }];
  return item(name, "equipment", { quantity: 1, uses: { max: String(max), spent: max, recovery } });
}

/** A feature that is used on finishing a rest, and so has a link on dnd5e's rest card. */
export function restActivity(name: string, activation: "shortRest" | "longRest"): Source {
  const _id = idOf(`use ${name}`);
  return item(name, "feat", { activities: { [_id]: { _id, type: "utility", activation: { type: activation } } } });
}

/** An actor's enchanted weapon and the feature that came with it. The enchantment also gave the weapon an activity. */
export function enchantment(actorName: string, weaponName: string, expiry: "shortRest" | "longRest"): Source[] {
  const [_id, activityId] = [idOf(`spell on ${weaponName}`), idOf(`flare of ${weaponName}`)];
  const actor = `Actor.${idOf(actorName)}`;
  const effect = { _id, name: "Enchanted", type: "enchantment", origin: actor, duration: { expiry }, flags: {} };
  const activity = { _id: activityId, type: "utility", flags: { dnd5e: { dependentOn: _id } } };
  const dependentOn = `${actor}.Item.${idOf(weaponName)}.ActiveEffect.${_id}`;
  return [
    { ...item(weaponName, "weapon", { activities: { [activityId]: activity } }), effects: [effect] },
    { ...item(`Glow of ${weaponName}`, "feat", {}), flags: { dnd5e: { dependentOn } } },
  ];
}

export function trance(): Source {
  return item("Trance", "feat", { identifier: "trance", type: { value: "race", subtype: "" } });
}

/** Each of the quantity has this many uses. Water is of the kind "food" too; others are "potion" and "poison". */
export function consumable(name: string, identifier: string, options: ConsumableOptions = {}): Source {
  const { kind = "food", quantity = 1, uses = 1, autoDestroy = true } = options;
  return item(name, "consumable", {
    identifier,
    type: { value: kind, subtype: "" },
    quantity,
    container: null,
    identified: true,
    unidentified: { name: "" },
    properties: [],
    uses: { max: String(uses), spent: 0, recovery: [], autoDestroy },
  });
}

interface ConsumableOptions {
  kind?: string;
  quantity?: number;
  uses?: number;
  autoDestroy?: boolean;
}

/** The same under both sets of rules. */
export function rations(quantity: number): Source {
  return consumable("Rations", "rations", { quantity });
}

/** A container, followed by what is in it. What is inside an inner container stays there. */
export function container(name: string, identifier: string, contents: Source[]): Source[] {
  const packed = contents.map((each) => {
    const system = each.system as ItemSystemSource;
    return { ...each, system: { ...system, container: system.container ?? idOf(name) } };
  });
  return [item(name, "container", { identifier, quantity: 1, container: null, identified: true }), ...packed];
}

/** In 2014 one item with four uses; in 2024 a container of four pints. */
export function waterskin(rules: 2014 | 2024): Source[] {
  if (rules === 2014) return [consumable("Waterskin", "waterskin", { uses: 4, autoDestroy: false })];
  return container("Waterskin", "waterskin", [consumable("Water (Pint)", "water-pint", { quantity: 4 })]);
}

/** The spell holds no berries and has no uses. */
export function goodberrySpell(): Source {
  return item("Goodberry", "spell", { identifier: "goodberry", uses: { max: "", spent: 0, recovery: [] } });
}

/** What the spell of 2024 links to. That of 2014 has no such item. */
export function magicalBerries(quantity = 10): Source {
  const berries = consumable("Magical Berries", "magical-berries", { quantity });
  return { ...berries, system: { ...(berries.system as ItemSystemSource), properties: ["mgc"] } };
}
