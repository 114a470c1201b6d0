declare module "../../platform/foundry/flags" {
  interface ItemFlags {
    /** What the item's owner says that it is: "food", "water" or "none". */
    provision?: string;
  }
}

export interface Consumable {
  name: string;
  identifier: string;
  quantity: number;
  /** In pounds. */
  weight: number;
  container?: string;
}

/** Shaped as dnd5e's own rations and pints of water are. */
export function consumableSource({ name, weight, ...system }: Consumable): Item.CreateData {
  const uses = { max: "1", spent: 0, recovery: [], autoDestroy: true };
  const shape = { type: { value: "food" }, uses, weight: { value: weight, units: "lb" } };
  return { name, type: "consumable", system: { ...system, ...shape } };
}

export async function addConsumable(actor: Actor, consumable: Consumable): Promise<void> {
  await actor.createEmbeddedDocuments("Item", [consumableSource(consumable)]);
}
