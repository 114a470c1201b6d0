import { sendWrite } from "../../foundry/connection";
import type { Update } from "../documents";
import type { Deletion } from "./recovery.rules";

/** Puts back what a rest deleted, in the order given. Doing it twice changes nothing more. */
export async function restoreDeleted(actor: Actor, deleted: readonly Deletion[]): Promise<void> {
  for (const deletion of deleted) await sendWrite(() => restore(actor, deletion));
}

async function restore(actor: Actor, { type, item, id, json }: Deletion): Promise<void> {
  const holder = item ? actor.items.get(item) : undefined;
  if (item && !holder) return;
  const source: unknown = JSON.parse(json);
  const options = { keepId: true };

  if (type === "Item" && !actor.items.has(id)) {
    await actor.createEmbeddedDocuments(type, [source as Item.CreateData], options);
  } else if (type === "ActiveEffect" && !(holder ?? actor).effects.has(id)) {
    const sources = [source as ActiveEffect.CreateData];
    await (holder?.createEmbeddedDocuments(type, sources, options) ??
      actor.createEmbeddedDocuments(type, sources, options));
  } else if (type === "Activity" && holder && !foundry.utils.getProperty(holder._source, `system.activities.${id}`)) {
    const update: Update = { [`system.activities.${id}`]: source };
    await holder.update(update);
  }
}
