import { describe, expect, it } from "vitest";
import { DEFAULT_RULESET, parseRuleset } from "../../../src/rules/index.ts";

const FILE = JSON.stringify(DEFAULT_RULESET, null, 2);
const rewritten = (replacer) => JSON.stringify(DEFAULT_RULESET, (_key, value) => replacer(value));
const isRecord = (value) => value?.constructor === Object;

/** The default file with one field set, or left out if the value is `undefined`. */
function fileWith(field, value) {
  const data = JSON.parse(FILE);
  const path = field.split(".");
  const key = path.pop();
  path.reduce((part, name) => part[name], data)[key] = value;
  return JSON.stringify(data);
}

describe("a file gives the same ruleset", () => {
  it.each([
    ["as exported", FILE],
    ["with a byte-order mark", `\uFEFF${FILE}`],
    ["with CRLF", `${FILE}\n`.replaceAll("\n", "\r\n")],
    ["with tabs", JSON.stringify(DEFAULT_RULESET, null, "\t")],
    [
      "with keys in another order",
      rewritten((v) => (isRecord(v) ? Object.fromEntries(Object.entries(v).reverse()) : v)),
    ],
    ["with bands in another order", fileWith("margins", DEFAULT_RULESET.margins.toReversed())],
    ["with numbers in quotes", rewritten((value) => (typeof value === "number" ? ` ${value} ` : value))],
    ["with a typeset minus", fileWith("populations.deserted", "−1")],
    ["with true in quotes", fileWith("poorNightCounts", "TRUE")],
    [
      "with likelihoods in words",
      FILE.replaceAll(': "noWay"', ': "No Way"').replace(': "sureThing"', ': "SURE THING"'),
    ],
    ["with impossible+", FILE.replace(': "impossiblePlus"', ': "Impossible+"')],
  ])("%s", (_name, text) => {
    expect(parseRuleset(text)).toStrictEqual({ ruleset: DEFAULT_RULESET });
  });
});

it("keeps a custom terrain whole", () => {
  const moor = {
    id: "moor",
    name: "Öde Heide",
    dc: 11,
    precipitation: "likely",
    habitat: "hill",
    wakes: "RollTable.a",
  };
  expect(parseRuleset(fileWith("terrains.9", moor)).ruleset.terrains).toEqual([...DEFAULT_RULESET.terrains, moor]);
});

describe("a wrong file is refused with the field and the cause", () => {
  it.each([
    ["terrains.2.precipitation", "drizzly", "unknownLikelihood", '"drizzly"'],
    ["margins.3.likelihood", 75, "unknownLikelihood", "75"],
    ["shortRest", 3, "unknownKey", ""],
    ["terrains.0.DC", 6, "unknownKey", ""],
    ["chances.certain", 100, "unknownKey", ""],
    ["innPrice", undefined, "missing", ""],
    ["terrains.1.dc", undefined, "missing", ""],
    ["terrains", [], "missing", expect.any(String)],
    ["margins", [], "missing", expect.any(String)],
    ["terrains.0.id", " ", "missing", expect.any(String)],
    ["version", 2, "newerFormat", "2"],
    ["version", "2", "newerFormat", "2"],
    ["version", { toString: 1, valueOf: 1 }, "notNumber", expect.any(String)],
    ["format", "rest-recovery", "notRuleset", ""],
    ["terrains.0.dc", "hard", "notNumber", '"hard"'],
    ["terrains.0.dc", "", "notNumber", '""'],
    ["terrains.0.dc", null, "notNumber", "null"],
    ["innPrice", "1,5", "notNumber", '"1,5"'],
    ["shortRests", 1.5, "notWhole", "1.5"],
    ["innPrice", -1, "tooLow", "0"],
    ["encounterChance", 101, "tooHigh", "100"],
    ["poorNightCounts", "maybe", "notBoolean", '"maybe"'],
    ["homeSettlement", 7, "notText", "7"],
    ["homeSettlement", "a".repeat(81), "tooLong", "80"],
    ["terrains", {}, "notList", "{}"],
    ["terrains.0", "forest", "notObject", ""],
    ["terrains.1.id", "forest", "repeatedId", "forest"],
    ["chances.likely", 64, "outOfOrder", "65"],
  ])("%s set to %j: %s", (field, value, cause, detail) => {
    expect(parseRuleset(fileWith(field, value))).toEqual({ errors: [{ field, cause, detail }] });
  });

  it.each([
    ["the source's own 2-3 and 3-5", "margins.7.from", 3, ["margins.7", "overlap", "3"]],
    ["two open ends below", "margins.1.from", null, ["margins.1", "overlap", "-9"]],
    ["two open ends above", "margins.8.to", null, ["margins.9", "overlap", "9"]],
    ["a gap between bands", "margins.7.from", 5, ["margins.7", "gap", "4"]],
    ["a gap below", "margins.0.from", -20, ["margins.0", "gap", "-21"]],
    ["a gap above", "margins.9.to", 20, ["margins", "gap", "21"]],
    ["a backward band", "margins.8.to", 5, ["margins.8", "backwards", "6"]],
  ])("%s", (_name, path, value, [field, cause, detail]) => {
    expect(parseRuleset(fileWith(path, value)).errors[0]).toEqual({ field, cause, detail });
  });

  it.each([
    ["", "notJson"],
    [FILE.slice(0, 40), "notJson"],
    ["null", "notRuleset"],
    ["[]", "notRuleset"],
    ['{"id": "another-module", "version": "3.1.0"}', "notRuleset"],
  ])("%j is %s", (text, cause) => {
    expect(parseRuleset(text)).toEqual({ errors: [expect.objectContaining({ cause })] });
  });

  it("for each of its faults", () => {
    const text = fileWith("innPrice", "dear").replace('"dc":12', '"dc":-1');
    expect(parseRuleset(text).errors.map(({ field }) => field)).toEqual(["terrains.6.dc", "innPrice"]);
  });
});

describe("size", () => {
  it("may reach a band for every margin, and a megabyte of bands is refused unread", () => {
    const bands = Array.from({ length: 199 }, (_, index) => ({
      from: index === 0 ? null : index - 99,
      to: index === 198 ? null : index - 99,
      likelihood: "average",
    }));
    expect(parseRuleset(fileWith("margins", bands)).ruleset.margins).toEqual(bands);
    expect(parseRuleset(fileWith("margins", Array(330_000).fill({})))).toEqual({
      errors: [{ field: "margins", cause: "tooManyBands", detail: "200" }],
    });
  });

  it.each(["version", "innPrice", "terrains.0.dc", "margins.2", "chances.likely", "unheardOf"])(
    "is refused when %s is nested deeply",
    (field) => {
      for (const [open, close] of [
        ["[", "]"],
        ['{"a":', "}"],
      ]) {
        const text = fileWith(field, "deep").replace('"deep"', `${open.repeat(100_000)}1${close.repeat(100_000)}`);
        expect(parseRuleset(text)).toEqual({
          errors: [{ field: field.split(".")[0], cause: "tooDeep", detail: "10" }],
        });
      }
    },
  );

  it("may reach 1 MB, and no more", () => {
    expect(parseRuleset(FILE.padEnd(1_000_000))).toEqual({ ruleset: DEFAULT_RULESET });
    expect(parseRuleset(FILE.padEnd(1_000_001))).toMatchObject({ errors: [{ cause: "tooBig" }] });
  });

  it("may reach 500 terrains, and more are refused unread", () => {
    const terrains = Array.from({ length: 500 }, (_, index) => ({ ...DEFAULT_RULESET.terrains[0], id: `t${index}` }));
    expect(parseRuleset(fileWith("terrains", terrains)).ruleset.terrains).toHaveLength(500);
    expect(parseRuleset(fileWith("terrains", [...terrains, "unread"]))).toEqual({
      errors: [{ field: "terrains", cause: "tooManyTerrains", detail: "500" }],
    });
  });
});
