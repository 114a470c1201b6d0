import { describe, expect, it } from "vitest";
import { DEFAULT_RULESET } from "../../../src/rules/index.ts";
import { group, houseRules, openHouseRules, rulesFile, start, withForest } from "../../support/steps/index.ts";

const CHANGES = { shortRests: 12, longRestWithoutCampsite: "nearSureThing" };
const RULES = { ...DEFAULT_RULESET, ...CHANGES };
const bands = (...ends: (number | null)[][]) => ends.map(([from, to]) => ({ from, to, likelihood: "average" }));
const terrains = (length: number) =>
  Array.from({ length }, (_, index) => ({ ...DEFAULT_RULESET.terrains[0], id: `t${index}`, name: `T${index}` }));

describe("a ruleset file as people save it gives the same rules", () => {
  it.each([
    ["a byte-order mark", `\uFEFF${rulesFile(CHANGES)}`],
    ["CRLF and tabs", JSON.stringify(RULES, null, "\t").replaceAll("\n", "\r\n")],
    ["another key order", JSON.stringify(Object.fromEntries(Object.entries(RULES).reverse()))],
    ["numbers in quotes", JSON.stringify(RULES, (_, value) => (typeof value === "number" ? String(value) : value))],
    ["a habitat in capitals", rulesFile({ ...CHANGES, ...withForest({ habitat: "Forest" }) })],
    ["a likelihood in words", rulesFile({ ...CHANGES, longRestWithoutCampsite: "Near SURE thing" })],
  ])("with %s", async (_, text) => {
    const { gm } = await start();
    const editor = await openHouseRules(gm);
    await editor.upload("rules.json", new TextEncoder().encode(text));
    await editor.click("Save");
    await (await openHouseRules(gm)).click("Export");
    expect(JSON.parse(gm.downloads[0]!.data)).toEqual(RULES);
  });
});

describe("a wrong ruleset file is refused with the field and the cause, and nothing changes", () => {
  it.each([
    ["bands that overlap", rulesFile({ margins: bands([null, 3], [3, null]) }), /margins.*3 falls in two bands/],
    ["bands with a gap", rulesFile({ margins: bands([null, 2], [4, null]) }), /margins.*3 falls in no band/],
    ["an unknown likelihood", rulesFile(withForest({ precipitation: "damp" })), /precipitation.*damp.*not a likel/],
    ["an unknown key", rulesFile({ shortRest: 3 }), /shortRest: There is no such key/],
    ["a newer format", rulesFile({ version: 2, moons: 3 }), /version.*newer Make Camp/],
    ["another module's file", '{"name":"Default","max-short-rests":2}', /not a Make Camp ruleset/],
    ["a file cut short", rulesFile().slice(0, 200), /not UTF-8 JSON/],
    ["an empty file", "", /not UTF-8 JSON/],
    ["Windows-1252", new Uint8Array(Buffer.from(rulesFile({ homeSettlement: "Köln" }), "latin1")), /not UTF-8\. Save/],
    ["UTF-16", new Uint8Array(Buffer.from(`\uFEFF${rulesFile()}`, "utf16le")), /not UTF-8\. Save/],
    ["a megabyte of empty bands", rulesFile({ margins: Array(330_000).fill({}) }), /margins.*more than 200 bands/],
    [
      "deep nesting",
      rulesFile({ innPrice: "x" }).replace('"x"', "[".repeat(1e5) + "]".repeat(1e5)),
      /innPrice.*nested/,
    ],
    ["over 1 MB", rulesFile() + " ".repeat(1_100_000), /over 1 MB/],
    ["over 500 terrains", rulesFile({ terrains: terrains(501) }), /more than 500 terrains/],
  ])("%s", async (_, text, problem) => {
    const { gm, world } = await start({ settings: houseRules(CHANGES) });
    const editor = await openHouseRules(gm);
    await editor.upload("rules.json", text);
    expect(editor.text).toMatch(problem);
    await editor.click("Export");
    expect(JSON.parse(gm.downloads[0]!.data)).toEqual(RULES);
    expect(world.writes).toEqual([]);
  });
});

const withTerrain = (changes: object) => ({
  terrains: [
    ...DEFAULT_RULESET.terrains,
    { id: "extra", name: "Extra", dc: 9, precipitation: "likely", habitat: "arctic", ...changes },
  ],
});

describe.each([
  ["an unknown habitat", withTerrain({ habitat: "feywild" }), /Extra, Creatures: “feywild” is not a habitat/],
  ["a second Ice Steppe", withTerrain({ id: "icesteppe", name: "Ice Steppe" }), /Two terrains are called “Ice Steppe”/],
  ["a built-in name typed another way", withTerrain({ name: "ICE-stéppe" }), /Two terrains are called “ICE-stéppe”/],
  ["a terrain renamed to another's name", withForest({ name: "swamp" }), /Two terrains are called “swamp”/],
])("a ruleset with %s", (_, changes, problem) => {
  it("is not saved from a file, and the editor names the cause", async () => {
    const { gm, world } = await start();
    const editor = await openHouseRules(gm);
    await editor.upload("rules.json", rulesFile(changes));
    expect(editor.text).toMatch(problem);
    await editor.click("Save");
    expect(gm.notifications.at(-1)).toMatch(problem);
    expect(world.writes).toEqual([]);
  });

  it("opens, saves and exports whole in a world that already has it", async () => {
    const { gm } = await start({ settings: houseRules(changes) });
    await (await openHouseRules(gm)).click("Save");
    await (await openHouseRules(gm)).click("Export");
    expect(JSON.parse(gm.downloads[0]!.data)).toEqual({ ...DEFAULT_RULESET, ...changes });
  });
});

it("a file from a world with other habitats loses nothing, once its terrain is given one of this world's", async () => {
  const { gm } = await start();
  const editor = await openHouseRules(gm);
  await editor.upload("rules.json", rulesFile({ ...CHANGES, ...withTerrain({ habitat: "feywild" }) }));
  await editor.click("Terrains");
  expect(group(editor, "Extra").field("Creatures").value).toBe("feywild");
  await group(editor, "Extra").fill("Creatures", "Arctic");
  await editor.click("Export");
  expect(JSON.parse(gm.downloads[0]!.data)).toEqual({ ...RULES, ...withTerrain({}) });
});

it("a habitat that another module adds is known", async () => {
  const { gm } = await start();
  gm.globals.CONFIG.DND5E.habitats.feywild = { label: "Feywild" };
  const editor = await openHouseRules(gm);
  await editor.upload("rules.json", rulesFile(withTerrain({ habitat: "feywild" })));
  await editor.click("Export");
  expect(JSON.parse(gm.downloads[0]!.data).terrains.at(-1).habitat).toBe("feywild");
});

it("a name that is typed into the editor cannot be another terrain's", async () => {
  const { gm, world } = await start();
  const editor = await openHouseRules(gm);
  await editor.click("Terrains");
  await editor.click("Add a terrain");
  await group(editor, "New terrain").fill("Name", "ice  steppe");
  await editor.click("Save");
  expect(gm.notifications).toEqual([expect.stringContaining("Two terrains are called")]);
  expect(world.writes).toEqual([]);
});
