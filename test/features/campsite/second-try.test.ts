import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import {
  askToCamp,
  chooseInCamp,
  facesRolled,
  FAIL,
  fixDice,
  HEALED,
  hitPoints,
  IN_THE_SWAMP,
  makeCamp,
  night,
  NO,
  openCamp,
  PASS,
  POOR,
  rollFor,
  shortRest,
  start,
  travel,
  YES,
} from "../../support/steps/index.ts";

const TRAVELLED = "Travelled on";

async function gaveUpInTheRain() {
  const table = await start({ d20: [PASS, PASS], d100: [YES] });
  await makeCamp(table.player1, IN_THE_SWAMP);
  await night(table.player1).click("Give up");
  return table;
}

describe("there is no free second try", () => {
  it("after giving up, the next night starts by travelling on, and the weather stays", async () => {
    const table = await gaveUpInTheRain();
    expect((await openCamp(table.player1)).text).toMatch(/starts by travelling on.*Find a campsite farther on/);
    table.dice.fix(100, [NO]);
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(facesRolled().slice(2)).toEqual([2, 100, 20]);
    expect(night(table.player1).buttons).toContain("Build a bivouac");
  });

  it("after a poor night's sleep it starts by travelling on, under new weather", async () => {
    const table = await start({ d20: [FAIL, PASS], d100: [NO, NO, NO, NO, 77, NO] });
    const { player1 } = table;
    await makeCamp(player1, IN_THE_SWAMP);
    await night(player1).click("Rest anyway");
    await player1.answer("Rest");
    await makeCamp(player1, IN_THE_SWAMP);
    expect(night(player1).text).toMatch(new RegExp(`${TRAVELLED}.*77 against 50`));
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("a short rest, a reload and a withdrawn request do not lift it", async () => {
    const table = await gaveUpInTheRain();
    const { gm, player1 } = table;
    await shortRest(player1);
    await player1.reload();
    await table.finish(gm.game.settings.set("make-camp", "approval", "always"));
    await askToCamp(player1, IN_THE_SWAMP);
    await night(player1).click("Withdraw");
    expect((await openCamp(player1)).text).toContain("starts by travelling on");
  });

  it("giving up at the next encounter keeps the weather still", async () => {
    const table = await gaveUpInTheRain();
    const { player1 } = table;
    table.dice.fix(100, [YES, NO, NO, NO]);
    await askToCamp(player1, IN_THE_SWAMP);
    await night(player1).click("Give up");
    await makeCamp(player1, IN_THE_SWAMP);
    expect(night(player1).buttons).toContain("Build a bivouac");
  });

  it("travel lifts it", async () => {
    const table = await gaveUpInTheRain();
    await travel(table.player1, "Onward", 3);
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(night(table.player1).text).not.toContain(TRAVELLED);
  });

  it("a long rest lifts it", async () => {
    const { player1 } = await gaveUpInTheRain();
    await chooseInCamp(player1, "Free long rest");
    await makeCamp(player1, IN_THE_SWAMP);
    expect(night(player1).text).not.toContain(TRAVELLED);
  });

  it("a GM can waive it on approving", async () => {
    const table = await gaveUpInTheRain();
    const { gm, player1 } = table;
    await table.finish(gm.game.settings.set("make-camp", "approval", "always"));
    await askToCamp(player1, IN_THE_SWAMP);
    await night(gm).fill("Skip the forced travel", true);
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expect(night(player1).text).not.toContain(TRAVELLED);
  });

  it("withdrawing before the first die costs nothing", async () => {
    const table = await start({ d20: [PASS], d100: [NO, NO] });
    await askToCamp(table.player1, IN_THE_SWAMP);
    await table.player1.dismiss();
    await night(table.player1).click("Withdraw");
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(facesRolled()).toEqual([20, 100, 100]);
  });
});

describe("a second night", () => {
  it("keeps the population that a GM corrected, through the forced travel", async () => {
    const { gm, player1 } = await start({
      ...POOR,
      approval: "default",
      world: ({ Scene }) =>
        void Object.assign(Scene[0]!, { flags: { "make-camp": { terrain: "mountain", population: "crowded" } } }),
    });
    await makeCamp(gm, { who: RANGER });
    await night(gm).click("Give up");
    await askToCamp(player1);
    await night(gm).fill("Population", "Deserted");
    await night(gm).click("Approve");
    expect(night(player1).text).toMatch(/Mountain · Deserted.*Travelled on/);
  });

  it("in another terrain does not tell of the last one's weather", async () => {
    const { player1 } = await start({ d20: [1], d100: [1] });
    await makeCamp(player1, { terrain: "Swamp" });
    await night(player1).click("Give up");
    fixDice({ d20: [20], d100: [90, 90, 90] });
    await makeCamp(player1, { terrain: "Desert" });
    expect(night(player1).text).toContain("The night is dry");
    expect(night(player1).text).not.toContain("Rain or snow sets in");
  });
});
