import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import {
  api,
  askToCamp,
  chooseInCamp,
  DISTURBED,
  finish,
  fixDice,
  gold,
  isRested,
  ledgerOf,
  makeCamp,
  night,
  NO,
  openCamp,
  PASS,
  QUIET,
  rolled,
  rollFor,
  row,
  start,
  WITH_HOME,
  YES,
} from "../../support/steps/index.ts";
import { walkOut } from "../../support/steps/party.ts";

describe("changing the leader", () => {
  it("does not open the inn to a party that is 20 miles out", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME });
    await walkOut(player1, 20);
    const window = await openCamp(player2, PARTY);
    expect(window.buttons).not.toContain("Stay at the inn");
    expect(row(window, "Stay at the inn").text).toMatch(/Saltmarsh/);
  });

  it("gives no fresh dice after a companion's own failed night: the party travels on, in the same rain", async () => {
    const { player1, player2 } = await start({ d20: [1], d100: [YES] });
    await makeCamp(player1, { terrain: "Mountain" });
    await night(player1).click("Give up");
    fixDice({ d20: [20], d100: [NO, NO] });
    await makeCamp(player2, { who: PARTY, terrain: "Mountain" });
    expect(night(player2).text).toMatch(/travel.*Sheltered in a tent/i);
    expect((await ledgerOf(CLERIC)).miles).toBeGreaterThan(0);
  });

  it("gives none to someone who stayed out after seeing them", async () => {
    const { player1, player2 } = await start({ d20: [1], d100: [YES] });
    await makeCamp(player1, { who: PARTY, terrain: "Mountain" });
    await night(player2).click("Skip this rest");
    const camp = await openCamp(player2);
    await camp.fill("Terrain", "Mountain");
    expect(camp.text).toMatch(/Rain or snow.*starts by travelling on/i);
  });
});

describe("when both players ask for the party", () => {
  it("the second joins the first at the inn, and each pays once", async () => {
    const { gm, player1, player2 } = await start({ settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await chooseInCamp(player2, "Stay at the inn", PARTY);
    expect([gm.cards.length, gold(RANGER), gold(CLERIC), isRested(CLERIC)]).toEqual([1, 3, 10, true]);
  });

  it("the second joins a night that waits for the GM", async () => {
    const { gm, player1, player2 } = await start({ ...QUIET, approval: "default" });
    await askToCamp(player1, { who: PARTY });
    await askToCamp(player2, { who: PARTY });
    expect([gm.cards.length, player2.dialogs.length]).toEqual([1, 0]);
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expect([isRested(CLERIC), rolled(20)]).toEqual([true, [PASS]]);
  });

  it.each([
    ["inn", [3, 10]],
    ["campsite", [5, 12]],
  ])("at the same instant, there is one night at the %s", async (way, purses) => {
    const { gm, player1, player2 } = await start({ ...QUIET, settings: WITH_HOME });
    const asked = [player1, player2].map((seat) => api(seat).rest(seat.actor(PARTY), { way, dialog: false }));
    const [first, second] = await finish(Promise.all(asked));
    expect([first, second]).toMatchObject([{ outcome: "long" }, { outcome: "long", night: first?.night }]);
    expect([gm.cards.length, gold(RANGER), gold(CLERIC)]).toEqual([1, ...purses]);
    for (const name of [RANGER, CLERIC]) expect((await ledgerOf(name)).history).toHaveLength(1);
  });

  it("the second cannot ask again to end the quest", async () => {
    const { player1, player2 } = await start({ approval: "default" });
    await chooseInCamp(player1, "Start quest", PARTY);
    expect((await openCamp(player2)).buttons).toContain("End quest");
    await chooseInCamp(player1, "End quest", PARTY);
    expect((await openCamp(player2)).buttons).not.toContain("End quest");
  });

  it("a macro that joins waits for the night to be played", async () => {
    const { player1, player2 } = await start(DISTURBED);
    await makeCamp(player1, { who: PARTY });
    const joined = api(player2).rest(player2.actor(PARTY));
    await night(player1).click("Go back to sleep");
    expect(await finish(joined)).toMatchObject({ outcome: "long", disturbed: true });
    expect(isRested(CLERIC)).toBe(true);
  });
});
