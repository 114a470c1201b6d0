// Where other rest modules have failed their users: counts, dialogs and the ways round them.
import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  actorIn,
  askToCamp,
  chooseInCamp,
  DISTURBED,
  edit,
  finish,
  gold,
  hitDice,
  hitPoints,
  HOUR,
  isRested,
  ledgerOf,
  makeCamp,
  night,
  openCamp,
  pass,
  POOR,
  QUIET,
  rolled,
  rollFor,
  shortRest,
  shortRests,
  start,
  stored,
  VERSIONS,
  wildShape,
  WITH_HOME,
} from "../../support/steps/index.ts";

const WEEK = 7 * 24 * HOUR * 1000;

describe.each(VERSIONS)("on Foundry %i", (foundry) => {
  it("a player rests in every way with no GM online, and writes only to their own actor and the chat", async () => {
    const { player1, world } = await start({
      foundry,
      gm: false,
      ...DISTURBED,
      approval: "default",
      settings: WITH_HOME,
    });
    await shortRest(player1, 1);
    await makeCamp(player1);
    await night(player1).click("Go back to sleep");
    await chooseInCamp(player1, "Stay at the inn");
    await chooseInCamp(player1, "Free long rest");
    expect((await ledgerOf(RANGER, player1)).history).toHaveLength(4);
    const written = new Set(world.writes.flatMap(({ operations }) => operations.map(({ type }) => type)));
    expect(["Actor", "Item", "ChatMessage"]).toEqual(expect.arrayContaining([...written]));
    expect(player1.notifications).toEqual([]);
  });

  it.each<[string, (seat: Seat) => Promise<unknown>]>([
    ["dnd5e's sheet", (seat) => seat.click("Short Rest")],
    ["another sheet", (seat) => finish(seat.character.initiateRest({ type: "short" }))],
    ["a macro without a dialog", (seat) => finish(seat.character.shortRest({ dialog: false, autoHD: true }))],
  ])("a third short rest from %s is refused before a hit die is spent", async (_, ask) => {
    const { player1 } = await start({ foundry });
    await shortRest(player1);
    await shortRest(player1);
    const before = stored(RANGER);
    await ask(player1);
    expect([stored(RANGER), player1.dialogs]).toEqual([before, []]);
    expect(player1.notifications).toEqual([expect.stringContaining("No short rests left")]);
  });

  it("a druid who sleeps at the inn in wild shape has paid and rested once back in their own", async () => {
    const { gm, player1 } = await start({ foundry, settings: WITH_HOME });
    await wildShape(gm, RANGER);
    await finish(player1.actor("Wren (Wolf)").shortRest({ dialog: false }));
    await (await player1.openSheet("Wren (Wolf)")).click("Camp");
    await player1.click("Stay at the inn");
    await player1.answer("Yes");
    expect([gold(RANGER), isRested(RANGER), shortRests(RANGER)]).toEqual([3, true, 0]);
  });
});

it("a short rest in wild shape still counts after changing back", async () => {
  const { gm, player1 } = await start();
  await shortRest(player1);
  const wolf = await wildShape(gm, RANGER);
  await finish(player1.actor(wolf.name).shortRest({ dialog: false }));
  await finish(wolf.revertOriginalForm());
  expect((await openCamp(player1)).text).toContain("0 short rests left");
});

it("a player who returns after a week sees their rests left, and their request can still be approved", async () => {
  const { gm, player1 } = await start({ ...QUIET, approval: "always" });
  await shortRest(player1);
  await askToCamp(player1);
  await player1.disconnect();
  await gm.disconnect();
  await pass(WEEK);
  await player1.connect();
  await gm.connect();
  expect((await player1.openSheet()).element.querySelector('[aria-label*="1 short rest left"]')).not.toBeNull();
  await night(gm).click("Approve");
  await rollFor(player1, "Roll Survival");
  expect(isRested(RANGER)).toBe(true);
});

it("a poor night offers each owner their hit dice", async () => {
  const { player1, player2 } = await start(POOR);
  await makeCamp(player1, { who: PARTY, terrain: "Mountain" });
  await night(player1).click("Rest anyway");
  await night(player2).click("Take the short rest");
  for (const seat of [player1, player2]) {
    await seat.answer("Roll Hit Die");
    await seat.answer("Rest");
  }
  expect([RANGER, CLERIC].map((name) => [hitDice(name), shortRests(name)]).flat()).toEqual([1, 1, 1, 1]);
});

it("a poor night that the GM carries on leaves the hit dice to the owner", async () => {
  const { gm, player1 } = await start(DISTURBED);
  await makeCamp(player1);
  await night(gm).click("Short rest only");
  expect(gm.dialogs).toEqual([]);
  await night(player1).click("Take the short rest");
  await player1.answer("Roll Hit Die");
  expect(hitDice(RANGER)).toBe(1);
});

describe("a dialog closed before a die is rolled", () => {
  it("spends no short rest", async () => {
    const { player1, world } = await start();
    await chooseInCamp(player1, "Short rest");
    await player1.dismiss();
    expect(world.writes).toEqual([]);
  });

  it("leaves a night that can be withdrawn and asked for again at no cost", async () => {
    const { player1 } = await start(QUIET);
    await chooseInCamp(player1, "Find a campsite");
    await player1.dismiss();
    await night(player1).click("Withdraw");
    await makeCamp(player1);
    expect([isRested(RANGER), rolled(100)]).toEqual([true, QUIET.d100]);
  });

  it.each(["Stay at the inn", "Free long rest"])("spends nothing on “%s”", async (way) => {
    const { gm, player1 } = await start({ settings: WITH_HOME });
    await wildShape(gm, RANGER);
    await chooseInCamp(player1, way);
    await player1.dismiss();
    expect([gold(RANGER), gold("Wren (Wolf)"), (await ledgerOf(RANGER)).freeRest]).toEqual([5, 0, true]);
  });
});

it("rolling a hit die and closing the dialog, again and again, keeps to the limit", async () => {
  const { player1 } = await start({
    world: (world) =>
      void Object.assign((actorIn(world, RANGER).items as { system: object }[])[0]!.system, { levels: 9 }),
  });
  for (let fights = 0; fights < 5; fights++) {
    await edit(RANGER, { "system.attributes.hp.value": 1 });
    await player1.click("Short Rest");
    if (player1.dialogs.length === 0) continue;
    await player1.answer("Roll Hit Die");
    await player1.dismiss();
  }
  expect([shortRests(RANGER), hitDice(RANGER)]).toEqual([2, 6]);
});

describe("dnd5e's group rest request", () => {
  async function requestLongRest(gm: Seat): Promise<void> {
    await (await gm.openSheet(PARTY)).click("Long Rest");
    await gm.answer("Rest");
  }

  it("opens Camp for a player who tries to post one", async () => {
    const { player1 } = await start();
    await (await player1.openSheet(PARTY)).click("Long Rest");
    expect([player1.cards, player1.dialogs]).toEqual([[], []]);
    expect(player1.windows).toContain(`Camp: ${PARTY}`);
  });

  it("gives no long rest when a player has written it", async () => {
    const { player1 } = await start();
    const targets = [{ actor: player1.character.uuid, result: null }];
    const system = { handler: "rest", data: { type: "long" }, button: { label: "Long Rest" }, targets };
    await finish(player1.globals.ChatMessage.create({ type: "request", system }));
    await player1.page.within("#chat").click("Long Rest");
    expect([isRested(RANGER), player1.dialogs]).toEqual([false, []]);
  });

  it("gives one long rest when a GM has written it, however often it is answered", async () => {
    const { gm, player1 } = await start();
    await requestLongRest(gm);
    await gm.disconnect();
    await player1.page.within("#chat").click("Long Rest");
    await player1.answer("Rest");
    expect(isRested(RANGER)).toBe(true);

    await finish(player1.character.update({ "system.attributes.hp.value": 1 }));
    await player1.page.within("#chat").click("Long Rest");
    expect([hitPoints(RANGER), player1.dialogs]).toEqual([1, []]);
  });
});
