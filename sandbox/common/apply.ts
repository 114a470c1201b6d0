// How an operation changes stored data. The server and every client run this same code, in the same order.
import { type Data, deepFreeze, isPlainObject, type Source } from "./data.ts";
import { COLLECTION_FIELDS, EMBEDDED_FIELDS, type EmbeddedType, type Operation, type Reference } from "./protocol.ts";

export const DELETION_PREFIX = "-=";

/**
 * Objects merge, and anything else is replaced. A key keeps its place, and a new key goes last.
 * [types: common/abstract/data, updateSource]
 */
export function applyDiff<T extends Data>(original: T, diff: Data): T {
  const merged: Data = { ...original };
  for (const [key, value] of Object.entries(diff)) {
    const current = merged[key];
    if (key.startsWith(DELETION_PREFIX)) Reflect.deleteProperty(merged, key.slice(DELETION_PREFIX.length));
    else merged[key] = isPlainObject(value) ? applyDiff(isPlainObject(current) ? current : {}, value) : value;
  }
  return deepFreeze(merged) as T;
}

/**
 * A document after an update. A list of embedded documents in it is merged by id and removes none; a whole document
 * with a new id is added. [Foundry's issues 8351 and 9761; dnd5e: migration, migrateActorData]
 */
export function applyUpdate(original: Source, update: Data): Source {
  const fields = COLLECTION_FIELDS.filter((field) => field in update);
  const lists = fields.map((field) => [field, mergeById(listIn(original, field), listIn(update, field))] as const);
  return applyDiff(original, { ...update, ...Object.fromEntries(lists) });
}

function mergeById(list: readonly Source[], updates: readonly Source[]): Source[] {
  const merged = [...list];
  for (const update of updates) {
    const index = merged.findIndex(({ _id }) => _id === update._id);
    if (index >= 0) merged[index] = applyUpdate(merged[index] as Source, update);
    else if (isWhole(update)) merged.push(update);
  }
  return merged;
}

/** Whether an item's or an effect's data has what a new one needs. */
export function isWhole(entry: Data): boolean {
  return "name" in entry && "type" in entry;
}

/** The documents in one of a parent's lists. */
export function listIn(parent: Data, field: string): Source[] {
  return (parent[field] ?? []) as Source[];
}

/**
 * The list after the operation. Throws if a document to change is missing, or one to create is there already.
 * [unverified; the stricter reading. Foundry's issue 9223 suggests that it replaces a world document instead.]
 */
export function applyToList(list: readonly Source[], operation: Operation, parents = operation.parents): Source[] {
  const [parent, ...inner] = parents;
  if (parent) {
    const index = indexOf(list, parent);
    return list.map((source, at) => (at === index ? applyToParent(source, operation, inner) : source));
  }

  const { action, type } = operation;
  const result = [...list];
  for (const entry of operation.data) {
    if (action === "create") {
      if (result.some(({ _id }) => _id === entry._id)) throw new Error(`${type} "${entry._id}" already exists.`);
      result.push(deepFreeze(entry));
      continue;
    }
    const index = indexOf(result, { type, id: entry._id });
    if (action === "delete") result.splice(index, 1);
    else result[index] = applyUpdate(result[index] as Source, entry);
  }
  return result;
}

/** A document after an operation on what it holds. `inner` leads from it to the changed documents. */
export function applyToParent(parent: Source, operation: Operation, inner: Reference[]): Source {
  const field = EMBEDDED_FIELDS[(inner[0]?.type ?? operation.type) as EmbeddedType];
  return deepFreeze({ ...parent, [field]: applyToList(listIn(parent, field), operation, inner) });
}

function indexOf(list: readonly Source[], { type, id }: Reference): number {
  const index = list.findIndex(({ _id }) => _id === id);
  if (index < 0) throw new Error(`${type} "${id}" does not exist.`);
  return index;
}
