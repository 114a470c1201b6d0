// The object helpers of `foundry.utils`. [types: common/utils/helpers]
import { type Data, isPlainObject } from "./data.ts";
import { expectOnly } from "./strict.ts";

/** Copies plain objects and arrays. Instances of classes are passed on as they are. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlainObject(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

const splitPaths = new Map<string, readonly string[]>();

/** Splitting a path again, and looking up by the new strings, takes longer than following it. */
function keysOf(path: string): readonly string[] {
  const keys = splitPaths.get(path) ?? path.split(".");
  splitPaths.set(path, keys);
  return keys;
}

export function getProperty(object: object, path: string): unknown {
  if (path in object) return Reflect.get(object, path);
  let value: unknown = object;
  for (const key of keysOf(path)) {
    if (typeof value !== "object" || value === null) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

/** @returns Whether the value changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop() ?? path;
  let target = object as Data;
  for (const key of keys) {
    if (!Object.hasOwn(target, key)) target[key] = {};
    target = target[key] as Data;
  }
  const changed = !(last in target) || target[last] !== value;
  target[last] = value;
  return changed;
}

/** Turns dotted keys into nested objects, at every depth. */
export function expandObject(object: object): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expandValue(value));
  return expanded;
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  return isPlainObject(value) ? expandObject(value) : value;
}

/** Turns nested objects into dotted keys. Arrays and empty objects stay whole. */
export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object as Data)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(object: object): boolean {
  return Object.keys(object).length === 0;
}

/** Merges objects in depth and replaces everything else. Dotted keys on either side are expanded first. */
export function mergeObject<T extends object, U extends object>(
  original: T,
  other: U,
  options: { inplace?: boolean; overwrite?: boolean } = {},
): T & U {
  expectOnly("the options of mergeObject", options, ["inplace", "overwrite"]);
  const target = (options.inplace === false ? deepClone(original) : original) as Data;
  if (hasDottedKey(target)) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) Reflect.deleteProperty(target, key);
    Object.assign(target, expanded);
  }
  const changes = hasDottedKey(other) ? expandObject(other) : (other as Data);
  return mergeInto(target, changes, options.overwrite ?? true) as T & U;
}

function hasDottedKey(object: object): boolean {
  return Object.keys(object).some((key) => key.includes("."));
}

function mergeInto(target: Data, other: Data, overwrite: boolean): Data {
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (isPlainObject(value) && isPlainObject(current)) mergeInto(current, value, overwrite);
    else if (overwrite || !(key in target)) target[key] = isPlainObject(value) ? mergeInto({}, value, true) : value;
  }
  return target;
}
