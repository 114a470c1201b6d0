import { describe, expect, it } from "vitest";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { restActivity } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  chooseInCamp,
  edit,
  finish,
  fixDice,
  give,
  gold,
  hitPoints,
  isRested,
  listen,
  makeCamp,
  night,
  QUIET,
  row,
  shortRest,
  spoken,
  start,
  VERSIONS,
  WITH_HOME,
  whileAway,
} from "../../support/steps/index.ts";
import { addBeast } from "../../support/steps/party.ts";

const WOLF = "Ash";
const wolfOf =
  (...owners: string[]) =>
  (world: WorldData) =>
    addBeast(world, { name: WOLF, owners });
const restCards = ({ game }: Seat) => game.messages.filter(({ type }) => type === "rest");

describe("a party's card", () => {
  it.each(VERSIONS)("sums up what everyone recovered, in place of dnd5e's cards, on Foundry %i", async (foundry) => {
    const { gm, player1 } = await start({ foundry, ...QUIET });
    const heard = listen("dnd5e.restCompleted");
    await makeCamp(player1, { who: PARTY });
    expect(spoken(row(night(gm), RANGER))).toContain("Hit points +19");
    expect(spoken(row(night(gm), CLERIC))).toMatch(/Hit points \+\d+.*Spell slots \+\d/);
    expect([heard.length, restCards(gm).length]).toEqual([2, 0]);
  });

  it("still tells it after later rests and a reload", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1, { who: PARTY });
    for (let rests = 0; rests < 2; rests++) await shortRest(player1);
    await gm.reload();
    expect(spoken(row(night(gm), RANGER))).toContain("Hit points +19");
  });

  it("leaves dnd5e its card for a member who has something to click there", async () => {
    const world = (data: WorldData) => give(data, CLERIC, restActivity("Dawn Prayer", "longRest"));
    const { gm, player1, player2 } = await start({ ...QUIET, world });
    await makeCamp(player1, { who: PARTY });
    expect(restCards(gm)).toHaveLength(1);
    expect(player2.cards.at(-1)?.text).toContain("Dawn Prayer");
  });
});

describe("a GM who runs the party", () => {
  it("rests everyone with a good night outdoors", async () => {
    const { gm } = await start({ ...QUIET, world: wolfOf() });
    await makeCamp(gm, { who: PARTY });
    expect([RANGER, CLERIC, WOLF].map(isRested)).toEqual([true, true, true]);
  });

  it("spends another player's coins only by a click of its own", async () => {
    const { gm } = await start({ settings: WITH_HOME });
    await chooseInCamp(gm, "Stay at the inn", PARTY);
    expect(gold(CLERIC)).toBe(12);
    await gm.card("A night at the inn").click("Rest everyone");
    expect(gold(CLERIC)).toBe(10);
  });
});

describe("a beast in the group", () => {
  it.each(VERSIONS)("rests with its ranger, once, on Foundry %i", async (foundry) => {
    const { gm, player1, player2 } = await start({ foundry, ...QUIET, world: wolfOf("player1") });
    await whileAway(player2, () => makeCamp(player1, { who: PARTY }));
    expect(spoken(row(night(gm), WOLF))).toMatch(/Long rest.*Hit points \+8/);
    await edit(WOLF, { "system.attributes.hp.value": 2 });
    await night(gm).click("Rest everyone");
    expect(hitPoints(WOLF)).toBe(2);
  });

  it("needs no room at the inn, and rests when its own player does", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME, world: wolfOf("player2") });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    expect(isRested(WOLF)).toBe(false);
    await row(player2.card("A night at the inn"), CLERIC).click("Take the long rest");
    expect([isRested(WOLF), gold(RANGER), gold(CLERIC)]).toEqual([true, 3, 10]);
  });

  it("that is the GM's waits for them, and a later short rest does not pass over its long one", async () => {
    const { gm, player1 } = await start({ ...QUIET, world: wolfOf() });
    await makeCamp(player1, { who: PARTY });
    await chooseInCamp(player1, "Short rest", PARTY);
    await player1.answer("Rest");
    expect(isRested(WOLF)).toBe(false);
    await row(gm.card("Short rest"), WOLF).click("Take the short rest");
    expect([isRested(WOLF), gm.actor(WOLF).system.attributes.hd.value]).toEqual([true, 2]);
  });

  it("spends its hit dice in a short rest with a lone ranger", async () => {
    const { gm, player1 } = await start({ world: wolfOf("player1") });
    await finish(gm.actor(CLERIC).delete());
    await chooseInCamp(player1, "Short rest", PARTY);
    await player1.answer("Rest");
    expect(hitPoints(WOLF)).toBeGreaterThan(3);
  });

  it.each([0, 2])(
    "with %i of its 2 hit dice spent takes a short rest without an error, though they run out",
    async (spent) => {
      const { player1 } = await start({ world: wolfOf("player1") });
      await edit(WOLF, { "system.attributes.hp.max": 50, "system.attributes.hd.spent": spent });
      await chooseInCamp(player1, "Short rest", PARTY);
      await player1.answer("Rest");
      expect([player1.actor(WOLF).system.attributes.hd.value, player1.notifications]).toEqual([0, []]);
    },
  );

  it("stays as it is when it is unticked, or at 0 hit points", async () => {
    const { player1 } = await start({ ...QUIET, world: wolfOf("player1") });
    await makeCamp(player1, { who: PARTY, fields: { [WOLF]: false } });
    expect(hitPoints(WOLF)).toBe(3);
    await edit(WOLF, { "system.attributes.hp.value": 0 });
    fixDice(QUIET);
    await makeCamp(player1, { who: PARTY, fields: { [WOLF]: true } });
    expect([hitPoints(WOLF), row(night(player1), WOLF).text]).toEqual([0, "Ash No long rest at 0 hit points."]);
  });
});
