import * as v from "valibot";
import { LIKELIHOODS } from "./likelihood";
import { RULESET_FORMAT, RULESET_VERSION, type MarginBand, type Ruleset } from "./ruleset";
import { rulesetSchema } from "./ruleset-schema";

export const MAX_FILE_BYTES = 1_000_000;
const MAX_TERRAINS = 500;
/** More than fit between the lowest margin and the highest. */
const MAX_BANDS = 200;
const MAX_DEPTH = 10;

/** The schema's messages. */
const FIELD_CAUSES = [
  "missing",
  "notList",
  "notText",
  "notNumber",
  "notWhole",
  "notBoolean",
  "tooLow",
  "tooHigh",
  "tooLong",
  "unknownLikelihood",
] as const;

export type RulesetCause =
  | (typeof FIELD_CAUSES)[number]
  | "tooBig"
  | "tooManyTerrains"
  | "tooManyBands"
  | "tooDeep"
  | "notUtf8"
  | "notJson"
  | "notRuleset"
  | "newerFormat"
  | "unknownKey"
  | "notObject"
  | "unknownHabitat"
  | "repeatedId"
  | "repeatedName"
  | "outOfOrder"
  | "backwards"
  | "overlap"
  | "gap";

export interface RulesetError {
  /** A path such as `terrains.2.dc`; empty for the file as a whole. */
  field: string;
  cause: RulesetCause;
  /** The limit that was passed, or else the value at fault. */
  detail: string;
}

export type ParsedRuleset = { ruleset: Ruleset } | { errors: RulesetError[] };

const envelope = v.object({
  format: v.literal(RULESET_FORMAT),
  version: v.unknown(),
  terrains: v.optional(v.unknown()),
  margins: v.optional(v.unknown()),
});

export function parseRuleset(text: string): ParsedRuleset {
  if (text.length > MAX_FILE_BYTES) return refuse("", "tooBig");
  let data: unknown;
  try {
    // trim() also drops a byte-order mark.
    data = JSON.parse(text.trim());
  } catch (error) {
    return refuse("", "notJson", error instanceof Error ? error.message : "");
  }
  return checkRuleset(data);
}

export function checkRuleset(data: unknown): ParsedRuleset {
  if (!v.is(envelope, data)) return refuse("format", "notRuleset");
  const version = typeof data.version === "object" ? NaN : Number(data.version);
  if (version > RULESET_VERSION) return refuse("version", "newerFormat", version);
  if (Array.isArray(data.terrains) && data.terrains.length > MAX_TERRAINS) {
    return refuse("terrains", "tooManyTerrains", MAX_TERRAINS);
  }
  if (Array.isArray(data.margins) && data.margins.length > MAX_BANDS)
    return refuse("margins", "tooManyBands", MAX_BANDS);
  const deep = Object.entries(data).find(([, value]) => isTooDeep(value));
  if (deep) return refuse(deep[0], "tooDeep", MAX_DEPTH);

  const result = v.safeParse(rulesetSchema, data, { abortPipeEarly: true });
  if (!result.success) return { errors: result.issues.map(errorOf) };

  const { output } = result;
  const bands = [...output.margins.entries()].sort(([, a], [, b]) => lowEnd(a) - lowEnd(b) || 0);
  const errors = [...ladderErrors(output), ...terrainErrors(output), ...bandErrors(bands)];
  return errors.length > 0 ? { errors } : { ruleset: { ...output, margins: bands.map(([, band]) => band) } };
}

function isTooDeep(value: unknown, depth = 1): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

function refuse(field: string, cause: RulesetCause, detail: string | number = ""): ParsedRuleset {
  return { errors: [fault(field, cause, detail)] };
}

export function fault(field: string, cause: RulesetCause, detail: string | number = ""): RulesetError {
  return { field: field.slice(0, 120), cause, detail: String(detail).slice(0, 120) };
}

function errorOf(issue: v.BaseIssue<unknown>): RulesetError {
  const field = v.getDotPath(issue) ?? "";
  const cause = FIELD_CAUSES.find((known) => known === issue.message);
  const last = issue.path?.at(-1);
  if (cause)
    return fault(field, cause, typeof issue.requirement === "number" ? issue.requirement : JSON.stringify(last?.value));
  if (last?.origin !== "key") return fault(field, "notObject", "");
  return fault(field, issue.expected === "never" ? "unknownKey" : "missing", "");
}

function* ladderErrors({ chances }: Ruleset): Generator<RulesetError> {
  let below = 0;
  for (const likelihood of LIKELIHOODS) {
    if (chances[likelihood] < below) yield fault(`chances.${likelihood}`, "outOfOrder", below);
    below = chances[likelihood];
  }
}

function* terrainErrors({ terrains }: Ruleset): Generator<RulesetError> {
  const seen = new Set<string>();
  for (const [index, { id }] of terrains.entries()) {
    if (seen.has(id)) yield fault(`terrains.${index}.id`, "repeatedId", id);
    seen.add(id);
  }
}

function lowEnd(band: MarginBand): number {
  return band.from ?? -Infinity;
}

/** Every margin must fall in exactly one band. Takes them sorted, each with its place in the file. */
function* bandErrors(bands: [number, MarginBand][]): Generator<RulesetError> {
  let covered: number | undefined;
  for (const [index, band] of bands) {
    const from = lowEnd(band);
    const to = band.to ?? Infinity;
    const field = `margins.${index}`;
    if (to < from) yield fault(field, "backwards", from);
    else if (covered !== undefined && from <= covered)
      yield fault(field, "overlap", band.from ?? Math.min(to, covered));
    else if (from > (covered ?? -Infinity) + 1) yield fault(field, "gap", from - 1);
    covered = Math.max(covered ?? to, to);
  }
  if (covered !== undefined && covered < Infinity) yield fault("margins", "gap", covered + 1);
}
