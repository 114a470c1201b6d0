import { describe, expect, it } from "vitest";
import {
  askToCamp,
  edit,
  facesRolled,
  HEALED,
  hitDice,
  hitPoints,
  makeCamp,
  night,
  NO,
  openCamp,
  PASS,
  QUIET,
  shortRest,
  shortRestsTaken,
  sitDown,
  storedText,
  VERSIONS,
  WOUNDED,
} from "./steps.ts";

describe.each(VERSIONS)("a quiet dry night on Foundry %i", (foundry) => {
  it("takes 3 clicks with no approval needed", async () => {
    const { player1 } = await sitDown({ foundry, ...QUIET });
    for (const label of ["Camp", "Find a campsite", "Normal"]) await player1.click(label);
    expect(hitPoints(player1)).toBe(HEALED);
    expect(player1.dialogs).toEqual([]);
  });

  it("takes 5 clicks with approval", async () => {
    const { gm, player1 } = await sitDown({ foundry, approval: "default", ...QUIET });
    for (const label of ["Camp", "Find a campsite"]) await player1.click(label);
    await gm.click("Approve");
    for (const label of ["Roll Survival", "Normal"]) await player1.click(label);
    expect(hitPoints(player1)).toBe(HEALED);
    expect([...player1.dialogs, ...gm.dialogs]).toEqual([]);
  });

  it("is dnd5e's own long rest, and resets the short rests", async () => {
    const table = await sitDown({ foundry, ...QUIET });
    const { player1 } = table;
    await shortRest(player1);
    await edit(table, { "system.attributes.exhaustion": 1 });
    await makeCamp(player1);
    const { spells, attributes } = player1.character.system;
    expect([hitDice(player1), spells.spell1?.value, attributes.exhaustion]).toEqual([3, 3, 0]);
    expect(shortRestsTaken(player1)).toBe(0);
    expect((await openCamp(player1)).text).toContain("Free rest ready");
  });

  it("is told on one card, which explains each number to everyone", async () => {
    const table = await sitDown({ foundry, d20: [10], d100: [62, 71] });
    await makeCamp(table.player1);
    expect(facesRolled(table)).toEqual([20, 100, 100]);
    for (const seat of table.seats) {
      expect(seat.cards.filter(({ text }) => text.includes("A night outdoors"))).toHaveLength(1);
      expect(night(seat).text).toMatch(
        /Survival 15.*DC 12.*Swamp.*62 against 50, average: no.*71 against 35, unlikely: no.*Long rest/,
      );
    }
  });

  it("reads well with the module off", async () => {
    const table = await sitDown({ foundry, d20: [10], d100: [62, 71] });
    await makeCamp(table.player1);
    const stored = storedText(table, night(table.gm));
    expect(stored).toMatch(/Swamp.*Survival 15.*62 against 50.*71 against 35.*Long rest/);
    expect(stored).not.toMatch(/<button|MAKECAMP|Waiting/);
  });

  it("searches with dnd5e's dialog, its bonus and its advantage, against the terrain's DC", async () => {
    const { player1 } = await sitDown({ foundry, d20: [3, PASS], d100: [NO, NO] });
    const targets: unknown[] = [];
    player1.globals.Hooks.on(
      "dnd5e.rollSkill",
      ([roll]: { options: { target?: number } }[]) => void targets.push(roll?.options.target),
    );
    await askToCamp(player1);
    expect(hitPoints(player1)).toBe(WOUNDED);
    await player1.answer("Advantage", { bonus: "2" });
    expect(night(player1).text).toMatch(/Survival 22.*advantage/);
    expect(targets).toEqual([12]);
  });

  it("leaves the world clock to the GM", async () => {
    const { gm, player1 } = await sitDown({ foundry, ...QUIET });
    const evening = gm.game.time.worldTime;
    await makeCamp(player1);
    expect(gm.game.time.worldTime).toBe(evening);
  });
});
