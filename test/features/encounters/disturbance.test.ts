import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import {
  askToCamp,
  edit,
  facesRolled,
  FAIL,
  fightOf,
  HEALED,
  hitPoints,
  IN_THE_SWAMP,
  makeCamp,
  nextDraw,
  night,
  NO,
  PASS,
  rollFor,
  shortRests,
  start,
  type StartOptions,
  VERSIONS,
  WOUNDED,
  YES,
} from "../../support/steps/index.ts";

async function woken(options: StartOptions = {}) {
  const table = await start({ d20: [PASS], d100: [NO, YES], ...options });
  const cause = nextDraw("wakes");
  await askToCamp(table.player1, IN_THE_SWAMP);
  if (options.approval) {
    await night(table.gm).click("Approve");
    await night(table.player1).click("Roll Survival");
  }
  await table.player1.answer("Normal");
  return { table, cause, gm: table.gm, player1: table.player1 };
}

describe("a disturbance", () => {
  it.each(VERSIONS)("says what wakes you, and recovery comes only after it, on Foundry %i", async (foundry) => {
    const { table, cause, player1 } = await woken({ foundry });
    expect(night(table.player2).text).toContain(cause.text);
    expect(hitPoints(RANGER)).toBe(WOUNDED);
    await edit(RANGER, { "system.attributes.hp.value": 2 });
    await night(player1).click("Go back to sleep");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("asks whether the fight is over while the character is in a combat, and a No changes nothing", async () => {
    const { gm, player1 } = await woken({ world: fightOf("Wren") });
    await night(player1).click("Go back to sleep");
    expect(player1.window("combat").text).toContain("Is the fight over?");
    await player1.answer("No");
    expect(hitPoints(RANGER)).toBe(WOUNDED);
    const rolled = facesRolled();
    expect(night(gm).choices).toEqual(expect.arrayContaining(["Short rest only", "No rest"]));
    await night(player1).click("Go back to sleep");
    await player1.answer("Yes");
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect(facesRolled()).toEqual(rolled);
  });
});

describe("a disturbance", () => {
  it("asks nothing about someone else's combat", async () => {
    const { player1 } = await woken({ world: fightOf("Brannoc") });
    await night(player1).click("Go back to sleep");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("comes before the long-rest question", async () => {
    const table = await start({ d20: [FAIL], d100: [NO, YES, 35] });
    await makeCamp(table.player1, IN_THE_SWAMP);
    nextDraw("wakes");
    await night(table.player1).click("Rest anyway");
    expect(night(table.player1).text).not.toContain("against 35");
    await night(table.player1).click("Go back to sleep");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("that leaves the character at 0 hit points holds the long rest until they are up", async () => {
    const { player1 } = await woken();
    await edit(RANGER, { "system.attributes.hp.value": 0 });
    await night(player1).click("Go back to sleep");
    expect(hitPoints(RANGER)).toBe(0);
    expect(night(player1).text).toContain("0 hit points");
    await edit(RANGER, { "system.attributes.hp.value": 1 });
    await night(player1).click("Take the long rest");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });
});

describe("a broken night", () => {
  it("is the GM's to rule once approved, until the player carries on", async () => {
    const { gm, player1 } = await woken({ approval: "default" });
    expect(night(player1).buttons).not.toContain("Short rest only");
    expect(night(gm).choices).toEqual(expect.arrayContaining(["Short rest only", "No rest"]));
    await night(player1).click("Go back to sleep");
    expect(night(gm).buttons).not.toContain("No rest");
  });

  it("ruled short offers hit dice on the owner's client, not the GM's", async () => {
    const { gm, player1 } = await woken({ approval: "default" });
    await night(gm).click("Short rest only");
    expect(gm.dialogs).toEqual([]);
    await night(player1).click("Take the short rest");
    await player1.answer("Rest");
    expect([hitPoints(RANGER), shortRests(RANGER)]).toEqual([WOUNDED, 1]);
  });

  it("is the player's to rule where no approval applies", async () => {
    const { player1 } = await woken();
    await night(player1).click("No rest");
    expect(night(player1).choices).toEqual(["Plan the next leg"]);
    expect([hitPoints(RANGER), shortRests(RANGER)]).toEqual([WOUNDED, 0]);
  });

  it("cannot be declared at an encounter on the way", async () => {
    const table = await start({ approval: "default", d20: [FAIL], d100: [NO, YES] });
    await askToCamp(table.player1, IN_THE_SWAMP);
    await night(table.gm).click("Approve");
    await rollFor(table.player1, "Roll Survival");
    await night(table.player1).click("Travel on");
    expect(night(table.gm).buttons).toContain("Continue");
    expect(night(table.gm).buttons).not.toContain("Short rest only");
  });
});
