import { describe, expect, it } from "vitest";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { idOf, rations, waterskin } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import * as steps from "../../support/steps/index.ts";

const { api, finish, night, partySleepsOut, pintsOf, quantityOf, setOut, sufferingOf } = steps;

const FOOD_ONLY = { water: false };
const EVERYONE = [RANGER, CLERIC, PARTY];

const rationsLeft = () => EVERYONE.map((name) => quantityOf(name));
const catchUp = (seat) => api(seat).catchUp(seat.character);

it("each eats from their own pack, then the group's, and never from another's", async () => {
  const { gm } = await setOut({ rules: FOOD_ONLY, carrying: { [RANGER]: [rations(5)], [PARTY]: [rations(1)] } });
  await partySleepsOut(gm);
  expect(rationsLeft()).toEqual([4, 0, 0]);
  expect(night(gm).text).toContain("Food eaten: Wren and Brannoc.");
  await partySleepsOut(gm);
  expect([rationsLeft(), sufferingOf(CLERIC)]).toEqual([
    [3, 0, 0],
    [0, "malnutrition"],
  ]);
  expect(night(gm).text).toContain(
    "Not enough food or water Nothing foraged (DC 20). Food eaten: Wren. No food: Brannoc.",
  );
});

it("Undo gives the group its rations back", async () => {
  const { gm, player1 } = await setOut({ rules: FOOD_ONLY, carrying: { [PARTY]: [rations(3)] } });
  await partySleepsOut(player1);
  expect(quantityOf(PARTY)).toBe(1);
  await night(gm).click("Undo");
  await gm.answer("Yes");
  expect(quantityOf(PARTY)).toBe(3);
});

it("a player who cannot write to the group leaves its food alone, and is told", async () => {
  const disown = (world: WorldData) =>
    void (steps.actorIn(world, PARTY).ownership = { default: 2, [idOf("player1")]: 3 });
  const { player1, player2 } = await setOut({ rules: FOOD_ONLY, world: disown, carrying: { [PARTY]: [rations(5)] } });
  expect((await steps.openCamp(player1, PARTY)).text).toContain("Brannoc may go without food tonight.");
  await partySleepsOut(player1);
  await finish(catchUp(player2));
  expect([quantityOf(PARTY), sufferingOf(CLERIC)]).toEqual([4, [0, "malnutrition"]]);
  expect(player2.notifications).toContainEqual(expect.stringContaining("You do not own the group"));
  expect(night(player1).text).toContain("Not allowed to take from the group's supplies: Brannoc.");
});

it("someone who catches up eats for each night, and Camp counts those meals already", async () => {
  const { player1, player2 } = await setOut({
    rules: FOOD_ONLY,
    carrying: { [RANGER]: [rations(9)], [CLERIC]: [rations(5)] },
  });
  await player2.disconnect();
  for (let nights = 0; nights < 3; nights++) await partySleepsOut(player1);
  expect((await steps.openCamp(player1, PARTY)).text).toContain("Provisions 2 days of food");
  await player2.connect();
  await finish(catchUp(player2));
  expect(rationsLeft()).toEqual([6, 2, 0]);
});

it("the group's skins are filled at the stream, and not by someone who catches up on it in the desert", async () => {
  const { player1, player2 } = await setOut({ rules: { food: false }, carrying: { [PARTY]: waterskin(2024) } });
  await player2.disconnect();
  await partySleepsOut(player1);
  expect(pintsOf(PARTY)).toBe(0);
  await partySleepsOut(player1, { terrain: "hills" });
  expect(pintsOf(PARTY)).toBe(4);
  await partySleepsOut(player1);
  await player2.connect();
  void catchUp(player2);
  await steps.currentTable().settle();
  await player2.answer("Yes");
  expect(pintsOf(PARTY)).toBe(0);
});

describe.each(steps.VERSIONS)("in Foundry %i", (foundry) => {
  /** Wren has eaten, and Brannoc and Pip have the night still to take, each in a tab of their own. */
  async function twoToFeed(stock: number) {
    const table = await setOut({
      foundry,
      rules: FOOD_ONLY,
      world: (world) => steps.addToParty(world, { name: "Pip", owners: ["player2"] }),
      carrying: { [RANGER]: [rations(1)], [PARTY]: [rations(stock)] },
    });
    await partySleepsOut(table.player1);
    const second = await table.join("player2");
    const eat = () => [catchUp(table.player2), api(second).catchUp(second.actor("Pip"))];
    return { table, eat };
  }

  it.each([
    [1, 0, 1],
    [2, 0, 0],
    [5, 3, 0],
  ])("two who rest at one instant with %i in the group's pack leave %i, and %i hungry", async (stock, left, hungry) => {
    const { eat } = await twoToFeed(stock);
    await finish(Promise.all(eat()));
    const unfed = [CLERIC, "Pip"].filter((name) => sufferingOf(name).includes("malnutrition"));
    expect([quantityOf(PARTY), unfed.length]).toEqual([left, hungry]);
  });

  it("a reload after any write leaves the meal with the rest, or neither, and finishing eats once", async () => {
    const carrying = { [RANGER]: [rations(3)], [PARTY]: waterskin(2024) };
    for (let writes = 0, cutOff = true; cutOff; writes++) {
      const table = await setOut({ ...steps.BARREN, foundry, carrying, gm: false });
      const { player1, world } = table;
      void api(player1).rest(player1.actor(PARTY), { terrain: "desert", dialog: false });
      await table.step();
      const isPast = () => world.writes.length >= writes + 3;
      while (!isPast() && (await table.step(() => world.step() || table.clock.runNext())));
      cutOff = isPast();
      await player1.reload();
      expect(quantityOf(RANGER)).toBe(steps.isRested(RANGER) ? 2 : 3);

      const button = night(player1).buttons.find((label) => /^(Take the long rest|Finish)/.test(label));
      if (button) await night(player1).click(button);
      await steps.pass(steps.MINUTE);
      expect([quantityOf(RANGER), pintsOf(PARTY), sufferingOf(RANGER)], `after ${writes}`).toEqual([2, 0, [0]]);
    }
  }, 120_000);
});

it("rations that a GM adds while a meal's write to the group is held up are not lost", async () => {
  const table = await setOut({ ...steps.BARREN, rules: FOOD_ONLY, carrying: { [PARTY]: [rations(3)] } });
  const { gm, player1, player2, world } = table;
  await player2.disconnect();
  void api(player1).rest(player1.actor(PARTY), { terrain: "desert", dialog: false });
  await table.step();
  while (!player1.connection.up.some((request) => request.includes("tally"))) {
    expect(await table.step(() => world.step() || table.clock.runNext())).toBe(true);
  }
  await table.step(() => void gm.actor(PARTY).items.get(idOf("Rations"))!.update({ "system.quantity": 10 }));
  await gm.stepUp();
  await table.settle();
  expect(quantityOf(PARTY)).toBe(9);
});

it("a rest that was cut off before the group's ration was taken has it taken with the next meal", async () => {
  const table = await setOut({ ...steps.BARREN, rules: FOOD_ONLY, carrying: { [PARTY]: [rations(1)] } });
  const { player1, player2, world } = table;
  await player2.disconnect();
  void api(player1).rest(player1.actor(PARTY), { terrain: "desert", dialog: false });
  await table.step();
  while (!player1.connection.up.some((request) => request.includes("tally"))) {
    expect(await table.step(() => world.step() || table.clock.runNext())).toBe(true);
  }
  await player1.disconnect();
  expect(quantityOf(PARTY)).toBe(1);
  await player2.connect();
  await finish(catchUp(player2));
  expect([quantityOf(PARTY), sufferingOf(CLERIC)]).toEqual([0, [0, "malnutrition"]]);
});

describe.each(steps.VERSIONS)("a long rest that a GM runs with dnd5e's own buttons, on Foundry %i", (foundry) => {
  const carrying = { [RANGER]: [rations(2)], [PARTY]: [rations(1)] };

  it("eats once its dialog is answered, and Undo gives that back", async () => {
    const { gm } = await setOut({ foundry, rules: FOOD_ONLY, carrying });
    void gm.actor(CLERIC).longRest();
    await steps.currentTable().settle();
    expect(rationsLeft()).toEqual([2, 0, 1]);
    await gm.answer("Rest");
    expect([rationsLeft(), steps.isRested(CLERIC)]).toEqual([[2, 0, 0], true]);
    await steps.undo(gm, CLERIC);
    expect(rationsLeft()).toEqual([2, 0, 1]);
  });

  it("eats nothing if the dialog is closed", async () => {
    const { gm } = await setOut({ foundry, rules: FOOD_ONLY, carrying });
    void gm.actor(CLERIC).longRest();
    await steps.currentTable().settle();
    await gm.dismiss();
    expect([rationsLeft(), steps.isRested(CLERIC)]).toEqual([[2, 0, 1], false]);
  });

  it("feeds the whole group with no dialog, and says who went without", async () => {
    const { gm } = await setOut({ foundry, rules: FOOD_ONLY, carrying: { [PARTY]: [rations(1)] } });
    await finish(gm.actor(PARTY).longRest({ dialog: false, autoRest: true }));
    expect([quantityOf(PARTY), sufferingOf(RANGER), sufferingOf(CLERIC)]).toEqual([0, [0], [0, "malnutrition"]]);
    expect(gm.notifications).toEqual(["No food: Brannoc."]);
  });

  it("gives a macro dnd5e's result", async () => {
    const { gm } = await setOut({ foundry, rules: FOOD_ONLY, carrying });
    expect(await finish(gm.actor(RANGER).longRest({ dialog: false }))).toMatchObject({ longRest: true });
    expect(rationsLeft()).toEqual([1, 0, 1]);
  });
});
