import * as v from "valibot";
import type { Schema } from "../../platform/schema.rules";
import type { Rulebook } from "../rulebook.rules";

// Every number that a GM can change. Features add their own fields.

export const RULESET_FORMAT = "make-camp-ruleset";
export const RULESET_VERSION = 1;
export const MAX_NAME_LENGTH = 80;

export interface Ruleset {
  format: typeof RULESET_FORMAT;
  version: number;
  shortRests: number;
  /** Whether the short rest of a poor night counts toward the limit. */
  poorNightCounts: boolean;
  /** How long a player waits for a GM who is online. */
  patienceMinutes: number;
  /** If false, dnd5e's long rest button works as it does without the module, and is only recorded. */
  limitLongRests: boolean;
  /** Whether a rest of 8 hours or more goes on to the next sunrise. */
  restUntilMorning: boolean;
}

export interface RulesetError {
  /** A path such as `terrains.2.dc`; empty for the file as a whole. */
  field: string;
  /** The key of its message, under `Cause`. */
  cause: string;
  /** The limit that was passed, or else the invalid value. */
  detail: string;
}

export interface RulesetField<Value> {
  /** Each of its error messages is a key under `Cause`. */
  schema: Schema<Value>;
  initial: Value;
  /** A file may leave it out, and then gets the initial value. */
  optional?: true;
  /** For a list: the most entries, and the cause that refuses more before any is read. */
  most?: { entries: number; cause: string };
  /** Puts it in the editor as `Rule.<key>`, under `Rules.Section.<section>`. Each choice is called `<labels>.<value>`. */
  editor?: {
    section: string;
    choices?: { values: readonly string[]; labels: string };
    /** Whether the editor shows it. Without this, a tick box is always shown, and any other field while its feature is on. */
    applies?(ruleset: Ruleset): boolean;
  };
}

export interface RulesetPart {
  fields: { [Key in keyof Ruleset]?: RulesetField<Ruleset[Key]> };
  /** What is wrong between fields that are each well formed. */
  faults?(ruleset: Ruleset): Iterable<RulesetError>;
  /** Normalises a valid ruleset before it is stored. */
  tidied?(ruleset: Ruleset): Ruleset;
}

export function fieldsOf({ ruleset }: Pick<Rulebook, "ruleset">): [key: string, field: RulesetField<unknown>][] {
  return ruleset.flatMap(({ fields }) => Object.entries(fields));
}

export function defaultRuleset(book: Pick<Rulebook, "ruleset">): Ruleset {
  const values = Object.fromEntries(fieldsOf(book).map(([key, { initial }]) => [key, initial]));
  return { format: RULESET_FORMAT, version: RULESET_VERSION, ...values } as Ruleset;
}

export function fault(field: string, cause: string, detail: string | number = ""): RulesetError {
  return { field: field.slice(0, 120), cause, detail: String(detail).slice(0, 120) };
}

// Values are read as people write them: "12" for 12, "True" for true.

export function fromText(read: (text: string) => unknown): v.GenericSchema {
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "string" ? (read(value.trim()) ?? value) : value)),
  );
}

const numeral = fromText((text) => (text === "" ? undefined : Number(text.replace("−", "-"))));

export function between(min: number, max: number): Schema<number> {
  return v.pipe(numeral, v.number("notNumber"), v.minValue(min, "tooLow"), v.maxValue(max, "tooHigh"));
}

export function whole(min: number, max: number): Schema<number> {
  return v.pipe(between(min, max), v.integer("notWhole"));
}

export function words(maxLength: number): Schema<string> {
  return v.pipe(v.string("notText"), v.trim(), v.maxLength(maxLength, "tooLong"));
}

export function oneOf<Word extends string>(choices: readonly Word[], cause: string): Schema<Word> {
  return v.pipe(
    fromText((word) => choices.find((choice) => choice === word.toLowerCase())),
    v.picklist(choices, cause),
  );
}

export const yesOrNo: Schema<boolean> = v.pipe(
  fromText((word) => (/^(true|false)$/i.test(word) ? word.toLowerCase() === "true" : undefined)),
  v.boolean("notBoolean"),
);

export const onUnlessSwitchedOff = {
  schema: yesOrNo,
  initial: true,
  optional: true,
  editor: { section: "rests" },
} as const;

export const restLimits: RulesetPart = {
  fields: {
    shortRests: { schema: whole(0, 99), initial: 2, editor: { section: "rests" } },
    patienceMinutes: { schema: whole(0, 10_080), initial: 10, editor: { section: "rests" } },
    limitLongRests: onUnlessSwitchedOff,
    restUntilMorning: onUnlessSwitchedOff,
  },
};
