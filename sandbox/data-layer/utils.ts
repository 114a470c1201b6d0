// The helpers of `foundry.utils` that a system needs, besides or in place of a module's. [types: common/utils/helpers]
import { DELETION_PREFIX } from "../common/apply.ts";
import { type Data, isPlainObject } from "../common/data.ts";
import { deepClone, expandObject, getProperty as getPropertyOf } from "../common/objects.ts";

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((type) => value instanceof type)?.name ?? "Unknown";
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isPlainObject(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

export function getProperty(object: object | null | undefined, path: string | undefined): unknown {
  return object && path ? getPropertyOf(object, path) : undefined;
}

export function hasProperty(object: object | null | undefined, path: string): boolean {
  if (!object || path in object) return Boolean(object);
  const dot = path.lastIndexOf(".");
  const holder = getProperty(object, path.slice(0, Math.max(0, dot)));
  return typeof holder === "object" && holder !== null && path.slice(dot + 1) in holder;
}

export function deleteProperty(object: object, path: string): boolean {
  const dot = path.lastIndexOf(".");
  const holder = dot < 0 ? object : getProperty(object, path.slice(0, dot));
  return hasProperty(object, path) && Reflect.deleteProperty(holder as object, path.slice(dot + 1));
}

interface MergeOptions {
  inplace?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const hasDots = (object: Data) => Object.keys(object).some((key) => key.includes("."));
  const target = options.inplace === false ? deepClone(original) : original;
  if (hasDots(target)) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) Reflect.deleteProperty(target, key);
    Object.assign(target, expanded);
  }
  return mergeInto(target, hasDots(other) ? expandObject(other) : other, options, options.insertKeys ?? true);
}

function mergeInto(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  const { overwrite = true, recursive = true, insertValues = true, performDeletions = false } = options;
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (performDeletions && key.startsWith(DELETION_PREFIX)) {
      Reflect.deleteProperty(target, key.slice(DELETION_PREFIX.length));
    } else if (!Object.hasOwn(target, key)) {
      if (insert) target[key] = isPlainObject(value) ? mergeInto({}, value, { performDeletions }, true) : value;
    } else if (recursive && isPlainObject(value) && isPlainObject(current)) {
      mergeInto(current, value, options, insertValues);
    } else if (overwrite || current === undefined) {
      target[key] = value;
    }
  }
  return target;
}

export function isSubclass(derived: unknown, base: new () => object): boolean {
  return typeof derived === "function" && (derived === base || derived.prototype instanceof base);
}

/** The class that has a static or an instance property as its own. */
export function getDefiningClass(object: object, property: string): unknown {
  let holder = object as object | null;
  while (holder && !Object.hasOwn(holder, property)) holder = Object.getPrototypeOf(holder) as object | null;
  return typeof object === "function" ? holder : holder?.constructor;
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function invertObject(object: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [value, key]));
}

export function isDeletionKey(key: string): boolean {
  return key.startsWith(DELETION_PREFIX);
}
