import { sameValue } from "../../schema.rules";
import {
  itemsOf,
  type Beast,
  type Character,
  type ItemUpdate,
  type RestResult,
  type Update,
  type Writes,
} from "../documents";
import { exhaustionOf } from "../exhaustion";
import { deletionOf, expiringWith } from "./expiry";
import {
  appliedTo,
  COIN_PATHS,
  DEADLY_EXHAUSTION,
  EXHAUSTION,
  HIT_DICE,
  HIT_POINTS,
  isChanged,
  isCoin,
  keyOf,
  QUANTITY,
  TRACKED_PATH,
  type Deletion,
  type Recovery,
  type RestLength,
  type SheetChange,
  type SheetField,
} from "./recovery.rules";

// Reads what a rest does to a sheet, as a list of changed values.

const DEATH_SAVES_CLEARED = { "system.attributes.death.success": 0, "system.attributes.death.failure": 0 };

const LIMIT_PATHS: Record<string, string | undefined> = {
  [HIT_POINTS]: "system.attributes.hp.effectiveMax",
  [HIT_DICE]: "system.levels",
};

/** The stored value, before active effects. For exhaustion it is the level in force. */
export function storedValue(actor: Actor, { item, path }: SheetField): unknown {
  if (path === EXHAUSTION) return exhaustionOf(actor);
  const document = item ? actor.items.get(item) : actor;
  if (!document) return path === QUANTITY ? 0 : null;
  return foundry.utils.getProperty(document._source, path) ?? null;
}

function upperLimit(actor: Actor, { item, path }: SheetField): number {
  if (path === EXHAUSTION) return DEADLY_EXHAUSTION;
  const document = item ? actor.items.get(item) : actor;
  const limitPath = LIMIT_PATHS[path] ?? path.replace(/\.(value|spent)$/, ".max");
  const limit = document && limitPath !== path && foundry.utils.getProperty(document, limitPath);
  return typeof limit === "number" ? limit : Infinity;
}

/** Applies the changes' differences to the sheet as it is now, within each value's bounds. Nothing is written. */
export function appliedToSheet(actor: Actor, changes: SheetChange[]): SheetChange[] {
  const existing = withWholePurse(actor, changes).filter(({ item }) => !item || actor.items.has(item));
  return appliedTo(existing, (field) => storedValue(actor, field))
    .map((change, index) => {
      // The same write may raise the limit, as when it gives back a temporary maximum of hit points.
      const limit = Math.max(upperLimit(actor, change), Number(existing[index]?.after));
      return Number(change.after) > limit ? { ...change, after: limit } : change;
    })
    .filter(isChanged);
}

/** Adds the coins that a payment leaves alone, as it may have to be made again in those. */
export function withWholePurse(actor: Actor, changes: SheetChange[]): SheetChange[] {
  if (!changes.some(isCoin)) return changes;
  const untouched = COIN_PATHS.filter((path) => !changes.some((change) => !change.item && change.path === path));
  const unchanged = (path: string): SheetChange => {
    const value = storedValue(actor, { path });
    return { path, before: value, after: value };
  };
  return [...changes, ...untouched.map(unchanged)];
}

/** dnd5e's updates hold `undefined` for a slot that the character lacks, and `{}` for full uses. Neither writes anything. */
function isWritten(value: unknown): boolean {
  return value !== undefined && !sameValue(value, {});
}

function changesIn(actor: Actor, update: Update, item?: string): SheetChange[] {
  const values: Update = { ...foundry.utils.flattenObject(update) };
  // dnd5e clears the death saves on the way to the server.
  const rises = Number(values[HIT_POINTS]) > 0 && Number(storedValue(actor, { path: HIT_POINTS })) <= 0;
  return Object.entries<unknown>({ ...values, ...(rises && DEATH_SAVES_CLEARED) })
    .filter(([path, after]) => TRACKED_PATH.test(path) && isWritten(after))
    .map(([path, after]) => ({ item, path, before: storedValue(actor, { item, path }), after }));
}

function changesBy(actor: Actor, { updateData, updateItems, itemsInUpdate = [] }: Writes): SheetChange[] {
  const ofItems = (updates: ItemUpdate[]): SheetChange[] =>
    updates.flatMap(({ _id, ...update }) => changesIn(actor, update, _id));
  return [
    ...changesIn(actor, updateData),
    ...ofItems(itemsInUpdate).map((change) => ({ ...change, withActor: true })),
    ...ofItems(updateItems),
  ];
}

function deletionsBy(actor: Actor, { deleteItems }: Writes, length: RestLength | undefined): Deletion[] {
  const items = itemsOf(actor).filter(({ id }) => deleteItems.includes(id));
  return [
    ...items.map(({ _source }) => deletionOf({ type: "Item", source: _source })),
    ...(length ? expiringWith(actor, length) : []),
  ];
}

/** Every value that is about to be written, changed or not. With `length`, also the effects that such a rest ends. */
export function plannedRecovery(actor: Character | Beast, writes: Writes, length?: RestLength): Recovery {
  return { actor: actor.uuid, changes: changesBy(actor, writes), deleted: deletionsBy(actor, writes, length) };
}

/**
 * What a rest wrote in the end. It differs from `planned` if another module's hook changed the rest after ours had run.
 * The result's clone is older than the rest's dialog, so it supplies only the `before` values that `planned` lacks.
 */
export function actualRecovery(
  actor: Character,
  result: RestResult,
  planned: SheetChange[],
  length?: RestLength,
): Recovery {
  const changes = new Map(planned.map((change) => [keyOf(change), { ...change, after: change.before }]));
  for (const change of changesBy(result.clone, result)) {
    changes.set(keyOf(change), { ...(changes.get(keyOf(change)) ?? change), after: change.after });
  }
  return {
    actor: actor.uuid,
    changes: [...changes.values()].filter(({ item }) => !item || actor.items.has(item)),
    deleted: deletionsBy(result.clone, result, length),
  };
}
