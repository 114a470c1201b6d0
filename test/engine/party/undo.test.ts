import { describe, expect, it } from "vitest";
import { rations } from "../../../sandbox/seed/items.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  api,
  chooseInCamp,
  edit,
  finish,
  gold,
  hitPoints,
  isRested,
  ledgerOf,
  setOut,
  start,
  WITH_HOME,
  WOUNDED,
} from "../../support/steps/index.ts";
import { quietLeg, quietNight, restAs } from "../../support/steps/journey.ts";
import { addBeast, bothAt, placesOf, walkOut } from "../../support/steps/party.ts";

const INN = "A night at the inn";
const WOLF = "Wolf";
const WITH_WOLF = { world: (world) => addBeast(world, { name: WOLF, owners: ["player1"], hitPoints: [3, 11] }) };

async function undo(gm: Seat, title: string): Promise<void> {
  await gm.card(title).click("Undo");
  await gm.answer("Yes");
}

it("takes back a beast's rest with the party's, and leaves its later wounds", async () => {
  const { gm, player1 } = await start(WITH_WOLF);
  await quietNight(player1, PARTY);
  await edit(WOLF, { "system.attributes.hp.value": 10 });
  await gm.card("A night outdoors").click("Undo");
  expect(gm.dialogs[0].spec.content()).toContain("Wolf: Hit points 10 → 2");
  await gm.answer("Yes");
  expect([hitPoints(RANGER), hitPoints(WOLF)]).toEqual([WOUNDED, 2]);
});

it("takes back what a beast's hit dice healed", async () => {
  const { gm, player1 } = await start(WITH_WOLF);
  await restAs(player1, PARTY, "short");
  expect(hitPoints(WOLF)).toBeGreaterThan(3);
  await undo(gm, "Short rest");
  expect(hitPoints(WOLF)).toBe(3);
});

it("is not offered again for a lone character's leg", async () => {
  const { gm, player1 } = await start({ settings: WITH_HOME });
  await quietLeg(player1, RANGER, 5);
  await undo(gm, "Travel");
  expect(gm.card("Travel").buttons).not.toContain("Undo");
});

it("takes a leg back for a companion who has since asked for a night and withdrawn", async () => {
  const { gm, player1, player2 } = await start({ settings: WITH_HOME, approval: "always" });
  await quietLeg(player1, PARTY, 7);
  await player2.card("Travel").click("Camp here");
  await player2.card("A night outdoors").click("Withdraw");
  await undo(gm, "Travel");
  expect([(await ledgerOf(RANGER)).miles, (await ledgerOf(CLERIC)).miles]).toEqual([0, 0]);
});

it("takes a leg back for the leader and the companions in one write", async () => {
  const { gm, player1, world } = await start({ settings: WITH_HOME });
  await quietLeg(player1, PARTY, 7);
  const before = world.writes.length;
  await undo(gm, "Travel");
  const toActors = world.writes.slice(before).filter(({ operations }) => operations[0].type === "Actor");
  expect([toActors.length, (await ledgerOf(RANGER)).miles, (await ledgerOf(CLERIC)).miles]).toEqual([1, 0, 0]);
});

describe("a GM's Undo", () => {
  it("takes a party's inn back for everyone in one click, after later play", async () => {
    const { gm, player1, player2 } = await start({ settings: WITH_HOME });
    await walkOut(player1, 10);
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await player2.card(INN).click("Take the long rest");
    await edit(CLERIC, { "system.currency.gp": 4 });
    await finish(player2.character.shortRest({ dialog: false }));
    await gm.card(INN).click("Undo");
    expect(gm.window("Undo").text).toMatch(/Wren: .*Coins 3 → 5 gp.*Brannoc: .*Coins 4 → 6 gp/);
    await gm.answer("Yes");
    expect([gold(RANGER), gold(CLERIC), isRested(RANGER), isRested(CLERIC)]).toEqual([5, 6, false, false]);
    expect([await placesOf(RANGER, CLERIC), gm.card(INN).buttons.includes("Undo")]).toEqual([
      bothAt("10 from Saltmarsh"),
      false,
    ]);
  });

  it("takes a rest away from a member who has yet to claim it", async () => {
    const { gm, player1, player2 } = await start({ settings: WITH_HOME });
    await walkOut(player1, 10);
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await gm.card(INN).click("Undo");
    await gm.answer("Yes");
    await finish(api(player2).catchUp(player2.character));
    expect([await placesOf(RANGER, CLERIC), gold(CLERIC)]).toEqual([bothAt("10 from Saltmarsh"), 12]);
  });

  it.each([false, true])(
    "takes a leg back, and opens the inn again (on the companion's record: %s)",
    async (isSettled) => {
      const { gm, player1, player2 } = await start({ settings: WITH_HOME });
      await walkOut(player1, 5);
      await walkOut(player1, 15);
      if (isSettled) await finish(api(player2).catchUp(player2.character));
      expect(gm.cards.map((card) => card.buttons.includes("Undo"))).toEqual([false, true]);
      await gm.card().click("Undo");
      expect(gm.window("Undo").text).toMatch(/20 miles.*→.*5 miles/);
      await gm.answer("Yes");
      expect(await placesOf(RANGER, CLERIC)).toEqual(bothAt("5 from Saltmarsh"));
      await chooseInCamp(player2, "Stay at the inn", PARTY);
      await player1.card(INN).click("Take the long rest");
      expect([gold(RANGER), gold(CLERIC)]).toEqual([3, 10]);
    },
  );
});

it("names everyone whom a leg takes back, and what returns to the group", async () => {
  const { gm, player1 } = await setOut({ rules: { water: false }, carrying: { [PARTY]: [rations(5)] } });
  await quietNight(player1, PARTY, { terrain: "desert", d20: 9 });
  await gm.card("A night outdoors").click("Undo");
  expect(gm.dialogs[0].spec.content()).toContain(`${PARTY}: Rations +1`);
  await gm.answer("No");
  await quietLeg(player1, PARTY, 7);
  await gm.card("Travel").click("Undo");
  expect(gm.dialogs[0].spec.content()).toContain("Wren and Brannoc: ");
});
