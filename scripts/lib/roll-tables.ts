import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { parseDocument } from "yaml";
import { builtInTableId, DANGER_MARK, TABLE_KINDS, type TableKind } from "../../src/features/encounters/tables.rules";
import { readManifest } from "./manifest";
import { Refusal } from "./refusal";

const Words = v.pipe(v.string(), v.trim(), v.nonEmpty());
const Entry = v.strictObject({
  kind: v.picklist(["harmless", "odd", "helpful", "dangerous"]),
  name: Words,
  text: Words,
});
const Entries = v.pipe(v.array(Entry), v.nonEmpty());
const Source = v.strictObject({ terrain: Words, wakes: Entries, wilderness: Entries });
type Entry = v.InferOutput<typeof Entry>;
type Source = v.InferOutput<typeof Source>;

/** The icons are Foundry's own, and dnd5e's packs use each of them. */
const LOOKS: Record<TableKind, { title: string; img: string }> = {
  wakes: { title: "What wakes you", img: "icons/environment/wilderness/camp-improvised.webp" },
  wilderness: { title: "Wilderness encounter", img: "icons/environment/wilderness/terrain-river-road-gray.webp" },
};
const RESULT_IMG = "icons/svg/d20-black.svg";

/** A document as Foundry's CLI reads it. It silently skips one that has no `_key`. */
export interface PackDocument {
  _id: string;
  _key: string;
  [field: string]: unknown;
}

/** Makes two RollTables from each `<terrainId>.yaml` in a folder. */
export function readRollTables(folder: string): PackDocument[] {
  // Foundry cannot migrate a document from a newer core than its own, so claim the oldest that we support.
  const _stats = statsFor(readManifest().compatibility.minimum);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".yaml"))
    .flatMap((file) => {
      const source = readSource(join(folder, file));
      return TABLE_KINDS.map((kind) => rollTable(kind, basename(file, ".yaml"), source, _stats));
    });
}

function readSource(path: string): Source {
  const yaml = parseDocument(readFileSync(path, "utf8"));
  if (yaml.errors[0]) throw new Refusal(`${path}: ${yaml.errors[0].message}`);
  const source = v.safeParse(Source, yaml.toJS());
  if (!source.success) throw new Refusal(`${path}:\n${v.summarize(source.issues)}`);
  return source.output;
}

function rollTable(kind: TableKind, terrainId: string, source: Source, _stats: object): PackDocument {
  const _id = builtInTableId(kind, terrainId);
  if (!/^[a-z\d]{16}$/i.test(_id)) throw new Refusal(`${terrainId}.yaml: use only letters and digits in its name.`);
  return {
    _id,
    _key: `!tables!${_id}`,
    name: `${LOOKS[kind].title}: ${source.terrain}`,
    img: LOOKS[kind].img,
    description: "",
    formula: `1d${source[kind].length}`,
    replacement: true,
    displayRoll: true,
    results: source[kind].map((entry, index) => ({ ...tableResult(_id, index + 1, entry), _stats })),
    folder: null,
    sort: 0,
    ownership: { default: 0 },
    flags: {},
    _stats,
  };
}

function tableResult(tableId: string, face: number, entry: Entry): PackDocument {
  const _id = `result${String(face).padStart(10, "0")}`;
  return {
    _id,
    _key: `!tables.results!${tableId}.${_id}`,
    type: "text",
    name: entry.kind === "dangerous" ? `${DANGER_MARK} ${entry.name}` : entry.name,
    img: RESULT_IMG,
    description: `<p>${escapeHtml(entry.text)}</p>`,
    weight: 1,
    range: [face, face],
    drawn: false,
    flags: {},
  };
}

function statsFor(coreVersion: string): object {
  return {
    coreVersion,
    systemId: null,
    systemVersion: null,
    createdTime: null,
    modifiedTime: null,
    lastModifiedBy: null,
    compendiumSource: null,
    duplicateSource: null,
    exportSource: null,
  };
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
