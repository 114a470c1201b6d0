import { describe, expect, it } from "vitest";
import { gear, idOf } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import { bareTable, listenTo } from "./bare-table.ts";

describe("clocks", () => {
  it("skews one user's dates and timestamps, but not the server's time", async () => {
    const table = await bareTable();
    const { player1, gm, clock } = table;
    table.skew(player1, 6000);
    const message = await table.finish(player1.globals.ChatMessage.create({ content: "Now" }));
    expect([player1.globals.Date.now(), gm.globals.Date.now()]).toEqual([clock.now + 6000, clock.now]);
    expect([message.timestamp, message._stats.createdTime]).toEqual([clock.now + 6000, clock.now]);
    expect(player1.game.time.serverTime).toBe(gm.game.time.serverTime);
  });

  it("counts the server's time from the world's launch, which lastPlayed gives to the second", async () => {
    const table = await bareTable();
    await table.wait(90_400);
    expect(table.gm.game.time.serverTime).toBe(90_400);
    await table.relaunch();
    const { time, world } = table.gm.game;
    expect(time.serverTime).toBe(0);
    expect(Date.parse(world.lastPlayed)).toBe(table.clock.now - 400);
  });
});

describe("a write missed in a drop", () => {
  it("leaves one tab stale until it reloads, and lets later writes through", async () => {
    const table = await bareTable();
    const { gm, player1, player2 } = table;
    await table.finish(player1.character.update({ "system.currency.cp": 1 }));
    await player1.drop();
    await table.finish(gm.actor(RANGER).update({ "system.currency.gp": 50 }));
    await player1.reconnect();
    await table.finish(gm.actor(RANGER).update({ "system.currency.sp": 7 }));
    expect(player1.character.system.currency).toMatchObject({ cp: 1, gp: 5, sp: 7 });
    expect(player2.actor(RANGER).system.currency.gp).toBe(50);
    expect(player1.connection.missed).toHaveLength(1);
    await player1.reload();
    expect(player1.character.system.currency.gp).toBe(50);
  });

  it("passes over what follows for a document that the tab never got", async () => {
    const table = await bareTable();
    const { gm, player1 } = table;
    const heard = listenTo(player1, ["updateItem", "deleteItem", "createItem"]);
    await player1.drop();
    const [rope] = await table.finish(gm.actor(RANGER).createEmbeddedDocuments("Item", [gear("Rope", "rope")]));
    await player1.reconnect();
    await table.finish(rope.update({ "system.quantity": 2 }));
    await table.finish(gm.actor(RANGER).update({ items: [{ _id: rope.id, "system.quantity": 3 }] }));
    await table.finish(rope.createEmbeddedDocuments("ActiveEffect", [{ name: "Knot" }]));
    expect(player1.character.items.has(rope.id)).toBe(false);
    await table.finish(rope.delete());
    expect(heard).toEqual([]);
  });

  it("keeps a deleted item, fails a write to it, and takes the one that comes back", async () => {
    const table = await bareTable();
    const { gm, player1 } = table;
    const bedroll = () => player1.character.items.get(idOf("Bedroll"));
    await player1.drop();
    await table.finish(gm.actor(RANGER).deleteEmbeddedDocuments("Item", [idOf("Bedroll")]));
    await player1.reconnect();
    await expect(table.finish(bedroll().update({ "system.quantity": 2 }))).rejects.toThrow("does not exist");
    const restored = [gear("Bedroll", "bedroll", 4)];
    await table.finish(gm.actor(RANGER).createEmbeddedDocuments("Item", restored, { keepId: true }));
    expect(bedroll().system.quantity).toBe(4);
  });
});
