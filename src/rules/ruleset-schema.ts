import * as v from "valibot";
import { BOT_WORDS, foldWords, LIKELIHOODS } from "./likelihood";
import { POPULATIONS, RULESET_FORMAT, type Ruleset, type Terms } from "./ruleset";

// Each message is a `RulesetCause`. Values are read as people write them: "12" for 12, "No way" for noWay.

export const MAX_NAME_LENGTH = 80;

function fromText(read: (text: string) => unknown): v.GenericSchema {
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "string" ? (read(value.trim()) ?? value) : value)),
  );
}

const numeral = fromText((text) => (text === "" ? undefined : Number(text.replace("−", "-"))));

function between(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(numeral, v.number("notNumber"), v.minValue(min, "tooLow"), v.maxValue(max, "tooHigh"));
}

function whole(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(between(min, max), v.integer("notWhole"));
}

function text(maxLength: number): v.GenericSchema<unknown, string> {
  return v.pipe(v.string("notText"), v.trim(), v.maxLength(maxLength, "tooLong"));
}

const likelihood = v.pipe(
  fromText((words) => BOT_WORDS.get(foldWords(words))),
  v.picklist(LIKELIHOODS, "unknownLikelihood"),
);

const yesOrNo = v.pipe(
  fromText((word) => (/^(true|false)$/i.test(word) ? word.toLowerCase() === "true" : undefined)),
  v.boolean("notBoolean"),
);

const terrain = v.strictObject({
  id: v.pipe(text(MAX_NAME_LENGTH), v.nonEmpty("missing")),
  name: v.optional(v.pipe(text(MAX_NAME_LENGTH), v.nonEmpty("missing"))),
  dc: whole(0, 50),
  precipitation: likelihood,
  habitat: text(MAX_NAME_LENGTH),
  wakes: v.optional(text(200)),
  wilderness: v.optional(text(200)),
});

const band = v.strictObject({
  from: v.nullable(whole(-99, 99)),
  to: v.nullable(whole(-99, 99)),
  likelihood,
});

const termsEntries = {
  chances: v.strictObject(v.entriesFromList(LIKELIHOODS, whole(0, 100))),
  terrains: v.pipe(v.array(terrain, "notList"), v.nonEmpty("missing")),
  margins: v.pipe(v.array(band, "notList"), v.nonEmpty("missing")),
  populations: v.strictObject(v.entriesFromList(POPULATIONS, whole(-10, 10))),
  bivouacPenalty: whole(-20, 20),
  longRestWithoutCampsite: likelihood,
  travelOnDie: whole(1, 100),
  encounterChance: whole(0, 100),
};

export const termsSchema: v.GenericSchema<unknown, Terms> = v.strictObject(termsEntries);

export const rulesetSchema: v.GenericSchema<unknown, Ruleset> = v.strictObject({
  format: v.literal(RULESET_FORMAT),
  version: whole(1, Infinity),
  ...termsEntries,
  shortRests: whole(0, 99),
  poorNightCounts: yesOrNo,
  tentSleeps: whole(1, 99),
  innPrice: between(0, 100_000),
  innRange: between(0, 1000),
  travelHours: between(1, 24),
  discoveryChance: between(0, 100),
  homeSettlement: text(MAX_NAME_LENGTH),
  patienceMinutes: whole(0, 10_080),
});
