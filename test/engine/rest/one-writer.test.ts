import { describe, expect, it } from "vitest";
import { rations } from "../../../sandbox/seed/documents.ts";
import { RANGER, START_TIME } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import { saying, stallAt, THE_REST } from "../../support/steps/faults.ts";
import {
  api,
  chooseInCamp,
  edit,
  finish,
  give,
  gold,
  HEALED,
  hitPoints,
  HOUR,
  houseRules,
  ledgerOf,
  makeCamp,
  MINUTE,
  night,
  NO,
  openLedger,
  pass,
  shortRest,
  shortRests,
  start,
  undo,
  usesLeft,
  VERSIONS,
  WITH_HOME,
  WOUNDED,
} from "../../support/steps/index.ts";

const INN = "A night at the inn";
const LEASE = 5000;

const restCards = ({ game }: Seat) => game.messages.filter(({ type }) => type === "rest");

describe("while the GM's browser runs a player's rest", () => {
  async function stalledGm() {
    const table = await start({ approval: "always", settings: WITH_HOME });
    await chooseInCamp(table.player1, "Stay at the inn");
    const release = stallAt(table.gm, THE_REST);
    await table.gm.card(INN).click("Approve");
    return { table, gm: table.gm, card: table.player1.card(INN), release };
  }

  it("the player is told whose browser it is, and can neither rest nor withdraw", async () => {
    const { table, card, release } = await stalledGm();
    await pass(MINUTE - 1000);
    expect(card.text).toContain("Waiting for Gamemaster's browser");
    expect(card.choices).toEqual([]);
    await release();
    expect([hitPoints(RANGER), gold(RANGER), table.world.writes.filter(THE_REST).length]).toEqual([HEALED, 3, 1]);
  });

  it("the player can take over after a minute, and pays once", async () => {
    const { card, release } = await stalledGm();
    await pass(MINUTE + 1000);
    await card.click("Take over");
    expect([hitPoints(RANGER), gold(RANGER)]).toEqual([HEALED, 3]);
    await release();
    expect([gold(RANGER), (await ledgerOf(RANGER)).history.length]).toEqual([3, 1]);
  });

  it("a write that lands after the takeover keeps the coins since, and is shown to the GM with its values", async () => {
    const { table, gm, card, release } = await stalledGm();
    await pass(MINUTE + 1000);
    await card.click("Take over");
    await finish(table.player1.character.update({ "system.currency.gp": 103 }));
    await release();
    expect(gold(RANGER)).toBe(103);
    expect((await openLedger(gm)).text).toMatch(/not counted.*Hit points 9 → 28/);
  });

  it("the player takes over within seconds once the GM is offline", async () => {
    const { gm, card } = await stalledGm();
    await gm.disconnect();
    await card.click("Take the long rest");
    await pass(LEASE);
    expect([hitPoints(RANGER), gold(RANGER)]).toEqual([HEALED, 3]);
  });
});

it("a player who closes the hit dice dialog keeps nobody waiting", async () => {
  const { gm, player1 } = await start({ settings: { "dnd5e.allowRests": false } });
  await chooseInCamp(player1, "Short rest");
  await gm.card("Short rest").click("Approve");
  await player1.card("Short rest").click("Take the short rest");
  expect(gm.card("Short rest").text).toContain("Waiting for Player 1's browser");
  await player1.dismiss();
  expect(gm.card("Short rest").buttons).toContain("Take the short rest");
});

describe.each(VERSIONS)("on Foundry %i, a rest that is held up", (foundry) => {
  async function heldUp() {
    const table = await start({ foundry, settings: WITH_HOME });
    await edit(RANGER, { "system.currency": { pp: 0, gp: 5, sp: 0 } });
    const second = await table.join("player1");
    const release = stallAt(table.player1, THE_REST);
    await chooseInCamp(table.player1, "Stay at the inn");
    return { gm: table.gm, second, release };
  }

  it("keeps a gift of 100 gp that crosses the payment, and is undone to the right sum", async () => {
    const { gm, release } = await heldUp();
    await edit(RANGER, { "system.currency.gp": 105 });
    await release();
    expect([hitPoints(RANGER), gold(RANGER)]).toEqual([HEALED, 103]);
    await undo(gm);
    expect([hitPoints(RANGER), gold(RANGER)]).toEqual([WOUNDED, 105]);
  });

  it("pays in other coins if the gold was changed into silver meanwhile", async () => {
    const { gm, release } = await heldUp();
    await edit(RANGER, { "system.currency": { gp: 0, sp: 50 } });
    await release();
    expect(gm.actor(RANGER).system.currency).toMatchObject({ gp: 0, sp: 30 });
  });

  it("is paid once when the same player's other tab takes it", async () => {
    const { second, release } = await heldUp();
    await second.card(INN).click("Take the long rest");
    await pass(LEASE);
    await release();
    expect([gold(RANGER), (await ledgerOf(RANGER)).history.length]).toEqual([3, 1]);
  });

  it("keeps rations that were bought while the meal was on its way", async () => {
    const { gm, player1 } = await start({
      foundry,
      d20: [2],
      d100: [NO, NO, 1],
      settings: houseRules({ food: true }),
      world: (world) => give(world, RANGER, rations(3)),
    });
    const pack = () => gm.actor(RANGER).items.find(({ name }) => name.startsWith("Rations"))!;
    const release = stallAt(player1, THE_REST);
    await makeCamp(player1, { terrain: "desert" });
    await night(player1).click("Rest anyway");
    await finish(pack().update({ "system.quantity": 13 }));
    await release();
    expect(pack().system.quantity).toBe(12);
  });
});

it("three short rests at once in one tab are as many as are counted", async () => {
  const { player1 } = await start();
  await finish(Promise.all([1, 2, 3].map(() => player1.character.shortRest({ dialog: false }))));
  expect([restCards(player1).length, shortRests(RANGER)]).toEqual([1, 1]);
});

it("short rests in two tabs at one instant count as one", async () => {
  const table = await start();
  const tabs = [table.player1, await table.join("player1")];
  await finish(Promise.all(tabs.map(({ character }) => character.shortRest({ dialog: false }))));
  expect([shortRests(RANGER), usesLeft(RANGER, "Second Wind")]).toEqual([1, 1]);
});

it("an undo that crosses the next payment gives back only its own coins", async () => {
  const { gm, player1 } = await start({ settings: WITH_HOME });
  await chooseInCamp(player1, "Stay at the inn");
  const release = stallAt(player1, THE_REST);
  await finish(api(player1).open(player1.character));
  await player1.click("Stay at the inn");
  await undo(gm);
  await release();
  expect(gold(RANGER)).toBe(3);
});

it("a denial that crosses going ahead stays on record for the GM to see", async () => {
  const { gm, player1 } = await start({ approval: "default", settings: WITH_HOME });
  await chooseInCamp(player1, "Stay at the inn");
  await pass(10 * MINUTE);
  const release = stallAt(gm, saying('"type":"deny"'));
  await gm.card(INN).click("Deny");
  await player1.card(INN).click("Go ahead");
  await release();
  await shortRest(player1);
  await shortRest(player1);
  await gm.reload();
  for (const seat of [gm, player1]) expect(seat.card(INN).text).toContain("Gamemaster denied this");
});

it("a GM's write to the clock that lands after a later night's leaves the later time", async () => {
  const table = await start();
  const { gm, player1, player2 } = table;
  const second = await table.join("gm");
  await chooseInCamp(player1, "Free long rest");
  const release = stallAt(gm, saying("core.time"));
  await gm.card("Free long rest").click("Advance the clock");
  await second.card("Free long rest").click("Advance the clock");
  await chooseInCamp(player2, "Free long rest");
  await second.card("Free long rest").click("Advance the clock");
  await release();
  expect(player1.game.time.worldTime).toBe(START_TIME + 34 * HOUR);
});

describe("a short rest from the sheet that lands after another has taken the last one", () => {
  async function crossed() {
    const table = await start();
    const { player1 } = table;
    const otherTab = await table.join("player1");
    await finish(player1.character.shortRest({ dialog: false }));
    const release = stallAt(player1, () => true);
    void player1.character.shortRest({ dialog: false });
    await table.settle();
    await finish(api(otherTab).rest(otherTab.character, { way: "short", dialog: false }));
    await edit(RANGER, { "system.attributes.hp.value": 4 });
    return { table, release };
  }

  it("is not a third", async () => {
    await (await crossed()).release();
    expect([shortRests(RANGER), (await ledgerOf(RANGER)).history.length]).toEqual([2, 2]);
  });

  it("is shown to the GM if its sender is gone", async () => {
    const { table } = await crossed();
    await table.step(() => table.world.handle(table.player1.connection, JSON.parse(table.player1.connection.up[0])));
    await table.player1.disconnect();
    expect((await ledgerOf(RANGER)).shortRests).toBe(2);
    expect((await openLedger(table.gm)).text).toContain("Conflict");
  });
});
