import { itemsOf, type Character, type HitDie, type RestResult, type Update, type Writes } from "./dnd5e";
import {
  HIT_DICE,
  HIT_POINTS,
  isChanged,
  TRACKED_PATH,
  type Deletion,
  type Recovery,
  type SheetChange,
  type SheetField,
} from "./recovery.rules";

// Writes down what a rest does to a sheet.

/** dnd5e keeps this effect in step with the exhaustion level by itself. */
const EXHAUSTION_EFFECT = "dnd5eexhaustion0";

/** The stored value, before active effects. */
export function storedValue(actor: Actor, { item, path }: SheetField): unknown {
  const document = item ? actor.items.get(item) : actor;
  return document ? (foundry.utils.getProperty(document._source, path) ?? null) : null;
}

function changesIn(actor: Actor, update: Update, item?: string): SheetChange[] {
  return Object.entries(foundry.utils.flattenObject(update))
    .filter(([path]) => TRACKED_PATH.test(path))
    .map(([path, after]) => ({ item, path, before: storedValue(actor, { item, path }), after: after ?? null }));
}

/** Every value that is about to be written, against the sheet as it is now. */
export function plannedRecovery(actor: Character, { updateData, updateItems, deleteItems }: Writes): Recovery {
  return {
    actor: actor.uuid,
    changes: [
      ...changesIn(actor, updateData),
      ...updateItems.flatMap(({ _id, ...update }) => changesIn(actor, update, _id)),
    ],
    deleted: itemsOf(actor)
      .filter(({ id }) => deleteItems.includes(id))
      .map((item) => deletionOf("Item", item)),
  };
}

export function hitDieRecovery(actor: Character, { update, spent }: HitDie): Recovery {
  return plannedRecovery(actor, { updateData: update, updateItems: spent ? [spent] : [], deleteItems: [] });
}

/** What the rest turned out to change, with another module's hit dice and edits, and the effects that expired. */
export function actualRecovery(actor: Character, result: RestResult, earlier: SheetChange[]): Recovery {
  const { clone, updateData, updateItems, deleteItems } = result;
  const written = [
    ...changesIn(clone, updateData),
    ...updateItems.flatMap(({ _id, ...update }) => changesIn(clone, update, _id)),
  ];
  const hitDice = itemsOf(clone).map(({ id }) => ({ item: id, path: HIT_DICE }));
  const fields: SheetField[] = [...written.filter(isChanged), { path: HIT_POINTS }, ...hitDice, ...earlier];
  const expired = clone.effects.filter(({ id }) => id !== null && id !== EXHAUSTION_EFFECT && !actor.effects.has(id));
  return {
    actor: actor.uuid,
    changes: fields
      .filter(({ item }) => !item || actor.items.has(item))
      .map(({ item, path }) => ({
        item,
        path,
        before: storedValue(clone, { item, path }),
        after: storedValue(actor, { item, path }),
      })),
    deleted: [
      ...itemsOf(clone)
        .filter(({ id }) => deleteItems.includes(id))
        .map((item) => deletionOf("Item", item)),
      ...expired.map((effect) => deletionOf("ActiveEffect", effect)),
    ],
  };
}

function deletionOf(type: Deletion["type"], document: Item | ActiveEffect): Deletion {
  return { type, id: document.id ?? "", name: document.name, json: JSON.stringify(document.toObject()) };
}
