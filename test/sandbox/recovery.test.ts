import { describe, expect, it } from "vitest";
import { flattenObject } from "../../sandbox/common/objects.ts";
import { enchantment, feature, idOf, item, restActivity, wand } from "../../sandbox/seed/documents.ts";
import { CLERIC, RANGER } from "../../sandbox/seed/world.ts";
import { needsImitation } from "../support/installed.ts";
import { bareTable, listenTo } from "./bare-table.ts";

const HOUR = 3600;
const GRITTY = { "dnd5e.restVariant": "gritty" };
const CALENDAR = { "dnd5e.calendarConfig": { enabled: true } };

const carrying =
  (...items) =>
  ({ Actor }) =>
    Actor[0].items.push(...items);
const uses = (table, name, owner = RANGER) => table.gm.actor(owner).items.getName(name).system.uses.value;

describe.each([13, 14] as const)("a rest on Foundry %i", (foundry) => {
  it("keeps a raised maximum if the dialog's box is cleared", async () => {
    const table = await bareTable({ foundry });
    const { character } = table.player1;
    await table.finish(character.update({ "system.attributes.hp.tempmax": 5 }));
    void character.longRest();
    expect(table.player1.dialogs[0].spec.fields).toContainEqual(
      expect.objectContaining({ name: "recoverTempMax", value: true }),
    );
    await table.player1.answer("Rest", { recoverTempMax: false });
    expect(character.system.attributes.hp).toMatchObject({ value: 33, tempmax: 5 });
  });

  it("links the activities of its own kind on its card, for those who may observe the actor", async () => {
    needsImitation("its wording");
    const world = carrying(restActivity("Arcane Recovery", "shortRest"), restActivity("Prayer", "longRest"));
    const table = await bareTable({ foundry, world, headless: false });
    const { message } = await table.finish(table.player1.character.shortRest({ dialog: false }));
    expect(message.system.activations).toHaveLength(1);
    expect(table.player1.card().within(".activities").text).toBe("Arcane Recovery");
    expect(table.player2.card().text).not.toContain("Arcane Recovery");
  });

  it("recovers an activity's own uses", async () => {
    const activities = {
      [idOf("cast")]: { _id: idOf("cast"), type: "utility", uses: feature("", 2, "sr").system.uses },
    };
    const table = await bareTable({ foundry, world: carrying(item("Ring", "equipment", { activities })) });
    await table.finish(table.player1.character.shortRest({ dialog: false }));
    expect(table.gm.actor(RANGER).items.getName("Ring").system.activities.get(idOf("cast")).uses.value).toBe(2);
  });

  it.each([
    ["long", 14],
    ["short", foundry === 13 ? 14 : 2],
  ])("under gritty realism gives a wand of 2 a dawn, for a %s rest and a new day, %i", async (type, regained) => {
    const table = await bareTable({ foundry, settings: GRITTY, world: carrying(wand("Wand", 40, "2")) });
    await table.finish(table.player1.character.initiateRest({ type, dialog: false, newDay: true }));
    expect(uses(table, "Wand")).toBe(regained);
  });

  it("rolls the hit die that is asked for, heals, and only then spends it", async () => {
    const wizard = item("Wizard", "class", { levels: 1, hd: { denomination: "d6", spent: 0 } });
    const table = await bareTable({ foundry, world: carrying(wizard) });
    const { character } = table.player1;
    table.dice.fix(6, [3]);
    await table.finish(character.rollHitDie({ denomination: "d6" }));
    expect(table.world.writes.map(({ operations }) => operations[0].type)).toEqual(["ChatMessage", "Actor", "Item"]);
    expect([character.system.attributes.hp.value, character.items.getName("Wizard").system.hd.spent]).toEqual([14, 1]);
    expect(await character.rollHitDie({ denomination: "d6" })).toBeNull();
    expect(table.player1.notifications).toHaveLength(1);
  });

  it("lets a hook fold a hit die's two writes into one", async () => {
    const table = await bareTable({ foundry });
    table.player1.globals.Hooks.on("dnd5e.rollHitDieV2", (_rolls, { updates }) => {
      updates.actor.items = [{ _id: idOf("Ranger"), ...updates.class }];
      updates.class = {};
    });
    await table.finish(table.player1.character.rollHitDie({}, {}, { create: false }));
    expect([table.world.writes.length, table.gm.actor(RANGER).system.attributes.hd.value]).toEqual([1, 1]);
  });
});

it("in dnd5e 5.3 reads a rest's items only after the actor's write, and sends no empty one", async () => {
  const table = await bareTable({ foundry: 13 });
  const { character, globals } = table.player1;
  globals.Hooks.on("dnd5e.preRestCompleted", (_actor, result) => {
    globals.Hooks.once("updateActor", () => void (result.updateItems = []));
  });
  await table.finish(character.longRest({ dialog: false, chat: false }));
  expect([table.world.writes.length, uses(table, "Second Wind")]).toEqual([1, 0]);
});

it.each([
  [true, 0],
  [false, 1],
])("in dnd5e 6 ends an enchantment with a rest, and with a GM (%s) leaves %i of each dependent", async (gm, left) => {
  const table = await bareTable({ foundry: 14, gm, world: carrying(...enchantment(RANGER, "Sword", "longRest")) });
  const { character } = table.player1;
  await table.finish(character.longRest({ dialog: false }));
  const sword = character.items.getName("Sword");
  const riders = character.items.filter(({ flags }) => flags.dnd5e?.dependentOn);
  expect([sword.effects.size, sword.system.activities.size, riders.length]).toEqual([0, left, left]);
});

describe("dnd5e 6's calendar", () => {
  function withWands({ Actor }) {
    for (const actor of Actor.slice(0, 2)) actor.items.push(wand("Wand", 20, "2"));
  }

  it("gives every actor its dawns in one write of the GM's, then posts a card", async () => {
    const table = await bareTable({ foundry: 14, settings: CALENDAR, world: withWands });
    const heard = listenTo(table.gm, ["dnd5e.preCreateTimePassedMessage"]);
    await table.finish(table.gm.game.time.advance(8 * HOUR));
    expect([uses(table, "Wand"), uses(table, "Wayfinder's Charm")]).toEqual([0, 1]);
    await table.finish(table.gm.game.time.advance(51 * HOUR));
    expect([uses(table, "Wand"), uses(table, "Wand", CLERIC)]).toEqual([6, 6]);
    expect(table.world.writes.at(-2).operations.map(({ options }) => options)).toEqual([{}, {}]);
    expect(table.gm.game.messages.map(({ type }) => type)).toEqual(["timePassed", "timePassed"]);
    expect(heard).toHaveLength(2);
  });

  it("loses a dawn that two steps meet on", async () => {
    const table = await bareTable({ foundry: 14, settings: CALENDAR, world: withWands });
    for (const hours of [9, 1, 1]) await table.finish(table.gm.game.time.advance(hours * HOUR));
    expect(uses(table, "Wand")).toBe(0);
  });

  it("gives nobody anything if a hook cancels one item's update", async () => {
    const table = await bareTable({ foundry: 14, settings: CALENDAR, world: withWands });
    table.gm.globals.Hooks.on("preUpdateItem", ({ parent }) => parent.name !== RANGER);
    await table.finish(table.gm.game.time.advance(11 * HOUR));
    expect(uses(table, "Wand", CLERIC)).toBe(0);
  });
});

it("plans to write no pact slots for a character without any, and empty uses for a wand that is full", async () => {
  const table = await bareTable({ world: carrying(wand("Wand", 7, "1d6 + 1")) });
  const { character } = table.player1;
  await table.finish(character.items.getName("Wand").update({ "system.uses.spent": 0 }));
  const { updateData, updateItems } = await table.finish(character.longRest({ dialog: false }));
  expect(character.system.spells.pact).not.toHaveProperty("max");
  expect(flattenObject(updateData)).toHaveProperty(["system.spells.pact.value"], undefined);
  expect(updateItems).toContainEqual({ _id: idOf("Wand"), system: { uses: {} } });
});
