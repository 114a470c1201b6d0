import { describe, expect, it } from "vitest";
import { CR_EXP_LEVELS, ENCOUNTER_DIFFICULTY } from "../../../sandbox/dnd5e/experience.ts";
import { fairFights } from "../../../src/features/encounters/fights.rules.ts";

const EXPERIENCE = { byRating: CR_EXP_LEVELS, budgets: ENCOUNTER_DIFFICULTY };
const creature = (name, cr, more = {}) => ({ name, uuid: name, cr, type: "beast", habitats: ["forest"], ...more });
const names = (bestiary, levels, habitat = "forest") =>
  fairFights(bestiary, habitat, levels, EXPERIENCE).map(({ name }) => name);

describe("a fair fight", () => {
  // Experience by challenge rating, from SRD 5.2.
  const XP = { 0.125: 25, 0.25: 50, 0.5: 100, 1: 200, 2: 450, 3: 700, 5: 1800, 8: 3900, 13: 10_000, 20: 25_000 };
  const bestiary = Object.keys(XP).map((cr) => creature(cr, Number(cr)));

  it("is one weak creature for a lone first-level character", () => {
    expect(fairFights(bestiary, "forest", [1], EXPERIENCE)).toEqual([
      { name: "0.125", uuid: "0.125", count: 1 },
      { name: "0.25", uuid: "0.25", count: 1 },
    ]);
  });

  it.each([
    [[5], "low", 500],
    [[20], "low", 6400],
    [[1, 1, 1, 1], "moderate", 300],
    [[1, 3, 5], "moderate", 1050],
    [[10, 10], "moderate", 4600],
    [[20, 20, 20, 20, 20, 20], "moderate", 79_200],
  ])("for levels %j is worth having, and within the %s budget of %i", (levels, _difficulty, budget) => {
    const fights = fairFights(bestiary, "forest", levels, EXPERIENCE);
    expect(fights).not.toEqual([]);
    for (const { name, count } of fights) {
      expect(XP[name] * count).toBeLessThanOrEqual(budget);
      expect(XP[name] * count).toBeGreaterThan(budget / 4);
      expect(count).toBeLessThanOrEqual(Math.min(2 * levels.length, 8));
    }
  });

  it("has no creature above the party's level, even where the budget allows it", () => {
    expect(names([creature("Ogre", 2), creature("Bear", 1)], [1, 1, 1, 1, 1, 1])).toEqual(["Bear"]);
  });

  it.each([
    [0, 1],
    [25, 20],
  ])("treats level %i as %i", (level, treatedAs) => {
    expect(names(bestiary, [level])).toEqual(names(bestiary, [treatedAs]));
  });

  it("needs someone to fight it", () => {
    expect(names(bestiary, [])).toEqual([]);
  });
});

describe("the creature", () => {
  const wolf = creature("Wolf", 0.25);
  const bandit = creature("Bandit", 0.125, { habitats: ["any"] });

  it.each([
    ["lives elsewhere", creature("Jackal", 0.25, { habitats: ["desert"] })],
    ["cannot leave the water", creature("Pike", 0.25, { unfit: true })],
    ["is a celestial", creature("Cherub", 0.25, { type: "celestial" })],
    ["is tame", creature("Riding Horse", 0.25)],
    ["is harmless", creature("Frog", 0)],
  ])("is never one that %s", (_name, other) => {
    expect(names([other, wolf], [1])).toEqual(["Wolf"]);
  });

  it("comes up once, though two packs hold it", () => {
    expect(names([wolf, { ...wolf, uuid: "another" }], [1])).toEqual(["Wolf"]);
  });

  it("is one that lives anywhere only when no native fits", () => {
    expect(names([bandit, wolf], [1])).toEqual(["Wolf"]);
    expect(names([bandit, creature("Owlbear", 3)], [1])).toEqual(["Bandit"]);
  });

  it("is missing when nothing suits", () => {
    expect(names([wolf], [20])).toEqual([]);
  });
});
