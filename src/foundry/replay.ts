import { sameValue } from "../rules/ledger-rests";
import type { Change, Recovery } from "../rules/ledger-schema";
import type { Changes, Character, ItemChanges } from "./dnd5e";
import { MODULE_ID } from "./module";
import { storedValue } from "./recovery";
import { deleting } from "./versions";

// Plays a recorded recovery forwards, after a reload cut it short, or backwards, to undo it.

export function actorUpdate(changes: Change[], side: "before" | "after"): Changes {
  return Object.fromEntries(changes.filter(({ item }) => !item).map((change) => [change.path, change[side]]));
}

async function updateItems(
  actor: Character,
  changes: Change[],
  side: "before" | "after",
  marks: Changes,
): Promise<void> {
  const updates = new Map<string, ItemChanges>();
  for (const { item, path, [side]: value } of changes) {
    if (item && actor.items.has(item)) {
      updates.set(item, { ...updates.get(item), _id: item, [path]: value, [`flags.${MODULE_ID}`]: marks });
    }
  }
  if (updates.size > 0) await actor.updateEmbeddedDocuments("Item", [...updates.values()]);
}

/** Makes the writes of a rest that never landed. `actorWritten`: the first of them is known to have. */
export async function completeRecovery(
  actor: Character,
  recovery: Recovery,
  nightId: string,
  actorWritten: boolean,
): Promise<void> {
  const missing = recovery.changes.filter((change) => {
    const written = change.item ? actor.items.get(change.item)?.flags[MODULE_ID]?.rest === nightId : actorWritten;
    return !written && !sameValue(change.before, change.after) && sameValue(storedValue(actor, change), change.before);
  });
  if (missing.some(({ item }) => !item)) await actor.update(actorUpdate(missing, "after"));
  const spent = recovery.deleted.filter(({ type, id }) => type === "Item" && actor.items.has(id)).map(({ id }) => id);
  if (spent.length > 0) await actor.deleteEmbeddedDocuments("Item", spent);
  await updateItems(actor, missing, "after", { rest: nightId });
}

/** Puts back the items and effects. Doing it twice changes nothing more. */
export async function restoreEmbedded(actor: Character, { changes, deleted }: Recovery): Promise<void> {
  const items = deleted.filter(({ type, id }) => type === "Item" && !actor.items.has(id));
  const effects = deleted.filter(({ type, id }) => type === "ActiveEffect" && !actor.effects.has(id));
  if (items.length > 0) {
    await actor.createEmbeddedDocuments(
      "Item",
      items.map(({ json }) => JSON.parse(json) as Item.CreateData),
      { keepId: true },
    );
  }
  if (effects.length > 0) {
    const sources = effects.map(({ json }) => JSON.parse(json) as ActiveEffect.CreateData);
    await actor.createEmbeddedDocuments("ActiveEffect", sources, { keepId: true });
  }
  await updateItems(actor, changes, "before", deleting("rest"));
}
