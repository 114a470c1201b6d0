import { describe, expect, it } from "vitest";
import { feature } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import { saying, stallAt, THE_REST } from "../../support/steps/faults.ts";
import type { Seat } from "../../support/seat.ts";
import {
  chooseInCamp,
  edit,
  finish,
  give,
  gold,
  grant,
  hitPoints,
  ledgerOf,
  MINUTE,
  openLedger,
  pass,
  shortRest,
  start,
  travel,
  undo,
  usesLeft,
  WITH_HOME,
} from "../../support/steps/index.ts";

const INN = "A night at the inn";
const FOE = "Favoured Foe";

function setHitPoints(seat: Seat, value: number): Promise<unknown> {
  return finish(seat.actor(RANGER).update({ "system.attributes.hp.value": value }));
}

function setSpent(seat: Seat, spent: number): Promise<unknown> {
  return finish(seat.actor(RANGER).items.getName(FOE)!.update({ "system.uses.spent": spent }));
}

describe("a client that has missed a write", () => {
  it("goes ahead past a denial, which stays on record for the GM to see", async () => {
    const { gm, player1 } = await start({ approval: "default", settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn");
    player1.connection.missNextWrite(saying('"type":"deny"'));
    await gm.card(INN).click("Deny");
    await pass(10 * MINUTE);
    await player1.card(INN).click("Go ahead");
    const conflict = "Gamemaster denied this";
    expect(gm.card(INN).text).toContain(conflict);

    await shortRest(player1);
    await shortRest(player1);
    await player1.reload();
    await gm.reload();
    for (const seat of [gm, player1]) expect(seat.card(INN).text).toContain(conflict);
  });

  it("loses none of 60 miles walked from a settlement that it never heard was granted", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
    player1.connection.missNextWrite(saying("Greywater"));
    await grant(RANGER, "Greywater");
    for (let leg = 0; leg < 3; leg++) await travel(player1, "Away", 20);
    await shortRest(player1);
    await shortRest(player1);
    expect(player1.connection.missed).toHaveLength(1);
    expect(await ledgerOf(RANGER)).toMatchObject({ miles: 60, settlement: "Greywater" });
  });
});

describe.each([
  { field: "hit points", write: setHitPoints, read: () => hitPoints(RANGER), left: 2 },
  { field: "an item's uses", write: setSpent, read: () => usesLeft(RANGER, FOE), left: 1 },
])("after two changes to $field, a rest", ({ write, read, left }) => {
  async function secondMissedBy(deaf: "gm" | "player1") {
    const table = await start({ settings: WITH_HOME, world: (world) => give(world, RANGER, feature(FOE, 3, "lr")) });
    await write(table.player1, 1);
    await pass(MINUTE);
    table[deaf].connection.missNextWrite(saying('"system"'));
    await write(deaf === "gm" ? table.player1 : table.gm, 2);
    await pass(MINUTE);
    return table;
  }

  it.each([false, true])("can be undone though the GM's tab missed the second (reloaded: %s)", async (reloads) => {
    const { gm, player1 } = await secondMissedBy("gm");
    if (reloads) await player1.reload();
    await chooseInCamp(player1, "Stay at the inn");
    expect((await openLedger(gm)).text).not.toContain("Conflict");
    await undo(gm);
    expect(read()).toBe(left);
  });

  it("is a conflict if its own tab missed the second", async () => {
    const { gm, player1 } = await secondMissedBy("player1");
    await chooseInCamp(player1, "Stay at the inn");
    expect((await openLedger(gm)).text).toContain("Conflict");
  });
});

it("is no conflict when exhaustion's effect follows a rest that the GM's tab missed", async () => {
  const { gm, player1 } = await start({ settings: WITH_HOME });
  await edit(RANGER, { "system.attributes.exhaustion": 2 });
  gm.connection.missNextWrite(THE_REST);
  await chooseInCamp(player1, "Stay at the inn");
  expect(gm.connection.missed).toHaveLength(1);
  await gm.reload();
  expect((await openLedger(gm)).text).not.toContain("Conflict");
});

describe.each([6000, 10 * MINUTE, -10 * MINUTE])("a clock that is %i ms ahead", (skew) => {
  it("does not double a rest that is held up for 300 ms", async () => {
    const table = await start({ approval: "always", settings: WITH_HOME });
    const { gm, player1, world } = table;
    table.skew(player1, skew);
    await chooseInCamp(player1, "Stay at the inn");
    const release = stallAt(gm, THE_REST);
    await gm.card(INN).click("Approve");
    await player1.card(INN).click("Take the long rest");
    await pass(300);
    await release();
    await pass(MINUTE);
    expect([world.writes.filter(THE_REST).length, gold(RANGER)]).toEqual([1, 3]);
  });

  it("offers to go ahead after ten minutes, and no sooner", async () => {
    const table = await start({ approval: "default", settings: WITH_HOME });
    const { player1 } = table;
    await chooseInCamp(player1, "Stay at the inn");
    table.skew(player1, skew);
    await player1.reload();
    const offered = () => player1.card(INN).buttons.some((label) => label.startsWith("Go ahead"));
    await pass(10 * MINUTE - 2000);
    expect(offered()).toBe(false);
    await pass(4000);
    expect(offered()).toBe(true);
  });
});
