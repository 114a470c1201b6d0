import { describe, expect, it } from "vitest";
import { fieldsOf } from "../../src/engine/ruleset/ruleset.rules.ts";
import { RULEBOOK } from "../../src/features/index.ts";
import { KNOWN_TERRAINS } from "../../src/features/place/terrains.rules.ts";
import { DEFAULT_RULESET } from "../../src/rules/index.ts";
import { read, stringsOf } from "./files.ts";
import { keysInSource } from "./source-keys.ts";
import { keysInTemplates, literalWords, TEMPLATES } from "./templates.ts";

const editors = fieldsOf(RULEBOOK).flatMap(([, { editor }]) => editor ?? []);

const CAUSES = `tooBig tooDeep tooManyTerrains tooManyBands notUtf8 notJson notRuleset newerFormat unknownKey missing
  notObject notList notText notNumber notWhole notBoolean tooLow tooHigh tooLong unknownLikelihood unknownHabitat
  repeatedId repeatedName outOfOrder backwards overlap gap notRestLength notWatches`;

/** What each part that is known only at run time can be. */
const OPEN_PARTS: Record<string, readonly string[]> = {
  // The editor names a faulty field by its path in the ruleset. These four have no field of their own.
  "Rule.*": Object.keys(DEFAULT_RULESET).filter((name) => !/^(format|version|chances|populations)$/.test(name)),
  "Rules.Section.*": editors.map(({ section }) => section),
  // The choices of a house rule.
  "*.*": editors.flatMap(({ choices }) => choices?.values.map((value) => `${choices.labels}.${value}`) ?? []),
  "Cause.*": CAUSES.split(/\s+/),
  // What a GM can correct.
  "Field.*": ["shortRests", "freeRestUsed", "mustMoveOn", "settlement", "miles", "closedInns"],
  "Account.In.*": KNOWN_TERRAINS.map(({ id }) => id),
  "Terrain.*": KNOWN_TERRAINS.map(({ id }) => id),
  // Foundry looks up the region behaviour's fields under this prefix.
  Region: ["terrain.label", "population.label", "settlement.label", "settlement.hint"].map((end) => `.FIELDS.${end}`),
};

/** Keys that the types allow, but that the code's own conditions rule out. */
const NEVER_BUILT = [
  /^Card\.Subtitle\.companion$/,
  /^Outcome\.done$/,
  /^Account\.Rest\.(done|denied|withdrawn)$/,
  /^Coin\.(pp|ep)$/,
  /^Obstacle\.shortRestLimit$/,
  /^Obstacle\.(?!shortRestLimit)\w+\.(one|other)$/,
  /^Standing\.Free\.(?!(ready|freeRestUsed|onQuest)$)/,
];

const patterns = new Set([...keysInSource(), ...keysInTemplates()].map((key) => key.replace(/^MAKECAMP\./, "")));
const named = [
  ...[...patterns]
    .flatMap((pattern) => OPEN_PARTS[pattern]?.map((part) => pattern.replace(/\*(\.\*)?|$/, part)) ?? pattern)
    .filter((name) => !NEVER_BUILT.some((never) => never.test(name)))
    .map((name) => `MAKECAMP.${name}`),
  ...Object.keys(JSON.parse(read("module.json")).documentTypes.RegionBehavior).map(
    (type) => `TYPES.RegionBehavior.make-camp.${type}`,
  ),
];
const english = Object.keys(stringsOf("en"));

const unused = (keys: string[]) => keys.filter((key) => !named.includes(key));
const missing = (keys: string[]) => [...new Set(named)].filter((key) => !keys.includes(key));

describe("the keys of en.json", () => {
  it("are all used", () => {
    expect(unused(english)).toEqual([]);
  });

  it("are all that the code and the templates name", () => {
    expect(missing(english), "Add the key, or say in OPEN_PARTS what its * can be").toEqual([]);
  });

  it("have no open part listed that nothing builds", () => {
    expect(Object.keys(OPEN_PARTS).filter((pattern) => !patterns.has(pattern))).toEqual([]);
  });

  it("would show up a key planted beside any other, even one named like a real key elsewhere", () => {
    const planted = english.flatMap((key) => ["planted", "Close"].map((name) => key.replace(/[^.]+$/, name)));
    planted.push("MAKECAMP.Action.short", "MAKECAMP.Story.Weather.Detail", "MAKECAMP.Refusal.tooBig");
    expect(unused(planted)).toEqual(planted);
  });

  it.each(["Refusal.NoName", "Story.Bivouac.no", "Action.approve", "Way.inn", "Card.Patience.one"])(
    "would show up the loss of %s",
    (name) => {
      expect(missing(english.filter((key) => key !== `MAKECAMP.${name}`))).toContain(`MAKECAMP.${name}`);
    },
  );
});

describe("literal words", () => {
  it.each(TEMPLATES)("are not in %s", (path) => {
    expect(literalWords(read(path))).toEqual([]);
  });

  it.each([
    "<p>{{count}} Planted</p>",
    "{{#if open}}{{name}}{{else}}Planted{{/if}}",
    '<input aria-label="{{name}}: Planted">',
    '<b>{{ifThen open "Planted" name}}</b>',
    '{{> make-camp-warning text="Planted"}}',
    '{{> make-camp-button action="save" label=(ifThen open "MAKECAMP.Rules.Save" "Planted")}}',
  ])("would be found in %s", (template) => {
    expect(literalWords(template)).toEqual(["Planted"]);
  });
});
