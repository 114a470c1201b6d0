import type { Option } from "../../engine/episode/view";
import { standingOf } from "../../engine/party/owed";
import { readableRecordOf } from "../../engine/record/store";
import { creaturesVisibleTo, experience, worldCreatures } from "../../platform/dnd5e/bestiary";
import { playersOf } from "../../platform/dnd5e/characters";
import type { Foes } from "../../platform/dnd5e/creatures.rules";
import type { Character } from "../../platform/dnd5e/documents";
import { rollDie } from "../../platform/foundry/dice";
import { t } from "../../platform/foundry/i18n";
import { notify } from "../../platform/foundry/notices";
import { drawFromTable, pickFromTable, resultsOfTable } from "../../platform/foundry/roll-tables";
import { terrainName } from "../place/names";
import type { Terrain } from "../place/place.rules";
import { builtInAt, builtInFor, fetchResults, findResult, type BuiltInTable } from "./built-in";
import type { Drawn } from "./encounters.rules";
import { fairFights } from "./fights.rules";
import { asWritten } from "./own-results";
import { loadResult } from "./result-words";
import { facesOf, freshest, resultAt, slotOf, type Result } from "./results.rules";
import type { TableKind } from "./tables.rules";

export interface Draw {
  drawn: Drawn;
  roll?: Roll | undefined;
}

/**
 * Draws from the terrain's table, or failing that from the built-in one. It always gives something to go on with.
 * `picked` is a value from `resultOptions`, to take without a roll.
 */
export async function drawFor(kind: TableKind, terrain: Terrain, campers: Character[], picked?: string): Promise<Draw> {
  const own = picked && findResult(picked) ? undefined : await drawOwn(kind, terrain, campers, picked);
  const { drawn, roll } = own ?? (await drawBuiltIn(kind, terrain, campers, picked));
  const foes = drawn.foes ?? (drawn.dangerous && !drawn.link ? await pickFoes(terrain.habitat, campers) : undefined);
  await loadResult(drawn);
  return { drawn: { ...drawn, foes }, ...(roll && { roll }) };
}

/** The results of the table that `drawFor` would draw from. */
export async function resultOptions(kind: TableKind, terrain: Terrain): Promise<Option[]> {
  const uuid = terrain[kind];
  const own = uuid && !builtInAt(uuid) ? await resultsOfTable(uuid) : [];
  if (own.length > 0) return own.map(({ uuid, name }) => ({ value: uuid, label: name }));
  await fetchResults();
  return builtInFor(kind, terrain).results.map(({ id, name, dangerous }) => ({
    value: id,
    label: dangerous ? t("Table.Danger", { name }) : name,
  }));
}

async function drawOwn(
  kind: TableKind,
  terrain: Terrain,
  campers: Character[],
  picked?: string,
): Promise<Draw | undefined> {
  const uuid = terrain[kind];
  if (!uuid || builtInAt(uuid)) return undefined;
  const result = await (picked ? pickFromTable(picked) : drawFromTable(uuid));
  if (typeof result !== "string") {
    return { roll: result.roll, drawn: await asWritten(result.results, () => creaturesFor(campers)) };
  }
  notify("warn", t(`Notice.OwnTable.${result}`, { table: t(`Table.${kind}`), terrain: terrainName(terrain.id) }));
  return undefined;
}

async function drawBuiltIn(kind: TableKind, terrain: Terrain, campers: Character[], picked?: string): Promise<Draw> {
  try {
    await fetchResults();
  } catch {
    notify("warn", t("Notice.TableMissing"));
    return { drawn: { title: "", text: t(`Improvise.${kind}`) } };
  }
  const table = builtInFor(kind, terrain);
  const chosen = table.results.find(({ id }) => id === picked);
  if (chosen) return { drawn: byId(table, chosen) };
  const { value, roll } = await rollDie(facesOf(table.results));
  return { drawn: byId(table, await unlessMet(table, resultAt(table.results, value), campers)), roll };
}

/** The table's die has said whether it is a danger. A second one replaces a result that the campers have met. */
async function unlessMet({ id, results }: BuiltInTable, rolled: Result, campers: Character[]): Promise<Result> {
  const { pool } = slotOf(id, results, rolled);
  const met = campers.filter(readableRecordOf).map((camper) => standingOf(camper).met?.[pool] ?? 0);
  const fresh = freshest(results, rolled, met);
  if (fresh.includes(rolled)) return rolled;
  return resultAt(fresh, fresh.length > 1 ? (await rollDie(facesOf(fresh))).value : 1);
}

function byId({ id, results }: BuiltInTable, result: Result): Drawn {
  return { result: result.id, slot: slotOf(id, results, result), dangerous: result.dangerous, gives: result.gives };
}

/** The creatures of the compendiums that the campers' players can all see, and then the world's. */
export async function creaturesFor(campers: Character[]): Promise<Pick<Foes, "name" | "uuid">[]> {
  return [...(await creaturesVisibleTo(campers.flatMap(playersOf))), ...worldCreatures()];
}

/** A fair fight from the compendiums that the campers' players can all see, if they hold one. */
async function pickFoes(habitat: string, campers: Character[]): Promise<Foes[] | undefined> {
  const levels = campers.length > 0 ? campers.map(({ system }) => system.details.level ?? 1) : [1];
  const fights = fairFights(await creaturesVisibleTo(campers.flatMap(playersOf)), habitat, levels, experience());
  const foes = fights.length > 1 ? fights[(await rollDie(fights.length)).value - 1] : fights[0];
  return foes && [foes];
}
