import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import { WITH_HOME } from "./house-rules.ts";
import {
  api,
  camp,
  edit,
  finish,
  fixDice,
  gold,
  isRested,
  ledgerOf,
  night,
  openCamp,
  openLedger,
  POOR,
  QUIET,
  row,
  shortRest,
  start,
  take,
  usesLeft,
  WITH_APPROVAL,
} from "./steps.ts";

const CHARM = "Wayfinder's Charm";

describe("a companion", () => {
  it("who was once denied does not make the party wait for a GM who is away", async () => {
    const { gm, player1, player2 } = await start({ ...QUIET, settings: WITH_APPROVAL });
    await camp(player2);
    await night(gm).click("Deny");
    await gm.disconnect();
    await camp(player1, { who: PARTY });
    expect(isRested(RANGER)).toBe(true);
  });

  it("at the short-rest limit still wakes to a new day after a poor night", async () => {
    const { player1, player2 } = await start(POOR);
    await shortRest(player1);
    await shortRest(player1);
    await camp(player2, { who: PARTY, terrain: "Mountain" });
    await night(player2).click("Rest anyway");
    await player2.answer("Rest");
    expect(usesLeft(RANGER, CHARM)).toBe(0);
    await row(night(player1), RANGER).click("Carry on");
    expect([usesLeft(RANGER, CHARM), (await ledgerOf(RANGER)).history[0]?.outcome]).toEqual([1, "none"]);
  });

  it("with a night of their own keeps their tent out of the party's", async () => {
    const { player1, player2 } = await start({ settings: WITH_APPROVAL });
    await camp(player2);
    expect((await openCamp(player1, PARTY)).text).toContain("No tent");
  });

  it("is warned that a short rest gives up the party's night", async () => {
    const { player1, player2 } = await start(QUIET);
    await camp(player1, { who: PARTY });
    expect((await openCamp(player2)).text).toContain("gives up your place in the party's night");
  });

  it("whose rest was cut off can finish it from their row", async () => {
    const table = await start(QUIET);
    const { player1, player2 } = table;
    await camp(player1, { who: PARTY });
    table.world.rejectNextWrite((write) => JSON.stringify(write).includes('"finished"'));
    await row(night(player2), CLERIC).click("Take the long rest");
    await player2.reload();
    await table.wait(5000);
    await row(night(player2), CLERIC).click("Finish the rest");
    expect((await ledgerOf(CLERIC)).history).toMatchObject([{ way: "companion", outcome: "long" }]);
  });

  it("can be let off the travel that the party's failed night forces", async () => {
    const { gm, player1, player2 } = await start(POOR);
    await camp(player1, { who: PARTY, terrain: "Mountain" });
    await night(player1).click("Give up");
    const window = await openCamp(player2);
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
    const { gm, player1, player2 } = await start({ gm: false, settings: { ...WITH_APPROVAL, ...WITH_HOME } });
    await finish(player1.character.update({ "system.currency.gp": 0 }));
    await take(player1, "Stay at the inn", PARTY);
    await player1.card("A night at the inn").click("Stay out");
    await player2.card("A night at the inn").click("Take the long rest");
    await gm.connect();
    expect((await openLedger(gm)).text).toMatch(/Went ahead unreviewed.*Wren · A night at the inn/);
  });

  it("does not keep a GM's macro from resting the others", async () => {
    const { gm } = await start({ settings: WITH_HOME });
    await edit(RANGER, { "system.currency.gp": 0 });
    const result = await finish(api(gm).rest(gm.actor(PARTY), { way: "inn" }));
    expect([result.outcome, isRested(CLERIC), gold(CLERIC)]).toEqual(["withdrawn", true, 10]);
  });
});

describe("a second night", () => {
  it("keeps the population that a GM corrected, through the forced travel", async () => {
    const { gm, player1 } = await start({
      ...POOR,
      settings: WITH_APPROVAL,
      world: ({ Scene }) =>
        void Object.assign(Scene[0]!, { flags: { "make-camp": { terrain: "mountain", population: "crowded" } } }),
    });
    await camp(gm, { who: RANGER });
    await night(gm).click("Give up");
    await camp(player1);
    await night(gm).fill("Population", "Deserted");
    await night(gm).click("Approve");
    expect(night(player1).text).toMatch(/Mountain · Deserted.*Travelled on/);
  });

  it("in another terrain does not tell of the last one's weather", async () => {
    const { player1 } = await start({ d20: [1], d100: [1] });
    await camp(player1, { terrain: "Swamp" });
    await night(player1).click("Give up");
    fixDice({ d20: [20], d100: [90, 90, 90] });
    await camp(player1, { terrain: "Desert" });
    expect(night(player1).text).toContain("The night is dry");
    expect(night(player1).text).not.toContain("Rain or snow sets in");
  });
});

it("the sheet's short rest leads back to a poor night that is waiting for it", async () => {
  const { player1 } = await start(POOR);
  await camp(player1, { terrain: "Mountain" });
  await night(player1).click("Rest anyway");
  await player1.dismiss();
  await (await player1.openSheet()).click("Short Rest");
  expect(player1.window("Camp: Wren").buttons).toContain("Take the short rest");
});
