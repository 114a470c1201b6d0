import { describe, expect, it } from "vitest";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import { saying, stallAt, THE_REST } from "../../support/steps/faults.ts";
import {
  api,
  chooseInCamp,
  edit,
  finish,
  gold,
  HEALED,
  hitPoints,
  pass,
  shortRests,
  start,
  usesLeft,
  VERSIONS,
  WITH_HOME,
} from "../../support/steps/index.ts";
import { addBeast } from "../../support/steps/party.ts";

const INN = "A night at the inn";
const RELOAD = expect.stringContaining("Reload the page");

describe.each(VERSIONS)("on Foundry %i, a drop of two seconds during a rest", (foundry) => {
  it.each([
    ["the write is lost", "Take the long rest"],
    ["its answer is lost", "Finish the rest"],
  ])("asks for a reload if %s, and the rest is then taken once", async (loss, button) => {
    const table = await start({ foundry, settings: WITH_HOME });
    const { player1 } = table;
    const release = stallAt(player1, THE_REST);
    await chooseInCamp(player1, "Stay at the inn");
    if (loss === "its answer is lost") table.world.handle(player1.connection, JSON.parse(player1.connection.up[0]!));
    await player1.drop();
    await release();
    await pass(2000);
    await player1.reconnect();
    expect(player1.notifications).toEqual([RELOAD]);

    await player1.card(INN).click("Take the long rest");
    expect(player1.notifications).toEqual([RELOAD, RELOAD]);

    await player1.reload();
    await player1.card(INN).click(button);
    await pass(5000);
    expect([hitPoints(RANGER), gold(RANGER), usesLeft(RANGER, "Second Wind")]).toEqual([HEALED, 3, 1]);
  });
});

it("a drop during a beast's rest asks for a reload too", async () => {
  const { player1 } = await start({
    world: (world) => addBeast(world, { name: "Wolf", owners: ["player1"], hitPoints: [3, 11] }),
  });
  const release = stallAt(player1, ({ operations }) => operations[0].data[0]?._id === idOf("Wolf"));
  await chooseInCamp(player1, "Free long rest", PARTY);
  await player1.drop();
  await release();
  await player1.reconnect();
  expect(player1.notifications).toEqual([RELOAD]);
});

it("no write starts while the socket is down, and play goes on after a drop that missed nothing", async () => {
  const { player1, player2, world } = await start({ settings: WITH_HOME });
  await player1.drop();
  await finish(player2.actor(CLERIC).update({ "system.attributes.hp.value": 1 }));
  const writes = world.writes.length;
  await chooseInCamp(player1, "Stay at the inn");
  await finish(player1.character.shortRest({ dialog: false }));
  await player1.reconnect();
  expect(world.writes.length).toBe(writes);
  expect(player1.notifications).toEqual(Array(2).fill(expect.stringContaining("no connection")));

  await player1.window("Camp").click("Stay at the inn");
  expect([hitPoints(RANGER), gold(RANGER), player1.notifications.length]).toEqual([HEALED, 3, 2]);
});

it("a change to the player's character during the drop asks for a reload, and no rest overwrites it", async () => {
  const { gm, player1 } = await start({ settings: WITH_HOME });
  await player1.drop();
  await edit(RANGER, { "system.currency.gp": 105 });
  await player1.reconnect();
  expect(player1.notifications).toEqual([RELOAD]);
  expect(await finish(api(player1).rest(player1.character, { way: "inn" }))).toEqual({
    outcome: "refused",
    reason: RELOAD,
  });
  expect(gm.actor(RANGER).system.currency.gp).toBe(105);
});

it("a companion's first leg with the party, during the drop, asks for a reload", async () => {
  const { player1, player2 } = await start({ settings: WITH_HOME, d100: [100, 100] });
  await player1.drop();
  await finish(api(player2).travel(player2.actor(PARTY), { distance: 5 }));
  await player1.reconnect();
  expect(player1.notifications).toEqual([RELOAD]);
});

it("a card that is lost in the drop asks for a reload", async () => {
  const { player1 } = await start({ settings: WITH_HOME });
  const release = stallAt(player1, saying('"ChatMessage"'));
  await chooseInCamp(player1, "Stay at the inn");
  await player1.drop();
  await release();
  await player1.reconnect();
  expect(player1.notifications[0]).toEqual(RELOAD);
});

it("a GM's rest from the sheet goes ahead on a page that has missed a change", async () => {
  const { gm, player2 } = await start();
  await gm.drop();
  await finish(player2.character.update({ "system.attributes.hp.value": 1 }));
  await gm.reconnect();
  await finish(gm.actor(RANGER).shortRest({ dialog: false }));
  expect([shortRests(RANGER), usesLeft(RANGER, "Second Wind")]).toEqual([1, 1]);
});
