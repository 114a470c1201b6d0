import { sameValue } from "../rules/ledger-rests";
import type { Change, Deletion, Recovery } from "../rules/ledger-schema";
import { itemsOf, type Changes, type Character, type HitDieUpdates, type RestResult } from "./dnd5e";
import { MODULE_ID } from "./module";

// Writes down what a rest does to a sheet.

const HIT_POINTS = "system.attributes.hp.value";
const HIT_DICE = "system.hd.spent";
/** dnd5e keeps this effect in step with the exhaustion level by itself. */
const EXHAUSTION_EFFECT = "dnd5eexhaustion0";
const TRACKED = new RegExp(`^(system\\.|flags\\.(?!${MODULE_ID}))`);

/** The stored value, before active effects. */
export function storedValue(actor: Actor, { item, path }: Pick<Change, "item" | "path">): unknown {
  const document = item ? actor.items.get(item) : actor;
  return document ? (foundry.utils.getProperty(document._source, path) ?? null) : null;
}

function changesIn(before: Actor, update: Changes, item?: string): Change[] {
  return Object.entries(foundry.utils.flattenObject(update))
    .filter(([path]) => TRACKED.test(path))
    .map(([path, after]): Change => ({ item, path, before: storedValue(before, { item, path }), after: after ?? null }))
    .filter(({ before, after }) => !sameValue(before, after));
}

function hitDiceOf(actor: Actor): Pick<Change, "item" | "path">[] {
  const spent = itemsOf(actor).map((item) => ({ item: item.id, path: HIT_DICE }));
  return spent.filter((field) => storedValue(actor, field) !== null);
}

/** The hook does not say whose die it is, so every class is noted now and read again when the rest is finished. */
export function hitDieRecovery(actor: Character, updates: HitDieUpdates): Recovery {
  const unspent = hitDiceOf(actor).map((field) => {
    const before = storedValue(actor, field);
    return { ...field, before, after: before };
  });
  const after = foundry.utils.getProperty(updates.actor, HIT_POINTS);
  const before = storedValue(actor, { path: HIT_POINTS });
  return {
    actor: actor.uuid,
    changes: [{ path: HIT_POINTS, before, after: after ?? before }, ...unspent],
    deleted: [],
  };
}

/** What dnd5e is about to write. */
export function plannedRecovery(
  actor: Character,
  { clone, updateData, updateItems, deleteItems }: RestResult,
): Recovery {
  return {
    actor: actor.uuid,
    changes: [
      ...changesIn(clone, updateData),
      ...updateItems.flatMap(({ _id, ...update }) => changesIn(clone, update, _id)),
    ],
    deleted: itemsOf(clone)
      .filter(({ id }) => deleteItems.includes(id))
      .map((item) => deletionOf("Item", item)),
  };
}

/** What the rest turned out to change, with the dialog's hit dice, other modules' edits and expired effects. */
export function actualRecovery(actor: Character, result: RestResult, earlier: Change[]): Recovery {
  const { clone } = result;
  const planned = plannedRecovery(actor, result);
  const fields = [...planned.changes, { path: HIT_POINTS }, ...hitDiceOf(clone), ...earlier];
  const changes = fields
    .map(({ item, path }: Pick<Change, "item" | "path">) => {
      const field = { item, path };
      return { ...field, before: storedValue(clone, field), after: storedValue(actor, field) };
    })
    .filter(({ item }) => !item || actor.items.has(item));
  const expired = clone.effects.filter(({ id }) => id !== null && id !== EXHAUSTION_EFFECT && !actor.effects.has(id));
  return {
    ...planned,
    changes,
    deleted: [...planned.deleted, ...expired.map((effect) => deletionOf("ActiveEffect", effect))],
  };
}

export function hitPointsAfter({ changes }: Recovery): number {
  return Number(changes.find(({ item, path }) => !item && path === HIT_POINTS)?.after);
}

/** Marks the items that a rest updates, since nothing else could tell a write that was lost from uses spent since. */
export function markItems(result: RestResult, { changes }: Recovery, nightId: string): void {
  for (const update of result.updateItems) {
    if (changes.some(({ item }) => item === update._id)) update[`flags.${MODULE_ID}.rest`] = nightId;
  }
}

function deletionOf(type: Deletion["type"], document: Item | ActiveEffect): Deletion {
  return { type, id: document.id ?? "", name: document.name, json: JSON.stringify(document.toObject()) };
}
