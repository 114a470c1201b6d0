import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import {
  api,
  askToCamp,
  chooseInCamp,
  edit,
  finish,
  gold,
  isRested,
  ledgerOf,
  makeCamp,
  night,
  openCamp,
  openLedger,
  POOR,
  QUIET,
  row,
  shortRest,
  start,
  usesLeft,
  WITH_HOME,
  whileAway,
} from "../../support/steps/index.ts";

const CHARM = "Wayfinder's Charm";

describe("a companion", () => {
  it("who was once denied does not make the party wait for a GM who is away", async () => {
    const { gm, player1, player2 } = await start({ ...QUIET, approval: "default" });
    await askToCamp(player2);
    await night(gm).click("Deny");
    await gm.disconnect();
    await makeCamp(player1, { who: PARTY });
    expect(isRested(RANGER)).toBe(true);
  });

  it("at the short-rest limit still wakes to a new day after a poor night", async () => {
    const { player1, player2 } = await start(POOR);
    await shortRest(player1);
    await shortRest(player1);
    await makeCamp(player2, { who: PARTY, terrain: "Mountain" });
    await night(player2).click("Rest anyway");
    await player2.answer("Rest");
    expect(usesLeft(RANGER, CHARM)).toBe(0);
    await row(night(player1), RANGER).click("Continue");
    expect([usesLeft(RANGER, CHARM), (await ledgerOf(RANGER)).history[0]?.outcome]).toEqual([1, "none"]);
  });

  it("with a night of their own keeps their tent out of the party's", async () => {
    const { player1, player2 } = await start({ approval: "default" });
    await askToCamp(player2);
    expect((await openCamp(player1, PARTY)).text).toContain("No tent");
  });

  it("is warned that a short rest gives up the party's night", async () => {
    const { player1, player2 } = await start(QUIET);
    await whileAway(player2, () => makeCamp(player1, { who: PARTY }));
    expect((await openCamp(player2)).text).toContain("gives up your place in the party's night");
  });

  it("whose rest was cut off can finish it from their row", async () => {
    const table = await start(QUIET);
    const { player1, player2 } = table;
    await whileAway(player2, () => makeCamp(player1, { who: PARTY }));
    table.world.rejectNextWrite((write) => JSON.stringify(write).includes('"finished"'));
    await row(night(player2), CLERIC).click("Take the long rest");
    await player2.reload();
    await table.wait(5000);
    await row(night(player2), CLERIC).click("Finish the rest");
    expect((await ledgerOf(CLERIC)).history).toMatchObject([{ way: "companion", outcome: "long" }]);
  });

  it("can be let off the travel that the party's failed night forces", async () => {
    const { gm, player1, player2 } = await start(POOR);
    await makeCamp(player1, { who: PARTY, terrain: "Mountain" });
    await night(player1).click("Give up");
    const window = await openCamp(player2);
    await window.fill("With the party", false);
    expect(window.text).toContain("starts by travelling on");
    const ledger = await openLedger(gm);
    await ledger.click(CLERIC);
    expect(ledger.field("Must travel on before camping")).toHaveProperty("checked", true);
    await ledger.fill("Must travel on before camping", false);
    expect(window.text).not.toContain("starts by travelling on");
  });
});

describe("a leader who cannot pay", () => {
  it("leaves the party's unreviewed night for a GM to see", async () => {
    const { gm, player1, player2 } = await start({ gm: false, approval: "default", settings: WITH_HOME });
    await finish(player1.character.update({ "system.currency.gp": 0 }));
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await player1.card("A night at the inn").click("Skip this rest");
    await player2.card("A night at the inn").click("Take the long rest");
    await gm.connect();
    expect((await openLedger(gm)).text).toMatch(/Went ahead unreviewed.*Wren Player 1 1 night at an inn/);
  });

  it("does not keep a GM's macro from resting the others", async () => {
    const { gm } = await start({ settings: WITH_HOME });
    await edit(RANGER, { "system.currency.gp": 0 });
    const result = await finish(api(gm).rest(gm.actor(PARTY), { way: "inn" }));
    expect([result.outcome, isRested(CLERIC), gold(CLERIC)]).toEqual(["withdrawn", true, 10]);
  });
});
