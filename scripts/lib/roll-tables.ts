import { builtInTableId, DANGER_MARK } from "../../src/features/encounters/results.rules.ts";
import { TABLE_KINDS, type TableKind } from "../../src/features/encounters/tables.rules";
import { readManifest } from "./manifest";
import { Refusal } from "./refusal";
import { readSources, type Entry, type Source } from "./table-sources";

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
  return readSources(folder).flatMap((source) => TABLE_KINDS.map((kind) => rollTable(kind, source, _stats)));
}

function facesOf(entries: Entry[]): number {
  return entries.reduce((faces, { weight }) => faces + weight, 0);
}

function rollTable(kind: TableKind, source: Source, _stats: object): PackDocument {
  const _id = builtInTableId(kind, source.id);
  const entries = source[kind];
  if (!/^[a-z\d]{16}$/i.test(_id)) throw new Refusal(`${source.id}.yaml: use only letters and digits in its name.`);
  return {
    _id,
    _key: `!tables!${_id}`,
    name: `${LOOKS[kind].title}: ${source.terrain}`,
    img: LOOKS[kind].img,
    description: "",
    formula: `1d${facesOf(entries)}`,
    replacement: true,
    displayRoll: true,
    results: entries.map((entry, index) => ({ ...tableResult(_id, entry, entries.slice(0, index)), _stats })),
    folder: null,
    sort: 0,
    ownership: { default: 0 },
    flags: {},
    _stats,
  };
}

function tableResult(tableId: string, entry: Entry, before: Entry[]): PackDocument {
  const _id = `result${String(before.length + 1).padStart(10, "0")}`;
  return {
    _id,
    _key: `!tables.results!${tableId}.${_id}`,
    type: "text",
    name: entry.kind === "dangerous" ? `${DANGER_MARK} ${entry.name}` : entry.name,
    img: RESULT_IMG,
    description: `<p>${escapeHtml(entry.text)}</p>`,
    weight: entry.weight,
    range: [facesOf(before) + 1, facesOf(before) + entry.weight],
    drawn: false,
    flags: entry.gives ? { [readManifest().id]: { gives: entry.gives } } : {},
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
