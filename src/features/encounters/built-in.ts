import { fetchJson } from "../../platform/foundry/files";
import { t } from "../../platform/foundry/i18n";
import { MODULE_ID } from "../../platform/foundry/module";
import type { Terrain } from "../place/place.rules";
import { KNOWN_TERRAINS, likeness } from "../place/terrains.rules";
import { builtInTableId, resultsPath, type Result, type Results } from "./results.rules";
import { TABLE_KINDS, type TableKind } from "./tables.rules";

// The built-in tables in this user's language, which are fetched when a result is first drawn or shown.

export interface BuiltInTable {
  id: string;
  results: Result[];
}

let fetched: Results | undefined;
let fetching: Promise<Results> | undefined;

/** After a failure, the next call tries again. */
export async function fetchResults(): Promise<void> {
  // The file is named among the words, so that it falls back to English whenever they do.
  fetching ??= fetchJson(resultsPath(t("Table.Language"))) as Promise<Results>;
  try {
    fetched = await fetching;
  } catch (error) {
    fetching = undefined;
    throw error;
  }
}

/** Without results until they have been fetched. */
function tableOf(kind: TableKind, terrainId: string): BuiltInTable {
  return { id: builtInTableId(kind, terrainId), results: fetched?.[terrainId]?.[kind] ?? [] };
}

function allTables(): BuiltInTable[] {
  return KNOWN_TERRAINS.flatMap(({ id }) => TABLE_KINDS.map((kind) => tableOf(kind, id)));
}

/** The table in the module's compendium that has this UUID. */
export function builtInAt(uuid: string | undefined): BuiltInTable | undefined {
  return allTables().find(({ id }) => uuid === `Compendium.${MODULE_ID}.tables.RollTable.${id}`);
}

/** A terrain of the GM's own borrows the tables of the one that it is most like. */
export function builtInFor(kind: TableKind, terrain: Terrain): BuiltInTable {
  return builtInAt(terrain[kind]) ?? tableOf(kind, likeness(terrain) ?? "grassland");
}

export function findResult(id: string): Result | undefined {
  return allTables()
    .flatMap(({ results }) => results)
    .find((result) => result.id === id);
}
