import * as v from "valibot";

// Building blocks for the shapes of stored data.

export const text = v.string();
export const number = v.number();
export const amount = v.pipe(number, v.minValue(0));
export const count = v.pipe(amount, v.integer());
/** Left out of stored data when it is not set. */
export const optionalBoolean = v.optional(v.boolean());

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** The type of an object with these fields. */
export type Shaped<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>;

/** A discriminated union with one member for each key of `Table`. The key is stored in the field `Tag`. */
export type Tagged<Tag extends string, Table> = {
  [Name in keyof Table]: Record<Tag, Name> & Table[Name];
}[keyof Table];

export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}
