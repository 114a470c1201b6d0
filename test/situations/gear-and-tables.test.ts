// Where other rest modules have failed their users: items and tables that are not as expected.
import { describe, expect, it } from "vitest";
import type { Source } from "../../sandbox/common/data.ts";
import { gear, idOf, item } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import { houseRules, withForest } from "../table/house-rules.ts";
import {
  actorIn,
  camp,
  DISTURBED,
  give,
  isRested,
  night,
  openCamp,
  QUIET,
  RAINY,
  rollTable,
  start,
  VERSIONS,
} from "../table/steps.ts";

describe("only a real tent that is there keeps the rain off", () => {
  const backpack = item("Backpack", "container", { quantity: 1 });
  it.each<[string, Source[], boolean]>([
    ["a Zelt", [gear("Zelt", "zelt")], true],
    ["a Tente", [gear("Tente", "")], true],
    ["a two-person tent", [gear("Tent, Two-Person", "")], true],
    ["a tent in a backpack", [backpack, item("Tent", "loot", { quantity: 1, container: backpack._id })], true],
    ["a tent of quantity 0", [gear("Tent", "tent", 0)], false],
    ["a Tentacle Rod", [gear("Tentacle Rod", "tentacle-rod")], false],
    ["tent pegs", [gear("Tent Pegs", "", 10)], false],
    ["a feature called Portent", [item("Portent", "feat", {})], false],
  ])("%s", async (_, items, shelters) => {
    const { player1 } = await start({ ...RAINY, world: (world) => give(world, RANGER, ...items) });
    await camp(player1);
    expect([isRested(RANGER), night(player1).buttons.includes("Build a bivouac")]).toEqual([shelters, !shelters]);
  });
});

describe("an imported character", () => {
  it.each(VERSIONS)("with odd or missing item data rests on Foundry %i", async (foundry) => {
    const odd = [
      { _id: idOf("bare"), name: "Bare", type: "loot" },
      { _id: idOf("nameless"), name: "", type: "feat", system: {}, flags: { "make-camp": "tent" } },
      { ...gear("Tent", "tent"), system: { quantity: null, container: idOf("gone") } },
      item("Unsure", "feat", { uses: { max: "", spent: 0, recovery: [] } }),
    ];
    const settings = { "dnd5e.calendarConfig": { enabled: true } };
    const { player1 } = await start({ foundry, ...QUIET, settings, world: (world) => give(world, RANGER, ...odd) });
    await camp(player1);
    expect([isRested(RANGER), player1.notifications]).toEqual([true, []]);
  });

  it("without Survival is told why they cannot search, and can rest another way", async () => {
    const { player1 } = await start({
      world: (world) => void Object.assign(actorIn(world, RANGER).system as object, { skills: {} }),
    });
    const window = await openCamp(player1);
    expect(window.text).toContain("no Survival skill");
    expect(window.buttons).not.toContain("Find a campsite");
    await window.click("Free long rest");
    expect(isRested(RANGER)).toBe(true);
  });
});

describe("a terrain's table gives way to the built-in one, with a message", () => {
  const uuid = `RollTable.${idOf("Owls")}`;
  it.each<[string, Source[]]>([
    ["when it is deleted", []],
    ["when it is empty", [rollTable("Owls")]],
    ["when all is drawn", [rollTable("Owls", { name: "An owl", drawn: true })]],
    ["when it has no formula", [{ ...rollTable("Owls", { name: "An owl" }), formula: "" }]],
    ["when it points at itself", [rollTable("Owls", { type: "document", name: "An owl", documentUuid: uuid })]],
    [
      "when it points at a missing creature",
      [rollTable("Owls", { type: "document", name: "An owl", documentUuid: `Actor.${idOf("gone")}` })],
    ],
  ])("%s", async (_, tables) => {
    const { player1 } = await start({
      ...DISTURBED,
      settings: houseRules(withForest({ wakes: uuid })),
      world: ({ RollTable }) => void RollTable.push(...tables),
    });
    await camp(player1);
    expect(player1.notifications).toContainEqual(expect.stringContaining("the built-in table was used"));
    expect(night(player1).text).not.toMatch(/An owl|Ask the oracle what it is/);
    await night(player1).click("Carry on");
    expect(isRested(RANGER)).toBe(true);
  });
});
