import {
  itemsOf,
  type Beast,
  type Character,
  type HitDie,
  type ItemUpdate,
  type RestResult,
  type Update,
  type Writes,
} from "../documents";
import { exhaustionOf } from "../exhaustion";
import { deletionOf, expiringWith } from "./expiry";
import {
  COIN_PATHS,
  EXHAUSTION,
  HIT_DICE,
  HIT_POINTS,
  isChanged,
  keyOf,
  movedBy,
  QUANTITY,
  TRACKED_PATH,
  valuesDue,
  type Deletion,
  type Recovery,
  type RestLength,
  type SheetChange,
  type SheetField,
} from "./recovery.rules";

// Writes down what a rest does to a sheet.

const DEATH_SAVES_CLEARED = { "system.attributes.death.success": 0, "system.attributes.death.failure": 0 };

const LIMITS: Record<string, string | undefined> = {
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

/** A difference that is made late must not take a count past what the sheet has room for. */
export function withinLimit(actor: Actor, change: SheetChange): SheetChange {
  const { item, path, after } = change;
  const document = item ? actor.items.get(item) : actor;
  const limitPath = LIMITS[path] ?? path.replace(/\.(value|spent)$/, ".max");
  const limit: unknown = document && limitPath !== path && foundry.utils.getProperty(document, limitPath);
  return typeof limit === "number" && typeof after === "number" && after > limit ? { ...change, after: limit } : change;
}

/** A change that has yet to be made, from the value that the sheet has now. */
export function stillDue(actor: Actor, change: SheetChange, before = storedValue(actor, change)): SheetChange {
  return withinLimit(actor, { ...change, before, after: movedBy(change, before) });
}

/** As `stillDue`, for changes that may hold a payment, which is made from whatever coins there are by now. */
export function allStillDue(actor: Actor, changes: SheetChange[]): SheetChange[] {
  const fields = withWholePurse(actor, changes).map((change) => ({ ...change, found: storedValue(actor, change) }));
  const due = valuesDue(fields, "adds");
  return fields
    .map(({ item, path, found }, index) => withinLimit(actor, { item, path, before: found, after: due[index] }))
    .filter(isChanged);
}

/** A payment may have to be made again in other coins. */
export function withWholePurse(actor: Actor, changes: SheetChange[]): SheetChange[] {
  const untouched = COIN_PATHS.filter((path) => !changes.some((change) => !change.item && change.path === path));
  if (untouched.length === COIN_PATHS.length) return changes;
  const unchanged = (path: string): SheetChange => {
    const value = storedValue(actor, { path });
    return { path, before: value, after: value };
  };
  return [...changes, ...untouched.map(unchanged)];
}

function changesIn(actor: Actor, update: Update, item?: string): SheetChange[] {
  const values: Update = { ...foundry.utils.flattenObject(update) };
  // dnd5e adds these on the way to the server.
  const rises = Number(values[HIT_POINTS]) > 0 && Number(storedValue(actor, { path: HIT_POINTS })) <= 0;
  return Object.entries<unknown>({ ...values, ...(rises && DEATH_SAVES_CLEARED) })
    .filter(([path]) => TRACKED_PATH.test(path))
    .map(([path, after]) => ({ item, path, before: storedValue(actor, { item, path }), after: after ?? null }));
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

/** Every value that is about to be written, against the sheet as it is now. With `length`, what that rest ends too. */
export function plannedRecovery(actor: Character | Beast, writes: Writes, length?: RestLength): Recovery {
  return { actor: actor.uuid, changes: changesBy(actor, writes), deleted: deletionsBy(actor, writes, length) };
}

export function hitDieRecovery(actor: Character, { update, spent }: HitDie): Recovery {
  return plannedRecovery(actor, {
    updateData: update,
    itemsInUpdate: spent ? [spent] : [],
    updateItems: [],
    deleteItems: [],
  });
}

function changeSince(clone: Actor, actor: Actor, { item, path }: SheetField): SheetChange {
  return { item, path, before: storedValue(clone, { item, path }), after: storedValue(actor, { item, path }) };
}

/** The hit dice that have been spent since a rest's dialog opened, by anyone. */
export function diceSpentSince({ clone }: RestResult, actor: Character): SheetChange[] {
  return itemsOf(clone)
    .map(({ id }) => changeSince(clone, actor, { item: id, path: HIT_DICE }))
    .filter(({ before, after }) => Number(after) > Number(before));
}

/**
 * What the rest turned out to change, with another module's hit dice and edits. `planned` is what its writes were to
 * set, as the sheet then stood. The clone is from before the dialog, so it serves only where that says nothing.
 */
export function actualRecovery(
  actor: Character,
  result: RestResult,
  planned: SheetChange[],
  { spent, length }: { spent: SheetChange[]; length?: RestLength },
): Recovery {
  const { clone } = result;
  const plans = new Map(planned.map((change) => [keyOf(change), change]));

  // Not as the sheet has them by now: play may have gone on since the first write.
  const written = changesBy(clone, result).flatMap((change) => {
    const plan = plans.get(keyOf(change));
    return plan ? { ...change, before: plan.before } : isChanged(change) ? change : [];
  });
  const dice = spent.filter((change) => !plans.has(keyOf(change)));
  const healing = dice.length > 0 ? [changeSince(clone, actor, { path: HIT_POINTS })] : [];
  return {
    actor: actor.uuid,
    changes: [...written, ...dice, ...healing].filter(({ item }) => !item || actor.items.has(item)),
    deleted: deletionsBy(clone, result, length),
  };
}
