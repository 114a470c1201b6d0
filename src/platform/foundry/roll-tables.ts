import { textOfHtml } from "./enriched-text";
import { plainText } from "./html";
import { MODULE_ID } from "./module";

const FIRST_WORDS = 60;

/** The result of a draw from a roll table. */
export interface TableDraw {
  /** `undefined` if the result was picked by hand. */
  roll: Roll | undefined;
  name: string;
  /** The description as plain text, with links as they were typed. */
  words: string;
  /** The UUIDs of the results. One roll can give several. */
  results: string[];
  /** This module's flags on the first result. */
  flags: unknown;
  /** The document that a result points at. */
  link: { name: string; uuid: string } | undefined;
}

export type TableFault = "missing" | "empty" | "broken";

async function findDocument(uuid: string): Promise<unknown> {
  try {
    return await fromUuid(uuid);
  } catch {
    return null;
  }
}

export async function drawFromTable(uuid: string): Promise<TableDraw | TableFault> {
  const table = await findDocument(uuid);
  if (!(table instanceof RollTable)) return "missing";
  if (table.results.contents.every(({ drawn }) => drawn)) return "empty";
  // Rolling a table that has no formula makes Foundry save one, which a player may not do.
  if (!table.formula) return "broken";
  const { roll, results } = await table.roll().catch(() => ({ roll: undefined, results: [] }));
  return roll ? readResults(results, roll) : "broken";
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
  if (!(result instanceof TableResult)) return "missing";
  const inner = await findDocument(result.documentUuid ?? "");
  return inner instanceof RollTable ? drawFromTable(inner.uuid) : readResults([result]);
}

async function readResults(results: readonly TableResult[], roll?: Roll): Promise<TableDraw | TableFault> {
  const [first] = results;
  if (!first) return "broken";

  const pointer = results.find((result) => result.documentUuid);
  if (pointer?.documentUuid && !(await findDocument(pointer.documentUuid))) return "broken";
  return {
    roll,
    name: first.name,
    words: await descriptionsOf(results),
    results: results.map((result) => result.uuid),
    flags: foundry.utils.getProperty(first.flags, MODULE_ID),
    link: pointer?.documentUuid ? { name: pointer.name, uuid: pointer.documentUuid } : undefined,
  };
}

/** The current descriptions of some table results. A UUID of anything else is ignored. */
export async function textOfResults(uuids: readonly string[]): Promise<string> {
  const found = await Promise.all(uuids.map(findDocument));
  return descriptionsOf(found.filter((document) => document instanceof TableResult));
}

function descriptionsOf(results: readonly TableResult[]): Promise<string> {
  return textOfHtml(results.map(({ description }) => description).join(" "));
}
