// The few items of dnd5e's compendiums that the module asks for by id. [dnd5e: packs/_source/equipment24 and items]
import type { Source } from "../common/data.ts";
import type { PackData } from "../common/module-package.ts";
import { gear, rations, waterskin } from "./items.ts";

function pack(id: string, label: string, items: Record<string, Source | undefined>): PackData {
  return { id, label, type: "Item", documents: Object.entries(items).map(([_id, item]) => ({ ...item, _id })) };
}

export const ITEM_PACKS = [
  pack("dnd5e.equipment24", "Equipment", { phbagTent0000000: gear("Tent", "tent"), phbagRations0000: rations(1) }),
  pack("dnd5e.items", "Items (SRD)", { f4w4GxBi0nYXmhX4: rations(1), Uv0ilmzbWvqmlCVH: waterskin(2014)[0] }),
];
