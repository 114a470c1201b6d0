import { describe, expect, it } from "vitest";
import { DEFAULT_RULESET } from "../../src/rules/index.ts";
import { houseRules, rulesFile, withForest } from "./house-rules.ts";
import { openHouseRules, start } from "./steps.ts";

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
