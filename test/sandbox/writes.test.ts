import { describe, expect, it } from "vitest";
import { RANGER } from "../../sandbox/seed/world.ts";
import { bareTable, listenTo } from "./bare-table.ts";

describe("permissions", () => {
  it("refuses and records a player's writes to another's actor, another's message and the clock", async () => {
    const table = await bareTable();
    const { gm, player2 } = table;
    const message = await table.finish(gm.globals.ChatMessage.create({ content: "Hello" }));
    const attempts = [
      () => player2.actor(RANGER).update({ "system.currency.gp": 0 }),
      () => player2.game.messages.get(message?.id)!.update({ content: "Goodbye" }),
      () => player2.game.time.advance(60),
    ];
    for (const attempt of attempts) await expect(table.finish<unknown>(attempt())).rejects.toThrow("may not");
    expect(table.world.refused).toHaveLength(3);
    expect(table.world.writes).toHaveLength(1);
  });

  it.each([
    [{ "system.currency.gp": 2.5 }, "whole number"],
    [{ "system.attributes.mana": 1 }, "no field"],
  ])("fails %j, which Foundry would mend in silence", async (changes, reason) => {
    const table = await bareTable();
    await expect(table.finish(table.player1.character.update(changes))).rejects.toThrow(reason);
  });

  it("lets only one of two messages with the same id through, and shows the loser an error", async () => {
    const table = await bareTable();
    const posts = [table.gm, table.player1].map(({ globals }) =>
      globals.ChatMessage.create({ _id: "sameSameSameSame" }, { keepId: true }),
    );
    const outcomes = await table.finish(Promise.allSettled(posts));
    expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
    expect(table.player1.notifications).toEqual([expect.stringContaining("already exists")]);
  });
});

describe("delivery", () => {
  it("gives every client the server's order, with keys in the order they arrived", async () => {
    const table = await bareTable();
    const { gm, player1 } = table;
    void gm.actor(RANGER).update({ "flags.world.log.late": 1 });
    const early = player1.character.update({ "flags.world.log.early": 1 });
    await player1.stepUp();
    await gm.stepUp();
    expect(player1.character.flags.world).toBeUndefined();

    await table.finish(early);
    for (const seat of table.seats)
      expect(Object.keys(seat.actor(RANGER).flags.world?.log ?? {})).toEqual(["early", "late"]);
  });

  it("leaves out of an update whatever the writer's stale copy already has", async () => {
    const table = await bareTable();
    void table.gm.actor(RANGER).update({ "system.currency.gp": 0 });
    await table.gm.stepUp();
    expect(await table.finish(table.player1.character.update({ "system.currency.gp": 5 }))).toBeUndefined();
    expect(table.player1.character.system.currency.gp).toBe(0);
  });

  it("merges objects, replaces arrays, expands dotted keys and passes data through JSON", async () => {
    const table = await bareTable();
    const actor = table.player1.character;
    await table.finish(actor.setFlag("world", "it", { kept: 1, list: [1, 2] }));
    await table.finish(actor.setFlag("world", "it", { list: [3], "Actor.abc": Infinity }));
    expect(actor.getFlag("world", "it")).toEqual({ kept: 1, list: [3], Actor: { abc: null } });
    expect(() => Object.assign(actor.flags.world ?? {}, { edited: true })).toThrow(TypeError);
  });

  it("calls the pre-hook on the writer's client only", async () => {
    const table = await bareTable();
    const [writer, other] = [table.player1, table.gm].map((seat) => listenTo(seat, ["preUpdateActor", "updateActor"]));
    await table.finish(table.player1.character.update({ name: "Robin" }));
    expect([writer, other]).toEqual([["preUpdateActor", "updateActor"], ["updateActor"]]);
  });

  it("never answers a page that was reloaded, though its write has landed", async () => {
    const table = await bareTable();
    const write = table.player1.character.update({ name: "Robin" });
    await table.player1.stepUp();
    await table.player1.reload();
    await expect(table.finish(write)).rejects.toThrow("still waiting");
    expect(table.player1.character.name).toBe("Robin");
  });

  it("rejects one write on request", async () => {
    const table = await bareTable();
    table.world.rejectNextWrite();
    await expect(table.finish(table.player1.character.update({ name: "Robin" }))).rejects.toThrow("could not save");
    await table.finish(table.player1.character.update({ name: "Robin" }));
    expect(table.world.refused).toEqual([]);
  });

  it("keeps a user online until their last tab closes", async () => {
    const table = await bareTable();
    const secondTab = await table.join("gm");
    await table.gm.disconnect();
    expect(secondTab.game.user.isActiveGM).toBe(true);
    await secondTab.disconnect();
    expect(table.player1.game.users.activeGM).toBeNull();
  });
});

describe("removing a key", () => {
  it.each([13, 14] as const)("takes only the form of Foundry %i", async (foundry) => {
    const table = await bareTable({ foundry });
    const { character, globals } = table.player1;
    const forms = { 13: { "flags.world.-=it": null }, 14: { "flags.world.it": globals._del } };
    await table.finish(character.setFlag("world", "it", 1));
    await table.finish(character.update(forms[foundry === 13 ? 14 : 13]).catch(() => undefined));
    expect(character.flags.world).toEqual({ it: 1 });
    await table.finish(character.update(forms[foundry]));
    expect(character.flags.world).toEqual({});
  });
});
