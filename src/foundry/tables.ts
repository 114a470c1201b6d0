import type { Drawn } from "../rules/night-schema";
import { DEFAULT_RULESET, findTerrain, type Terrain } from "../rules/ruleset";
import { builtInTableId, readResultName, type TableKind } from "../rules/tables";
import { pickFoes } from "./bestiary";
import { playersOf } from "./characters";
import type { Character } from "./dnd5e";
import { t } from "./i18n";
import { MODULE_ID } from "./module";
import { notify } from "./notices";
import { plainText } from "./versions";

const LONGEST_RESULT = 1000;

export interface Draw {
  drawn: Drawn;
  roll?: Roll;
}

/** Draws from the terrain's table, or failing that from the built-in one. It always gives something to go on with. */
export async function drawFor(kind: TableKind, terrain: Terrain, campers: Character[]): Promise<Draw> {
  const custom = terrain[kind];
  let draw = custom ? await drawFrom(custom) : undefined;
  if (custom && !draw) notify("warn", t("Notice.TableUnusable"));
  draw ??= await drawFrom(builtInUuid(kind, terrain));
  if (!draw) {
    notify("warn", t("Notice.TableMissing"));
    return { drawn: { title: "", text: t(`Improvise.${kind}`) } };
  }
  const { drawn } = draw;
  if (!drawn.dangerous || drawn.link) return draw;
  const levels = campers.length > 0 ? campers.map(({ system }) => system.details.level ?? 1) : [1];
  return { ...draw, drawn: { ...drawn, link: await pickFoes(terrain.habitat, levels, campers.flatMap(playersOf)) } };
}

/** A terrain of the GM's own borrows the tables of the built-in terrain with its habitat. */
function builtInUuid(kind: TableKind, { id, habitat }: Terrain): string {
  const like = findTerrain(DEFAULT_RULESET, id) ?? DEFAULT_RULESET.terrains.find((other) => other.habitat === habitat);
  return `Compendium.${MODULE_ID}.tables.RollTable.${builtInTableId(kind, like?.id ?? "grassland")}`;
}

async function findDocument(uuid: string): Promise<unknown> {
  try {
    return await fromUuid(uuid);
  } catch {
    return null;
  }
}

async function drawFrom(uuid: string): Promise<Draw | undefined> {
  const table = await findDocument(uuid);
  // Rolling a table that has no formula makes Foundry save one, which a player may not do.
  if (!(table instanceof RollTable) || !table.formula || table.results.size === 0) return undefined;
  const { roll, results } = await table.roll().catch(() => ({ roll: undefined, results: [] }));
  const [first] = results;
  if (!roll || !first) return undefined;

  const pointer = results.find((result) => result.documentUuid);
  if (pointer?.documentUuid && !(await findDocument(pointer.documentUuid))) return undefined;
  const { title, dangerous } = readResultName(first.name);
  // Enriching turns links and inline rolls into what a reader sees, and leaves out the GM's secret blocks.
  const html = results.map((result) => result.description).join(" ");
  const text = plainText(await foundry.applications.ux.TextEditor.implementation.enrichHTML(html));
  const link = pointer?.documentUuid
    ? { name: readResultName(pointer.name).title, uuid: pointer.documentUuid }
    : undefined;
  return {
    roll,
    drawn: { title: first === pointer ? "" : title, text: text.slice(0, LONGEST_RESULT), dangerous, link },
  };
}
