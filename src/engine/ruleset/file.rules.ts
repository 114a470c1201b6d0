import * as v from "valibot";
import type { Schema } from "../../platform/schema.rules";
import type { Rulebook } from "../rulebook.rules";
import {
  fault,
  fieldsOf,
  RULESET_FORMAT,
  RULESET_VERSION,
  whole,
  type Ruleset,
  type RulesetError,
} from "./ruleset.rules";

export const MAX_FILE_BYTES = 1_000_000;
const MAX_DEPTH = 10;

export type ParsedRuleset = { ruleset: Ruleset } | { errors: RulesetError[] };

const envelope = v.looseObject({ format: v.literal(RULESET_FORMAT), version: v.unknown() });

export function readRuleset(book: Rulebook, text: string): ParsedRuleset {
  if (text.length > MAX_FILE_BYTES) return refuse("", "tooBig");
  let data: unknown;
  try {
    // trim() also drops a byte-order mark.
    data = JSON.parse(text.trim());
  } catch (error) {
    return refuse("", "notJson", error instanceof Error ? error.message : "");
  }
  return checkRuleset(book, data);
}

export function checkRuleset(book: Rulebook, data: unknown): ParsedRuleset {
  if (!v.is(envelope, data)) return refuse("format", "notRuleset");
  const version = typeof data.version === "object" ? NaN : Number(data.version);
  if (version > RULESET_VERSION) return refuse("version", "newerFormat", version);
  for (const [key, { most }] of fieldsOf(book)) {
    const list = data[key];
    if (most && Array.isArray(list) && list.length > most.entries) return refuse(key, most.cause, most.entries);
  }
  const deep = Object.entries(data).find(([, value]) => isTooDeep(value));
  if (deep) return refuse(deep[0], "tooDeep", MAX_DEPTH);

  const result = v.safeParse(schemaOf(book), data, { abortPipeEarly: true });
  if (!result.success) return { errors: result.issues.map(errorOf) };
  const errors = book.ruleset.flatMap((part) => [...(part.faults?.(result.output) ?? [])]);
  if (errors.length > 0) return { errors };
  return { ruleset: book.ruleset.reduce((ruleset, part) => part.tidied?.(ruleset) ?? ruleset, result.output) };
}

function schemaOf(book: Rulebook): Schema<Ruleset> {
  const fields = fieldsOf(book).map(
    ([key, { schema, optional, initial }]) => [key, optional ? v.optional(schema, initial) : schema] as const,
  );
  const entries: v.ObjectEntries = {
    format: v.literal(RULESET_FORMAT),
    version: whole(1, Infinity),
    ...Object.fromEntries(fields),
  };
  const schema: Schema<unknown> = v.strictObject(entries);
  return schema as Schema<Ruleset>;
}

function isTooDeep(value: unknown, depth = 1): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

function refuse(field: string, cause: string, detail: string | number = ""): ParsedRuleset {
  return { errors: [fault(field, cause, detail)] };
}

function errorOf(issue: v.BaseIssue<unknown>): RulesetError {
  const field = v.getDotPath(issue) ?? "";
  const last = issue.path?.at(-1);
  // A field's own message is its cause, and valibot's are sentences.
  if (/^\w+$/.test(issue.message)) {
    const detail = typeof issue.requirement === "number" ? issue.requirement : JSON.stringify(last?.value);
    return fault(field, issue.message, detail);
  }
  if (last?.origin !== "key") return fault(field, "notObject", "");
  return fault(field, issue.expected === "never" ? "unknownKey" : "missing", "");
}
