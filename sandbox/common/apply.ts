// How an operation changes stored data. The server and every client run this same code, in the same order.
import { type Data, deepFreeze, isPlainObject, type Source } from "./data.ts";
import { EMBEDDED_FIELDS, type EmbeddedType, type Operation, type Reference } from "./protocol.ts";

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
    else result[index] = applyDiff(result[index] as Source, entry);
  }
  return result;
}

/** A document after an operation on what it holds. `inner` leads from it to the changed documents. */
export function applyToParent(parent: Source, operation: Operation, inner: Reference[]): Source {
  const field = EMBEDDED_FIELDS[(inner[0]?.type ?? operation.type) as EmbeddedType];
  return deepFreeze({ ...parent, [field]: applyToList(parent[field] as Source[], operation, inner) });
}

function indexOf(list: readonly Source[], { type, id }: Reference): number {
  const index = list.findIndex(({ _id }) => _id === id);
  if (index < 0) throw new Error(`${type} "${id}" does not exist.`);
  return index;
}
