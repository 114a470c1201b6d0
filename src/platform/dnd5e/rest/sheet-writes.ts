import { sendWrite } from "../../foundry/connection";
import type { ItemUpdate, Writes } from "../documents";
import type { SheetChange } from "./recovery.rules";

// Writes recorded changes to a sheet, in the way that dnd5e writes a rest.

/** Without `isRest`, dnd5e takes lost hit points for damage. Foundry writes into options, so each call needs new ones. */
function restOptions(): { isRest: true; render: true } {
  return { isRest: true, render: true };
}

/** The writes that bring each field to its `after`. */
export function writesFor(changes: readonly SheetChange[]): Writes {
  const items = new Map<string, ItemUpdate>();
  for (const { item, path, after } of changes) {
    if (item) items.set(item, { ...items.get(item), _id: item, [path]: after });
  }
  const updateData = Object.fromEntries(changes.filter(({ item }) => !item).map(({ path, after }) => [path, after]));
  return { updateData, updateItems: [...items.values()], deleteItems: [] };
}

/** The same as one write to the actor. Foundry updates the items of an unlinked token only whole. */
export function singleWriteFor(actor: Actor, changes: readonly SheetChange[]): Writes {
  const { updateData, updateItems } = writesFor(changes);
  const items = updateItems.map((update) =>
    actor.isToken ? foundry.utils.mergeObject(actor.items.get(update._id)?.toObject() ?? {}, update) : update,
  );
  return { updateData: { ...updateData, ...(items.length > 0 && { items }) }, updateItems: [], deleteItems: [] };
}

export function writeToSheet(actor: Actor, { updateData, deleteItems, updateItems }: Writes): Promise<void> {
  return sendWrite(async () => {
    if (Object.keys(updateData).length > 0) await actor.update(updateData, restOptions());
    if (deleteItems.length > 0) await actor.deleteEmbeddedDocuments("Item", deleteItems, restOptions());
    if (updateItems.length > 0) await actor.updateEmbeddedDocuments("Item", updateItems, restOptions());
  });
}
