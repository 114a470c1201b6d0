// Play with the very documents of dnd5e's compendiums, where the other tests have look-alikes.
import { describe, expect, it } from "vitest";
import type { Source } from "../../sandbox/common/data.ts";
import { getProperty, setProperty } from "../../sandbox/common/objects.ts";
import { group, idOf } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import * as steps from "../support/steps/index.ts";
import { fromPack, ITEMS } from "./premades.ts";

const { finish, openTravel, quantityOf, setOut, sleepOut, start, sufferingOf } = steps;

it.each([
  ["Airship", 192, "wind"],
  ["Galley", 96, "sailboat"],
  ["Keelboat", 24, "sailboat"],
  ["Longship", 72, "sailboat"],
  ["Rowboat", 36, "sailboat"],
  ["Sailing Ship", 48, "sailboat"],
  ["Warship", 60, "sailboat"],
])("the %s goes %i miles a day", async (name, miles, icon) => {
  const ship = { ...fromPack("actors24", name), _id: idOf(name) };
  const { player1 } = await start({ world: ({ Actor }) => void Actor.push(ship, group("Crew", [RANGER, name], [])) });
  const window = await openTravel(player1);
  await window.fill("Travelling by", name);
  expect(window.text).toContain(`${name}: ${miles} miles a day`);
  expect(window.element.querySelector(`.fa-${icon}`)).not.toBeNull();
});

it.each([
  ["classfeatures", "Stillness of Mind", ["malnutrition", "dehydration"]],
  ["items", "Ioun Stone of Sustenance", []],
  ["equipment24", "Ioun Stone of Sustenance", []],
])("with the item of %s named %s, a night without supplies brings %j", async (pack, name, conditions) => {
  const item = fromPack(pack, name);
  if (item.type === "equipment") setProperty(item, "system.attuned", true);
  const { player1 } = await setOut({ carrying: { [RANGER]: [item] } });
  await sleepOut(player1);
  expect(sufferingOf(RANGER).slice(1)).toEqual(conditions);
});

describe.each([
  ["spells24", "Magical Berries", 1],
  ["items", "Rations", 1],
  ["equipment24", "Water (Pint)", 4],
])("the last of %s's %s", (pack, name, quantity) => {
  it("cannot be used from the sheet once it has gone in camp, but one that is added later can", async () => {
    const last = fromPack(pack, name);
    Object.assign(last.system as object, { quantity, container: null });
    const { player1 } = await setOut({ carrying: { [RANGER]: [last] } });
    const item = () => player1.character.items.getName(name);
    const use = () =>
      finish(item().system.activities.contents[0].consume({ consume: { resources: [0] } }, { data: {} }));
    await sleepOut(player1);
    expect([quantityOf(RANGER, name), await use()]).toEqual([0, false]);
    await finish(item().update({ "system.quantity": 1 }));
    await use();
    expect(item()).toBeUndefined();
  });
});

it("what is used from the sheet at noon is that day's food and water, and not the next day's", async () => {
  const carried = [fromPack("items", "Rations"), fromPack("items", "Waterskin")];
  for (const item of carried) Object.assign(item.system as object, { quantity: 1, container: null });
  const { player1 } = await setOut({ carrying: { [RANGER]: carried } });
  for (const name of ["Rations", "Waterskin", "Waterskin"]) {
    const item = player1.character.items.getName(name);
    await finish(item.system.activities.contents[0].consume({ consume: { resources: [0] } }, { data: {} }));
  }
  await sleepOut(player1);
  expect([sufferingOf(RANGER), player1.character.items.getName("Waterskin").system.uses.value]).toEqual([[0], 0]);
  await sleepOut(player1);
  expect(sufferingOf(RANGER)).toEqual([1, "malnutrition", "dehydration"]);
});

it("of all of dnd5e's consumables and loot, a starving character takes only food and fresh water", async () => {
  const kinds = ITEMS.filter(({ type }) => type === "consumable" || type === "loot");
  const everything = [...new Map(kinds.map((item) => [item.name, structuredClone(item)])).values()];
  for (const item of everything) {
    item._id = idOf(`one ${item.name}`);
    Object.assign(item.system as object, {
      quantity: /pint/i.test(String(item.name)) ? 4 : 1,
      container: null,
      identified: true,
    });
  }
  expect(everything.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["Feed", "Potion of Healing", "Basic Poison"]),
  );
  const { player1 } = await setOut({ carrying: { [RANGER]: everything }, settings: { "dnd5e.restVariant": "gritty" } });
  const amounts = () =>
    (steps.stored(RANGER).items as Source[])
      .filter(({ _id }) => everything.some((item) => item._id === _id))
      .map((item) => ["name", "system.quantity", "system.uses.spent"].map((path) => getProperty(item, path)));
  const before = amounts();
  await sleepOut(player1);
  // The week's rest ran out of both, so it took all that it ever would.
  expect(steps.night(player1).text).toMatch(/No food(:.*No| or) water/);
  const taken = amounts().filter((now, index) => String(now) !== String(before[index]));
  expect(taken.map(([name]) => name).sort()).toEqual([
    "Magical Berries",
    "Rations",
    "Water (Pint)",
    "Water, fresh (Pint)",
    "Waterskin",
  ]);
}, 60_000);
