import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import {
  askToCamp,
  edit,
  facesRolled,
  HEALED,
  hitDice,
  hitPoints,
  IN_THE_SWAMP,
  makeCamp,
  night,
  NO,
  openCamp,
  PASS,
  QUIET,
  shortRest,
  shortRests,
  start,
  storedText,
  VERSIONS,
  WOUNDED,
} from "../../support/steps/index.ts";

describe("a quiet dry night", () => {
  it.each(VERSIONS)("takes 3 clicks with no approval needed, on Foundry %i", async (foundry) => {
    const { player1 } = await start({ foundry, ...QUIET });
    for (const label of ["Camp", "Find a campsite", "Normal"]) await player1.click(label);
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect(player1.dialogs).toEqual([]);
  });

  it("takes 5 clicks with approval", async () => {
    const { gm, player1 } = await start({ approval: "default", ...QUIET });
    for (const label of ["Camp", "Find a campsite"]) await player1.click(label);
    await gm.click("Approve");
    for (const label of ["Roll Survival", "Normal"]) await player1.click(label);
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect([...player1.dialogs, ...gm.dialogs]).toEqual([]);
  });

  it.each(VERSIONS)("is dnd5e's own long rest, and resets the short rests, on Foundry %i", async (foundry) => {
    const table = await start({ foundry, ...QUIET });
    const { player1 } = table;
    await shortRest(player1);
    await edit(RANGER, { "system.attributes.exhaustion": 1 });
    await makeCamp(player1, IN_THE_SWAMP);
    const { spells, attributes } = player1.character.system;
    expect([hitDice(RANGER), spells.spell1?.value, attributes.exhaustion]).toEqual([3, 3, 0]);
    expect(shortRests(RANGER)).toBe(0);
    expect((await openCamp(player1)).text).toContain("Free rest ready");
  });

  it("is told on one card, which explains each number to everyone", async () => {
    const table = await start({ d20: [10], d100: [62, 71] });
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(facesRolled()).toEqual([20, 100, 100]);
    for (const seat of table.seats) {
      expect(seat.cards.filter(({ text }) => text.includes("A night outdoors"))).toHaveLength(1);
      expect(night(seat).text).toMatch(
        /Survival 15.*DC 12.*Swamp.*62 against 50, average: no.*71 against 35, unlikely: no.*Long rest/,
      );
    }
  });

  it("reads well with the module off", async () => {
    const table = await start({ d20: [10], d100: [62, 71] });
    await makeCamp(table.player1, IN_THE_SWAMP);
    const stored = storedText(night(table.gm));
    expect(stored).toMatch(/Swamp.*Survival 15.*62 against 50.*71 against 35.*Long rest/);
    expect(stored).not.toMatch(/<button|MAKECAMP|Waiting/);
  });

  it.each(VERSIONS)(
    "searches with dnd5e's dialog, its bonus and its advantage, against the terrain's DC, on Foundry %i",
    async (foundry) => {
      const { player1 } = await start({ foundry, d20: [3, PASS], d100: [NO, NO] });
      const targets: unknown[] = [];
      player1.globals.Hooks.on(
        "dnd5e.rollSkill",
        ([roll]: { options: { target?: number } }[]) => void targets.push(roll?.options.target),
      );
      await askToCamp(player1, IN_THE_SWAMP);
      expect(hitPoints(RANGER)).toBe(WOUNDED);
      await player1.answer("Advantage", { bonus: "2" });
      expect(night(player1).text).toMatch(/Survival 22.*advantage/);
      expect(targets).toEqual([12]);
    },
  );

  it.each(VERSIONS)("leaves the world clock to the GM, on Foundry %i", async (foundry) => {
    const { gm, player1 } = await start({ foundry, ...QUIET });
    const evening = gm.game.time.worldTime;
    await makeCamp(player1, IN_THE_SWAMP);
    expect(gm.game.time.worldTime).toBe(evening);
  });
});
