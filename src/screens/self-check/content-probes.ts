import { tentsFor } from "../../features/campsite/gear";
import { builtInFor, fetchResults } from "../../features/encounters/built-in";
import { fairFights } from "../../features/encounters/fights.rules";
import { TABLE_KINDS } from "../../features/encounters/tables.rules";
import { KNOWN_TERRAINS } from "../../features/place/terrains.rules";
import { provisionIn } from "../../features/provisions/recognise.rules";
import { belongingsOf } from "../../platform/dnd5e/belongings";
import { creaturesVisibleTo, experience } from "../../platform/dnd5e/bestiary";
import { enrich } from "../../platform/foundry/enriched-text";
import { loadFoe } from "../../platform/dnd5e/foes";
import { MODULE_ID } from "../../platform/foundry/module";
import { drawFromTable } from "../../platform/foundry/roll-tables";
import { expectPresent, expectSame, Mismatch, type Probe } from "./probe";

const DND5E_ITEMS = [
  "Compendium.dnd5e.equipment24.Item.phbagTent0000000",
  "Compendium.dnd5e.equipment24.Item.phbagRations0000",
  "Compendium.dnd5e.items.Item.f4w4GxBi0nYXmhX4",
  "Compendium.dnd5e.items.Item.Uv0ilmzbWvqmlCVH",
] as const;

async function builtInTables(): Promise<ReturnType<typeof builtInFor>[]> {
  await fetchResults();
  return KNOWN_TERRAINS.flatMap((terrain) => TABLE_KINDS.map((kind) => builtInFor(kind, terrain)));
}

export const tables: Probe = async () => {
  for (const { id, results } of await builtInTables()) {
    const drawn = await drawFromTable(`Compendium.${MODULE_ID}.tables.RollTable.${id}`);
    if (typeof drawn === "string") throw new Mismatch(`${id}: ${drawn}`);
    expectPresent(id, results[0]);
  }
};

export const rollLinks: Probe = async () => {
  const texts = (await builtInTables()).flatMap(({ results }) => results.map(({ text }) => text));
  const links = new Set(texts.flatMap((text) => text.match(/\[\[.*?]]/g) ?? []));
  const { plain } = await enrich([...links].join(" "));
  expectSame("left as text", plain.match(/\[\[.*?]]/)?.[0], undefined);
};

export const creatures: Probe = async () => {
  const [foes] = fairFights(await creaturesVisibleTo([]), "forest", [3], experience());
  const foe = await loadFoe(expectPresent("a forest's creature", foes).uuid);
  if (typeof foe === "string") throw new Mismatch(foe);
  const paths = ["attributes.ac.value", "attributes.hp.max", "skills.ste.total"];
  const missing = paths.filter((path) => !Number.isFinite(foundry.utils.getProperty(foe.system, path)));
  expectSame("not a number", missing, []);
};

export const items: Probe = async (scratch) => {
  const sources = await Promise.all(
    DND5E_ITEMS.map(async (uuid) => expectPresent(uuid, await fromUuid(uuid)).toObject()),
  );
  await scratch.createEmbeddedDocuments("Item", sources as Item.CreateData[]);
  expectSame("tents", tentsFor([scratch], undefined).names.length, 1);
  const provisions = belongingsOf(scratch).flatMap((item) => provisionIn(item) ?? []);
  expectSame("provisions", provisions.map(({ food }) => (food > 0 ? "food" : "water")).sort(), [
    "food",
    "food",
    "water",
  ]);
};
