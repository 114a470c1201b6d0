import * as v from "valibot";
import { textOfHtml } from "./enriched-text";
import { plainText } from "./html";
import { MODULE_ID } from "./module";

const FIRST_WORDS = 60;
/** Foundry's own limit on tables that lead to other tables. */
const DEEPEST = 5;

const named = v.object({ name: v.string(), uuid: v.string() });

export interface DrawnResult {
  uuid: string;
  name: string;
  /** With its links as they were typed. */
  words: string;
  /** This module's flags on it. */
  flags: unknown;
  /** The document that it points at. */
  document: { name: string; uuid: string; isTable: boolean } | undefined;
}

/** What a roll table gave. */
export interface TableDraw {
  /** A result that was picked has none. */
  roll: Roll | undefined;
  /** One face can have several. A result that leads to another table comes before that table's results. */
  results: DrawnResult[];
}

export type TableFault = "missing" | "empty" | "broken";

export async function findDocument(uuid: string): Promise<unknown> {
  try {
    return await fromUuid(uuid);
  } catch {
    return null;
  }
}

export async function drawFromTable(uuid: string, depth = 0): Promise<TableDraw | TableFault> {
  const table = await findDocument(uuid);
  if (!(table instanceof RollTable)) return "missing";
  if (table.results.contents.every(({ drawn }) => drawn)) return "empty";
  // Rolling a table that has no formula makes Foundry save one, which a player may not do.
  if (!table.formula || depth > DEEPEST) return "broken";
  // Foundry's own recursion drops the outer result, whose name and text we need.
  const { roll, results } = await table.roll({ recursive: false }).catch(() => ({ roll: undefined, results: [] }));
  return results.length > 0 ? readResults(results, roll, depth) : "broken";
}

/** A table's results, each by its name or else by its first words. */
export async function resultsOfTable(uuid: string): Promise<{ uuid: string; name: string }[]> {
  const table = await findDocument(uuid);
  if (!(table instanceof RollTable)) return [];
  return table.results.map(({ uuid, name, description }) => ({
    uuid,
    name: name || plainText(description).slice(0, FIRST_WORDS),
  }));
}

/** Takes one result without a roll. If the result points at another table, that table is rolled. */
export async function pickFromTable(resultUuid: string): Promise<TableDraw | TableFault> {
  const result = await findDocument(resultUuid);
  return result instanceof TableResult ? readResults([result], undefined, 0) : "missing";
}

async function readResults(
  rolled: readonly TableResult[],
  roll: Roll | undefined,
  depth: number,
): Promise<TableDraw | TableFault> {
  const results: DrawnResult[] = [];
  for (const { uuid, name, description, flags, documentUuid } of rolled) {
    const found = documentUuid ? await findDocument(documentUuid) : undefined;
    const inner = found instanceof RollTable ? await drawFromTable(found.uuid, depth + 1) : undefined;
    if (typeof inner === "string" || (documentUuid && !found)) return "broken";
    const document = v.is(named, found) ? { name: found.name, uuid: found.uuid, isTable: Boolean(inner) } : undefined;
    const words = await textOfHtml(description);
    results.push({ uuid, name, words, flags: foundry.utils.getProperty(flags, MODULE_ID), document });
    results.push(...(inner?.results ?? []));
  }
  return { roll, results };
}

/** The current descriptions of some table results. A UUID of anything else is ignored. */
export async function textOfResults(uuids: readonly string[]): Promise<string> {
  const found = await Promise.all(uuids.map(findDocument));
  const results = found.filter((document) => document instanceof TableResult);
  return textOfHtml(results.map(({ description }) => description).join(" "));
}
