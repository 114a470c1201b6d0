import { describe, expect, it } from "vitest";
import { RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import { bareTable, listenTo } from "./bare-table.ts";

const gold = (seat: Seat) => seat.actor(RANGER).system.currency.gp;

/** Starts a write, and gives an object that says whether its promise has settled. */
function setGold(seat: Seat, gp: number) {
  const write = { settled: false };
  void seat
    .actor(RANGER)
    .update({ "system.currency.gp": gp })
    .finally(() => (write.settled = true));
  return write;
}

describe("a dropped socket", () => {
  it("loses a write that was on its way to the server", async () => {
    const table = await bareTable();
    const { gm, player1 } = table;
    const write = await table.step(() => setGold(player1, 9));
    expect(player1.connection.up).toHaveLength(1);
    await player1.drop();
    await player1.reconnect();
    expect([gold(gm), gold(player1), write.settled]).toEqual([5, 5, false]);
  });

  it("loses the answer to a write that the server made", async () => {
    const table = await bareTable();
    const { gm, player1 } = table;
    const write = await table.step(() => setGold(player1, 9));
    await player1.stepUp();
    await player1.drop();
    await player1.reconnect();
    expect([gold(gm), gold(player1), write.settled]).toEqual([9, 5, false]);
    expect(player1.connection.missed).toHaveLength(1);
  });

  it("replays nothing, while the server can still be asked", async () => {
    const table = await bareTable();
    const { gm, player1 } = table;
    await player1.drop();
    await table.finish(gm.actor(RANGER).update({ "system.currency.gp": 50 }));
    await player1.reconnect();
    await table.finish(gm.actor(RANGER).update({ "system.currency.sp": 7 }));
    expect(player1.character.system.currency).toMatchObject({ gp: 5, sp: 7 });
    const [stored] = await table.finish(player1.tab.client.database.read("Actor", player1.character.id));
    expect(stored.system.currency.gp).toBe(50);
  });

  it("holds what is sent meanwhile, which then overwrites what the tab missed", async () => {
    const table = await bareTable();
    const { gm, player1 } = table;
    await player1.drop();
    const write = setGold(player1, 3);
    await table.finish(gm.actor(RANGER).update({ "system.currency.gp": 50 }));
    expect([gold(gm), write.settled]).toEqual([50, false]);
    await player1.reconnect();
    expect([gold(gm), gold(player1), write.settled]).toEqual([3, 3, true]);
  });

  it("loses what it held if the page reloads", async () => {
    const table = await bareTable();
    const { player1 } = table;
    await player1.drop();
    await table.step(() => setGold(player1, 3));
    await player1.reload();
    expect([gold(player1), player1.game.socket.connected]).toEqual([5, true]);
  });

  it("tells the tab through game.socket, in socket.io's order", async () => {
    const { player1 } = await bareTable();
    const { socket } = player1.game;
    const heard = [];
    const note = (event) => () => heard.push([event, socket.connected, socket.disconnected]);
    const removed = note("removed");
    socket.on("disconnect", note("disconnect")).once("connect", note("connect")).on("connect", removed);
    socket.off("connect", removed);
    socket.io.on("reconnect", note("reconnect"));
    for (let times = 0; times < 2; times++) {
      await player1.drop();
      await player1.reconnect();
    }
    const whileDown = [
      ["disconnect", false, true],
      ["reconnect", false, true],
    ];
    expect(heard).toEqual([...whileDown, ["connect", true, false], ...whileDown]);
    expect(() => socket.on("module.make-camp", removed)).toThrow("does not model");
  });

  it("shows the user as offline to others, and hides from the tab who came and went", async () => {
    const { gm, player1, player2 } = await bareTable();
    const [heardByGM, heardByPlayer] = [gm, player1].map((seat) => listenTo(seat, ["userConnected"]));
    await player1.drop();
    expect([gm.game.users.get(player1.userId).active, player1.game.user.active]).toEqual([false, true]);
    await player2.disconnect();
    await player1.reconnect();
    expect([gm.game.users.get(player1.userId).active, heardByGM.length]).toEqual([true, 3]);
    expect([player1.game.users.get(player2.userId).active, heardByPlayer]).toEqual([true, []]);
  });

  it("leaves the user online if the server has not noticed, or a second tab is connected", async () => {
    const table = await bareTable();
    const heard = listenTo(table.gm, ["userConnected"]);
    await table.player1.drop({ noticed: false });
    await table.player1.reconnect();
    await table.join("player1");
    await table.player1.drop();
    expect(heard).toEqual([]);
  });
});
