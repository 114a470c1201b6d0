import type { ItemUpdate, Update, Writes } from "../documents";
import type { SheetChange } from "./recovery.rules";

// Writes recorded changes to a sheet, as dnd5e writes a rest's.

/** Without it, dnd5e takes lost hit points for damage. */
const AS_A_REST = { isRest: true, render: true };

/** The writes that bring each field to its `after`. */
export function writesFor(actor: Actor, changes: readonly SheetChange[]): Writes {
  const items = new Map<string, ItemUpdate>();
  for (const { item, path, after } of changes) {
    if (item && actor.items.has(item)) items.set(item, { ...items.get(item), _id: item, [path]: after });
  }
  const updateData = Object.fromEntries(changes.filter(({ item }) => !item).map(({ path, after }) => [path, after]));
  return { updateData, updateItems: [...items.values()], deleteItems: [] };
}

/** The same writes as one, with more for the actor. Foundry updates the items of an unlinked token only whole. */
export function inOneWrite(actor: Actor, { updateData, updateItems }: Writes, more: Update = {}): Writes {
  const items = updateItems.map((update) =>
    actor.isToken ? foundry.utils.mergeObject(actor.items.get(update._id)?.toObject() ?? {}, update) : update,
  );
  return {
    updateData: { ...updateData, ...more, ...(items.length > 0 && { items }) },
    updateItems: [],
    deleteItems: [],
  };
}

export async function writeRecovery(actor: Actor, writes: Writes): Promise<void> {
  if (Object.keys(writes.updateData).length > 0) await actor.update(writes.updateData, AS_A_REST);
  if (writes.deleteItems.length > 0) await actor.deleteEmbeddedDocuments("Item", writes.deleteItems, AS_A_REST);
  if (writes.updateItems.length > 0) await actor.updateEmbeddedDocuments("Item", writes.updateItems, AS_A_REST);
}
