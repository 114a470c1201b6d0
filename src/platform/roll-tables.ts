import { plainText } from "./versions";

/** What a roll table gave, as plain text. */
export interface TableDraw {
  roll: Roll;
  name: string;
  text: string;
  /** The document that a result points at. */
  link: { name: string; uuid: string } | undefined;
}

async function findDocument(uuid: string): Promise<unknown> {
  try {
    return await fromUuid(uuid);
  } catch {
    return null;
  }
}

/** `undefined` if the table is missing or empty, or its result points at something that is gone. */
export async function drawFromTable(uuid: string): Promise<TableDraw | undefined> {
  const table = await findDocument(uuid);
  // Rolling a table that has no formula makes Foundry save one, which a player may not do.
  if (!(table instanceof RollTable) || !table.formula || table.results.size === 0) return undefined;
  const { roll, results } = await table.roll().catch(() => ({ roll: undefined, results: [] }));
  const [first] = results;
  if (!roll || !first) return undefined;

  const pointer = results.find((result) => result.documentUuid);
  if (pointer?.documentUuid && !(await findDocument(pointer.documentUuid))) return undefined;
  // Enriching turns links and inline rolls into what a reader sees, and leaves out the GM's secret blocks.
  const html = results.map((result) => result.description).join(" ");
  const text = plainText(await foundry.applications.ux.TextEditor.implementation.enrichHTML(html));
  const link = pointer?.documentUuid ? { name: pointer.name, uuid: pointer.documentUuid } : undefined;
  return { roll, name: first.name, text, link };
}
