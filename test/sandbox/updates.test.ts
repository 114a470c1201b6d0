import { describe, expect, it } from "vitest";
import { gear, idOf, unlinkedToken } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import { bareTable, listenTo } from "./bare-table.ts";

const SPEND_A_DIE = { "system.attributes.hp.value": 15, items: [{ _id: idOf("Ranger"), "system.hd.spent": 2 }] };

describe.each([13, 14] as const)("items in their actor's update, on Foundry %i", (foundry) => {
  it("are merged by id in one write, with the actor's hooks alone", async () => {
    const table = await bareTable({ foundry });
    const heard = listenTo(table.player1, ["preUpdateActor", "preUpdateItem", "updateActor", "updateItem"]);
    await table.finish(table.player1.character.update(SPEND_A_DIE));
    const { system, items } = table.gm.actor(RANGER);
    expect(system.attributes).toMatchObject({ hp: { value: 15 }, hd: { value: 1 } });
    expect([items.size, table.world.writes.length]).toEqual([4, 1]);
    expect(heard).toEqual(["preUpdateActor", "updateActor"]);
  });

  it("are added when whole and new, and never removed", async () => {
    const table = await bareTable({ foundry });
    await table.finish(table.player1.character.update({ items: [gear("Rope", "rope")] }));
    expect(await table.finish(table.player1.character.update({ items: [] }))).toBeUndefined();
    expect(table.gm.actor(RANGER).items.size).toBe(5);
  });

  it.each([
    [{ _id: idOf("Gone"), "system.quantity": 1 }, "lacks"],
    [{ _id: idOf("Ranger"), "system.hd.spent": -1 }, "whole number"],
  ])("fail the whole write with %j", async (entry, reason) => {
    const table = await bareTable({ foundry });
    await expect(table.finish(table.player1.character.update({ name: "Robin", items: [entry] }))).rejects.toThrow(
      reason,
    );
    expect(table.player1.character.name).toBe(RANGER);
  });

  it("must be whole on an unlinked token's actor", async () => {
    const table = await bareTable({
      foundry,
      world: ({ Scene, Actor }) => Scene[0].tokens.push(unlinkedToken(Actor[0], 0, 0)),
    });
    const { actor } = table.gm.game.scenes.current.tokens.get(idOf(`unlinked ${RANGER}`));
    await expect(actor.update(SPEND_A_DIE)).rejects.toThrow("whole");
    await table.finish(
      actor.update({ items: [{ ...actor.items.getName("Ranger").toObject(), "system.hd.spent": 2 }] }),
    );
    expect([actor.system.attributes.hd.value, table.gm.actor(RANGER).system.attributes.hd.value]).toEqual([1, 2]);
  });
});

describe("the hooks of a write", () => {
  it.each([
    ["preUpdateActor", (actor) => actor.update({ name: "Robin" })],
    ["preUpdateItem", (actor) => actor.items.getName("Bedroll").update({ name: "Mat" })],
    ["preDeleteActor", (actor) => actor.delete()],
    ["preDeleteItem", (actor) => actor.items.getName("Bedroll").delete()],
  ])("let %s cancel it, on the writer's client only", async (hook, write) => {
    const table = await bareTable();
    const others = listenTo(table.player1, [hook]);
    table.gm.globals.Hooks.on(hook, () => false);
    expect(await table.finish(write(table.gm.actor(RANGER)))).toBeUndefined();
    expect([table.world.writes, others]).toEqual([[], []]);
  });

  it("carry the caller's options, and those that a pre-hook adds, to every client", async () => {
    const table = await bareTable();
    const heard = [];
    for (const type of ["Actor", "Item"]) {
      table.player1.globals.Hooks.on(`preUpdate${type}`, (_document, _changes, options) => void (options.added = 2));
      table.gm.globals.Hooks.on(`update${type}`, (_document, _changes, { mine, added }) => heard.push([mine, added]));
    }
    const { character } = table.player1;
    await table.finish(character.update({ name: "Robin" }, { mine: 1 }));
    await table.finish(character.items.getName("Bedroll").update({ name: "Mat" }, { mine: 3 }));
    expect(heard).toEqual([
      [1, 2],
      [3, 2],
    ]);
    await expect(character.update({ name: "Wren" }, { recursive: false })).rejects.toThrow("does not model");
  });
});

it("an object of options serves one update", async () => {
  const table = await bareTable();
  const { character } = table.player1;
  const options = { render: false };
  await table.finish(character.update({ "system.currency.gp": 1 }, options));
  await expect(table.finish(character.update({ "system.currency.gp": 2 }, options))).rejects.toThrow(
    "served an update",
  );
});
