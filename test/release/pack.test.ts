import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { describe, expect, it } from "vitest";
import { readRollTables } from "../../scripts/lib/roll-tables";
import { builtInTableId, readResultName } from "../../src/features/encounters/results.rules.ts";
import { TABLE_KINDS } from "../../src/features/encounters/tables.rules";
import { KNOWN_TERRAINS } from "../../src/features/place/terrains.rules";
import { readJson, runScript, tempCheckout, tempFolder, write } from "./checkout";

/** Opening a LevelDB locks and rewrites it, so this reads a copy. */
async function builtTables() {
  const [pack, documents] = [tempFolder(), tempFolder()];
  cpSync("packs/tables", pack, { recursive: true });
  await extractPack(pack, documents);
  return readdirSync(documents).map((file) => readJson(documents, file));
}

function tablesFrom(entry: string, file = "bog.yaml") {
  const folder = tempFolder();
  write(
    folder,
    file,
    `terrain: Bog\nwakes: [${entry}]\nwilderness: [{ id: owl, kind: odd, weight: 1, name: Owl, text: Who }]`,
  );
  return readRollTables(folder);
}

describe("the built pack", () => {
  it("gives back exactly what went in", async () => {
    const byId = (tables) => Object.fromEntries(tables.map((table) => [table._id, table]));
    expect(byId(await builtTables())).toEqual(byId(readRollTables("tables")));
  });

  it("has 22 tables, under the ids that the module looks up", async () => {
    const names = new Map((await builtTables()).map(({ _id, name }) => [_id, name]));
    const terrains = KNOWN_TERRAINS.map(({ id }) => id);
    const ids = terrains.flatMap((terrain) => TABLE_KINDS.map((kind) => builtInTableId(kind, terrain)));
    expect(ids).toHaveLength(22);
    expect([...names.keys()].sort()).toEqual(ids.sort());
    expect(names.get("wakesforest00000")).toBe("What wakes you: Forest");
    expect(names.get("wildssubterranea")).toBe("Wilderness encounter: Subterranean");
  });

  it("gives each result its weight in faces of a d24, a third of them dangerous", async () => {
    for (const { name, formula, replacement, results } of await builtTables()) {
      expect({ formula, replacement }, name).toEqual({ formula: "1d24", replacement: true });
      const faces = Array.from({ length: 24 }, (_, index) =>
        results.filter(({ range: [low, high] }) => low <= index + 1 && index + 1 <= high),
      );
      expect(faces, name).toEqual(results.flatMap((result) => Array(result.weight).fill([result])));
      expect(
        faces.filter(([result]) => readResultName(result.name).dangerous),
        name,
      ).toHaveLength(8);
    }
  });

  it("stamps every document with the oldest supported core", async () => {
    const documents = (await builtTables()).flatMap((table) => [table, ...table.results]);
    expect(new Set(documents.map(({ _stats }) => _stats.coreVersion))).toEqual(new Set(["13.347"]));
  });
});

describe("building the pack", () => {
  it("marks danger in the name and keeps the text as text", () => {
    const [table] = tablesFrom("{ id: eyes, weight: 1, kind: dangerous, name: Eyes, text: <b>Tooth</b> & claw }");
    expect(table.results).toMatchObject([
      { type: "text", name: "Danger: Eyes", description: "<p>&lt;b&gt;Tooth&lt;/b&gt; &amp; claw</p>" },
    ]);
  });

  it.each([
    ["an unknown kind", "{ id: eyes, weight: 1, kind: scary, name: Eyes, text: Two }", /bog\.yaml.*wakes\.0\.kind/s],
    ["a missing text", "{ id: eyes, weight: 1, kind: odd, name: Eyes }", /bog\.yaml.*wakes\.0\.text/s],
    ["a repeated id", "{ id: owl, weight: 1, kind: odd, name: Eyes, text: Two }", /bog\.yaml.*the id owl/s],
    ["an empty list", "", /bog\.yaml.*wakes/s],
    ["broken YAML", "{", /bog\.yaml.*line \d/s],
  ])("says where it found %s", (_, entry, message) => {
    expect(() => tablesFrom(entry)).toThrow(message);
  });

  it("refuses a file name that makes no valid id", () => {
    expect(() => tablesFrom("{ id: eyes, weight: 1, kind: odd, name: Eyes, text: Two }", "peat-bog.yaml")).toThrow(
      "letters and digits",
    );
  });

  it("explains a pack that Foundry holds open", async () => {
    const checkout = tempCheckout();
    const foundry = new ClassicLevel(join(checkout, "packs/tables"));
    await foundry.open();
    const { status, stderr } = runScript(checkout, "build-data");
    await foundry.close();
    expect(status).toBe(1);
    expect(stderr).toContain("Return to Setup");
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
