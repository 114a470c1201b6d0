import { describe, expect, it } from "vitest";
import { gear } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import {
  addToParty,
  askToCamp,
  chooseInCamp,
  DISTURBED,
  edit,
  finish,
  give,
  gold,
  isRested,
  ledgerOf,
  makeCamp,
  night,
  openCamp,
  POOR,
  QUIET,
  RAINY,
  rolled,
  rollFor,
  row,
  shortRest,
  shortRests,
  start,
  WITH_HOME,
  whileAway,
} from "../../support/steps/index.ts";

const PIP = { name: "Pip", owners: ["player1"] };

describe("a party's night", () => {
  it("takes one card, one approval and one set of dice", async () => {
    const { gm, player1, player2 } = await start({ ...DISTURBED, approval: "default" });
    await askToCamp(player1, { who: PARTY });
    expect(gm.cards).toHaveLength(1);
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expect(night(player2).text).toContain("Woken in the night");
    expect(night(player2).buttons).not.toContain("Take the long rest");

    await night(player1).click("Go back to sleep");
    expect([isRested(RANGER), isRested(CLERIC)]).toEqual([true, true]);
    expect(row(night(gm), CLERIC).text).toContain("Long rest");
    expect([rolled(20), rolled(100)]).toEqual([DISTURBED.d20, DISTURBED.d100]);
    expect(gm.cards.filter(({ text }) => text.includes("A night outdoors"))).toHaveLength(1);
  });

  it("can be asked for in a member's own Camp window", async () => {
    const { player1 } = await start(QUIET);
    const window = await openCamp(player1);
    await window.fill("With the party", true);
    await window.click("Find a campsite");
    await player1.answer("Normal");
    expect([isRested(RANGER), isRested(CLERIC)]).toEqual([true, true]);
  });

  it("leaves the party out of a member's night if they untick it", async () => {
    const { player1, player2 } = await start(QUIET);
    await makeCamp(player1);
    expect(isRested(RANGER)).toBe(true);
    expect(night(player2).text).not.toContain(CLERIC);
  });

  it("shows who is best at Survival, even to another player", async () => {
    const { player2 } = await start();
    expect((await openCamp(player2, PARTY)).text).toContain("Best at Survival: Wren, +5");
  });

  it("searches with the Survival of the leader whom the GM picks", async () => {
    const { gm } = await start(QUIET);
    const window = await openCamp(gm, PARTY);
    await window.fill("Leader", CLERIC);
    await window.click("Find a campsite");
    await gm.answer("Normal");
    expect(night(gm).text).toContain("Survival 17");
  });

  it("rests the leader's other characters with no further click", async () => {
    const { player1, player2 } = await start({ ...QUIET, world: (world) => addToParty(world, PIP) });
    await whileAway(player2, () => makeCamp(player1, { who: PARTY }));
    expect([RANGER, "Pip", CLERIC].map(isRested)).toEqual([true, true, false]);
  });

  it("lets a GM rest everyone who is left at once", async () => {
    const { gm, player1 } = await start({ ...QUIET, world: (world) => addToParty(world, { name: "Pip", owners: [] }) });
    await makeCamp(player1, { who: PARTY });
    expect(night(player1).choices).toEqual(["Plan the next leg"]);
    await night(gm).click("Rest everyone");
    expect([RANGER, "Pip", CLERIC].map(isRested)).toEqual([true, true, true]);
  });
});

describe("a party's tents", () => {
  it("shelter two with a companion's one tent", async () => {
    const { player1 } = await start(RAINY);
    await makeCamp(player1, { who: PARTY });
    expect(night(player1).text).toContain("Sheltered in a tent");
    expect(isRested(RANGER)).toBe(true);
  });

  it("need room for everyone, or else a bivouac", async () => {
    const { player1 } = await start({ ...RAINY, world: (world) => addToParty(world, PIP) });
    expect((await openCamp(player1, PARTY)).text).toContain("room for only 2 of 3");
    await makeCamp(player1, { who: PARTY });
    expect(night(player1).buttons).toContain("Build a bivouac");
  });

  it("include those in the group's own inventory", async () => {
    const { player1 } = await start({
      ...RAINY,
      world(world) {
        addToParty(world, PIP);
        give(world, PARTY, gear("Tent", "tent"));
      },
    });
    await makeCamp(player1, { who: PARTY });
    expect(night(player1).text).toContain("Sheltered in a tent");
  });

  it("leave with an owner who stays out", async () => {
    const { gm, player1, player2 } = await start({ ...RAINY, approval: "default" });
    await askToCamp(player1, { who: PARTY });
    await night(player2).click("Skip this rest");
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expect(night(player1).buttons).toContain("Build a bivouac");
  });
});

describe("a member of the party", () => {
  it("can skip a rest, and then has no rest to claim", async () => {
    const { gm, player1, player2 } = await start(QUIET);
    await whileAway(player2, () => makeCamp(player1, { who: PARTY }));
    await night(player2).click("Skip this rest");
    expect(row(night(gm), CLERIC).text).toContain("Skipped this rest");
    expect(night(player2).choices).toEqual(["Plan the next leg"]);
    expect(night(gm).buttons).not.toContain("Rest everyone");
    expect([isRested(RANGER), isRested(CLERIC)]).toEqual([true, false]);
  });

  it("who was absent claims the night later, from Camp if the card is gone", async () => {
    const table = await start(QUIET);
    const { player1, player2 } = table;
    await player2.disconnect();
    await makeCamp(player1, { who: PARTY });
    expect(isRested(RANGER)).toBe(true);
    await finish(table.flushChat());
    await player1.disconnect();

    await player2.connect();
    await (await openCamp(player2)).click("Take the long rest");
    expect(isRested(CLERIC)).toBe(true);
  });

  it("keeps their share through a rest that a GM runs, as they did not choose to go on", async () => {
    const { gm, player1, player2 } = await start(QUIET);
    await whileAway(player2, () => makeCamp(player1, { who: PARTY }));
    await finish(gm.actor(CLERIC).longRest({ dialog: false }));
    expect(night(player2).choices).toEqual(["Take the long rest", "Skip this rest"]);
    await row(night(gm), CLERIC).click("Skip this rest");
    expect(night(player2).choices).toEqual(["Plan the next leg"]);
  });

  it("at the short-rest limit gets nothing from a poor night, and holds nobody up", async () => {
    const { player1, player2 } = await start(POOR);
    await shortRest(player2);
    await shortRest(player2);
    await makeCamp(player1, { who: PARTY, terrain: "Mountain" });
    await night(player1).click("Rest anyway");
    await player1.answer("Rest");
    expect([shortRests(RANGER), shortRests(CLERIC)]).toEqual([1, 2]);
    expect(row(night(player2), CLERIC).text).toContain("No short rests left");
    expect(night(player2).buttons).not.toContain("Take the short rest");
  });

  it("pays for their own bed at the inn, and only when they take it", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    expect([gold(RANGER), gold(CLERIC)]).toEqual([3, 12]);
    await player2.card("A night at the inn").click("Take the long rest");
    expect([gold(RANGER), gold(CLERIC), isRested(CLERIC)]).toEqual([3, 10, true]);
  });

  it("who is broke is told so, and holds nobody up", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME });
    await edit(CLERIC, { "system.currency.gp": 1 });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    expect(isRested(RANGER)).toBe(true);
    expect(row(player2.card("A night at the inn"), CLERIC).text).toContain("1 gp short of the price");
    expect(player2.card("A night at the inn").buttons).not.toContain("Take the long rest");
  });

  it("can sleep at the inn although the leader is broke", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME });
    await edit(RANGER, { "system.currency.gp": 0 });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await player2.card("A night at the inn").click("Take the long rest");
    expect([isRested(RANGER), isRested(CLERIC), gold(CLERIC)]).toEqual([false, true, 10]);
  });

  it("spends their own free rest", async () => {
    const { player1, player2 } = await start();
    await chooseInCamp(player1, "Free long rest", PARTY);
    expect((await ledgerOf(CLERIC)).freeRest).toBe(true);
    await player2.card("Free long rest").click("Take the long rest");
    expect([isRested(CLERIC), (await ledgerOf(CLERIC)).freeRest]).toEqual([true, false]);
  });

  it("gets no second free rest by way of the party", async () => {
    const { player1, player2 } = await start();
    await chooseInCamp(player2, "Free long rest");
    await chooseInCamp(player1, "Free long rest", PARTY);
    expect(row(player2.card("Free long rest"), CLERIC).text).toContain("Already used");
    expect(player2.card("Free long rest").buttons).not.toContain("Take the long rest");
  });
});
