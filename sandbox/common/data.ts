/** A JSON object whose shape is not known. */
export type Data = Record<string, unknown>;

/** A document as it is stored. Stored data is frozen, so the server and its clients can share it. */
export interface Source extends Data {
  _id: string;
}

/** The Foundry version to imitate: 13 comes with dnd5e 5.3, and 14 with dnd5e 6. */
export type Generation = 13 | 14;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function deepFreeze<T>(value: T): T {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) deepFreeze(inner);
  return Object.freeze(value);
}

/** What is left of a value after it has crossed the network. */
export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}
