// dnd5e's premade characters, worn out by a day's adventure, and their sheets as the server holds them.
import type { Data, Source } from "../../sandbox/common/data.ts";
import { flattenObject, getProperty, setProperty } from "../../sandbox/common/objects.ts";
import { idOf, ownedBy } from "../../sandbox/seed/documents.ts";
import { readInstalled } from "./installed-system.ts";

const { packs } = (await readInstalled()).system;

/** A copy of the document with this name in one of dnd5e's compendiums. */
export function fromPack(pack: string, name: string): Source {
  const found = packs.find(({ id }) => id === `dnd5e.${pack}`)?.documents.find((each) => each.name === name);
  if (!found) throw new Error(`dnd5e.${pack} has no ${name}.`);
  return structuredClone(found);
}

/** Every item of every compendium, those that actors carry included. */
export const ITEMS = packs
  .flatMap(({ documents }) => documents)
  .flatMap((source) => (source.items as Source[] | undefined) ?? source)
  .filter((source) => getProperty(source, "system.quantity") !== undefined);

export const PREMADES = packs
  .flatMap(({ documents }) => documents)
  .filter(({ type }) => type === "character")
  .map((source) => {
    const { name, system } = (source.items as Source[]).find(({ type }) => type === "class")!;
    return [`${source.name}, ${name} ${(system as Data).levels}`, source] as const;
  });

/** Player 1's, with food, water and gold. Every slot and every second item is spent; the other items are full. */
export function afterAdventure(premade: Source, name: string): Source {
  const actor = structuredClone(premade);
  const items = actor.items as Source[];
  for (const slot of Object.values(getProperty(actor, "system.spells") as Record<string, Data>)) slot.value = 0;
  const limited = items.filter((item) => getProperty(item, "system.uses.recovery.length"));
  for (const [index, item] of limited.entries()) setProperty(item, "system.uses.spent", index % 2);
  for (const item of items.filter(({ type }) => type === "class")) {
    setProperty(item, "system.hd.spent", Math.floor(Number(getProperty(item, "system.levels")) * 0.8));
  }
  setProperty(actor, "system.currency.gp", 10);
  for (const supply of ["Rations", "Waterskin"])
    items.push({ ...fromPack("items", supply), _id: idOf(`spare ${supply}`) });
  return { ...actor, _id: idOf(name), name, ownership: ownedBy(["player1"]) };
}

/** Every stored value by its path, but for Make Camp's own flags and the server's stamps. */
export function valuesOf(actor: Source): Data {
  const { system, flags, items, effects } = JSON.parse(JSON.stringify(actor));
  const byId = (documents: Source[]) => Object.fromEntries(documents.map((each) => [each._id, each]));
  const values = Object.entries(flattenObject({ system, flags, items: byId(items), effects: byId(effects) }));
  const isEmpty = (value: unknown) => JSON.stringify(value) === "{}";
  return Object.fromEntries(
    values.filter(([path, value]) => !/\bmake-camp\b|\b_stats\b/.test(path) && !isEmpty(value)),
  );
}

/** The values of the food and water that the character carries, and all their other values. */
export function splitOffSupplies(values: Data): [supplies: Data, others: Data] {
  const isSupply = ([path]: [string, unknown]) =>
    values[`${path.split(".", 2).join(".")}.system.type.value`] === "food";
  const entries = Object.entries(values);
  return [Object.fromEntries(entries.filter(isSupply)), Object.fromEntries(entries.filter((each) => !isSupply(each)))];
}
