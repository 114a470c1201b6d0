import { describe, expect, it } from "vitest";
import { BUILT_IN_TERRAINS } from "../../../src/features/place/place.rules.ts";
import { firstServed, foragingIn, mouthsFed } from "../../../src/features/provisions/forage.rules.ts";
import { afterMeal, daysForAll, serve } from "../../../src/features/provisions/meal.rules.ts";
import { freedBy } from "../../../src/features/provisions/needs.rules.ts";
import { amountsFor, daysIn, stockOf, stocksIn } from "../../../src/features/provisions/stock.rules.ts";
import type { Belonging } from "../../../src/platform/dnd5e/belongings.rules.ts";

function carried(name: string, changes: Partial<Belonging> = {}): Belonging {
  const amounts = { quantity: 1, uses: 1, spent: 0, used: 0, autoDestroy: true };
  const unmarked = { container: undefined, restRecovery: undefined, notes: {} };
  return {
    id: name,
    name,
    identifier: "",
    type: "consumable",
    kind: "food",
    identified: true,
    ...amounts,
    ...unmarked,
    ...changes,
  };
}

const days = (...items: Belonging[]) => [daysIn(stocksIn(items), "food"), daysIn(stocksIn(items), "water")];
const SKIN = { uses: 4, autoDestroy: false };
const LOOT = { type: "loot", kind: "", uses: 0 };

describe("what people carry", () => {
  it.each([
    ...[
      "Rations",
      "Rations (1 day)",
      "Trail ration",
      "Tagesrationen",
      "Raciones (1 día)",
      "Rations (1 jour)",
      "Rações",
    ],
    ...["Goodberry", "Magical Berries", "Gute Beeren", "Buenas bayas", "Baies nourricières", "Bom Fruto"],
  ])("%s is a day's food", (name) => {
    expect(days(carried(name))).toEqual([1, 0]);
  });

  it.each(["Waterskin", "Wasserschlauch", "Odre", "Outre", "Cantil"])("%s is a day's water", (name) => {
    expect([days(carried(name, SKIN)), days(carried(name, LOOT))]).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });

  it.each(["Water (Pint)", "Wasser (Pint)", "Agua (pinta)", "Pinte d’eau", "Água (quartilho)"])(
    "four of %s are too",
    (name) => {
      expect([days(carried(name, { quantity: 4 })), days(carried(name, { quantity: 3 }))]).toEqual([
        [0, 1],
        [0, 0],
      ]);
    },
  );

  it.each<[string, Partial<Belonging>, number[]]>([
    ["Hardtack", { identifier: "rations" }, [1, 0]],
    ["Rations", { ...LOOT, quantity: 10 }, [10, 0]],
    ["Rations (10 days)", {}, [10, 0]],
    ["Rations", { quantity: 2, uses: 5, spent: 3 }, [7, 0]],
    ["Waterskin", { ...SKIN, spent: 1 }, [0, 0]],
    ["Stew", { restRecovery: "both", quantity: 2 }, [2, 2]],
    ["Waterskin", { ...SKIN, restRecovery: "water" }, [0, 1]],
    ["Waterskin", { ...SKIN, notes: { provision: "water" } }, [0, 1]],
    ["Bread", { notes: { provision: "food" }, quantity: 3 }, [3, 0]],
  ])("%s with %j is %j days of food and water", (name, changes, expected) => {
    expect(days(carried(name, changes))).toEqual(expected);
  });

  it.each<[string, Partial<Belonging>]>([
    ["Goodberry Elixir", { kind: "potion" }],
    ["Potion of Water Breathing", {}],
    ["Rations", { kind: "poison" }],
    ["Poisoned Rations", { identifier: "rations" }],
    ["Ale (mug)", { restRecovery: "water" }],
    ["Waterskin of Wine", SKIN],
    ["Holy Water", {}],
    ["Feed", {}],
    ["Spell Scroll: Goodberry", { kind: "scroll" }],
    ["Oil of Restoration", {}],
    ["Ration Tin", { type: "container" }],
    ["Rations", { identified: false }],
    ["Rations", { identified: false, notes: { provision: "food" } }],
    ["Rations", { notes: { provision: "none" } }],
  ])("%s with %j is never taken", (name, changes) => {
    expect(days(carried(name, { quantity: 8, ...changes }))).toEqual([0, 0]);
  });

  it("every shape of item can hold every amount that is left of it", () => {
    const shapes = [{}, LOOT, SKIN, { uses: 5 }, { autoDestroy: false }];
    for (const name of ["Rations", "Rations (10 days)", "Waterskin", "Water (Pint)"]) {
      for (const item of shapes.flatMap((shape) => [1, 3].map((quantity) => carried(name, { ...shape, quantity })))) {
        const stock = stockOf(item)!;
        for (let left = 0; left <= stock.left; left++) {
          expect(stockOf({ ...item, ...amountsFor({ ...stock, left }) })?.left, JSON.stringify(item)).toBe(left);
        }
      }
    }
  });
});

describe("a meal", () => {
  const BOTH = { days: 1, free: { food: 0, water: 0 } };

  it("makes up a day's water from several skins, and leaves what is too little", () => {
    const skins = ["a", "b"].map((id) => carried("Waterskin", { ...SKIN, id, spent: 1 }));
    expect(serve(BOTH, [], stocksIn(skins)).drawn).toEqual({ a: 3, b: 1 });
    expect(serve(BOTH, stocksIn(skins.slice(1)))).toMatchObject({ pack: [{ left: 3 }], water: { missed: 1 } });
  });

  it("takes one of what is both food and drink", () => {
    const stocks = stocksIn([carried("Stew", { restRecovery: "both", quantity: 3 }), carried("Waterskin", SKIN)]);
    expect(serve(BOTH, [], stocks).drawn).toEqual({ Stew: 1 });
  });

  it.each([
    [false, 3, 4],
    [true, 2, 5],
    [true, 0, 3],
    [true, -4, 1],
  ])(
    "under the rules of 2014 (%s), a Constitution modifier of %i bears %i days without food",
    (legacy, constitution, borne) => {
      const body = { exhaustion: 0, hungry: 0, legacy, constitution };
      const levels = [borne, borne + 1].map(
        (missed) => afterMeal(body, { food: { free: 0, packed: 0, missed } }).exhaustion,
      );
      expect(levels).toEqual([0, 1]);
    },
  );

  it("lasts a party until its poorest has shared out the group's", () => {
    expect([daysForAll([9, 1], 2), daysForAll([0, 0], 1), daysForAll([1, 2, 9], 5)]).toEqual([3, 0, 4]);
  });
});

describe("foraging", () => {
  it("has the DCs of the SRD, and water everywhere but the desert", () => {
    const at = (dc: number) =>
      BUILT_IN_TERRAINS.filter((each) => foragingIn(each).foragingDc === dc).map(({ id }) => id);
    expect([10, 15, 20].map((dc) => at(dc).sort())).toEqual([
      ["coastal", "forest", "swamp"],
      ["grassland", "hills"],
      ["desert", "iceSteppe", "mountain", "subterranean"],
    ]);
    expect(BUILT_IN_TERRAINS.filter((each) => !foragingIn(each).hasWater).map(({ id }) => id)).toEqual(["desert"]);
  });

  it("feeds one at the DC, and one more for every 3 over", () => {
    expect([14, 15, 17, 18, 21].map((total) => mouthsFed(total, 15, 3))).toEqual([0, 1, 1, 2, 3]);
  });

  it("passes over those who need nothing, and among the destitute feeds the longest unfed", () => {
    const campers = [
      { id: "construct", days: [], hungry: 0 },
      { id: "peckish", days: [0], hungry: 1 },
      { id: "starving", days: [0], hungry: 4 },
    ];
    expect(firstServed(campers, 1)).toEqual(["starving"]);
  });
});

it.each([
  ["You don't need to eat, drink, or breathe.", ["food", "water"]],
  ["In addition, you no longer need food or water.", ["food", "water"]],
  ["You do not need to sleep, and magic can’t put you to sleep.", ["sleep"]],
  ["You don’t need to breathe.", []],
  ["You don't need material components to create food and water.", []],
  ["Du musst weder essen, trinken noch atmen.", ["food", "water"]],
  ["Außerdem brauchst du keinen Schlaf.", ["sleep"]],
  ["Du musst nicht würfeln, um Wasser zu finden.", []],
  ["No necesitas comer, beber ni respirar.", ["food", "water"]],
  ["Vous n’avez plus besoin de nourriture ni d’eau.", ["food", "water"]],
  ["Vous n'avez pas besoin de dormir. Manger vous soigne.", ["sleep"]],
  ["Você não precisa comer, beber ou dormir.", ["food", "water", "sleep"]],
])("a trait that says “%s” frees a character of %j", (text, freed) => {
  expect(freedBy([{ identifier: "constructor", text }])).toEqual(freed);
});
