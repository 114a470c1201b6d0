// An update sends only what differs from the writer's own copy, which may be stale. [types: common/utils/helpers, diffObject]
import { DELETION_PREFIX } from "../common/apply.ts";
import { type Data, type Generation, isPlainObject } from "../common/data.ts";
import { isEmpty } from "../common/objects.ts";
import { unmodelled } from "../common/strict.ts";

/** Foundry 14's way to remove a key: the class of the global `_del`. [types 14: common/data/operators] */
export class ForcedDeletion {
  toJSON(): never {
    throw new Error("_del can only stand in an update, outside any array.");
  }
}

/** The changes that remove one key, as the given version spells it. */
export function deletion(key: string, generation: Generation): Data {
  return generation === 13 ? { [DELETION_PREFIX + key]: null } : { [key]: new ForcedDeletion() };
}

/**
 * The difference as it is sent to the server.
 * @param changes With its dotted keys expanded.
 * @param stored What the writer believes to be stored, or null to send every change.
 */
export function diff(stored: Data | null, changes: Data, generation: Generation): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const deleted = deletedKey(key, value, generation);
    const current = stored?.[key];
    if (deleted !== undefined) {
      if (!stored || deleted in stored) result[DELETION_PREFIX + deleted] = null;
    } else if (isPlainObject(value)) {
      const inner = diff(stored && (isPlainObject(current) ? current : {}), value, generation);
      if (!isEmpty(inner) || !isPlainObject(current)) result[key] = inner;
    } else if (value !== undefined && JSON.stringify(value) !== JSON.stringify(current)) {
      result[key] = value;
    }
  }
  return result;
}

function deletedKey(key: string, value: unknown, generation: Generation): string | undefined {
  if (key.startsWith("==")) unmodelled(`forced replacement ("${key}")`);
  if (value instanceof ForcedDeletion) return key;
  if (!key.startsWith(DELETION_PREFIX)) return undefined;
  if (generation === 14) throw new Error(`"${key}" is deprecated in Foundry 14. Use _del.`);
  if (value !== null) throw new Error(`"${key}" removes a key only when its value is null.`);
  return key.slice(DELETION_PREFIX.length);
}

/** A difference from the server, as the given version shows it to hooks. */
export function asChanges(received: Data, generation: Generation): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(received)) {
    if (key.startsWith(DELETION_PREFIX))
      Object.assign(changes, deletion(key.slice(DELETION_PREFIX.length), generation));
    else changes[key] = isPlainObject(value) ? asChanges(value, generation) : value;
  }
  return changes;
}
