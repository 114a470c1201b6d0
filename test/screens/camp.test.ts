import { describe, expect, it } from "vitest";
import { gear, item } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import {
  chances,
  chooseInCamp,
  edit,
  forecastIn,
  makeCamp,
  openCamp,
  pickUp,
  QUIET,
  shortRest,
  start,
  type StartOptions,
  startQuest,
  VERSIONS,
  WITH_HOME,
} from "../support/steps/index.ts";

const optionsOf = (select: Element) => [...(select as HTMLSelectElement).options].map(({ value }) => value);

describe("the Camp window", () => {
  it("gives a new character's standing and the ways to rest", async () => {
    const { player1 } = await start();
    const camp = await openCamp(player1);
    expect(camp.text).toContain("2 short rests left");
    expect(camp.text).toContain("Free rest ready");
    expect(camp.choices).toEqual(
      expect.arrayContaining(["Short rest", "Free long rest", "Find a campsite", "Start quest", "Travel"]),
    );
  });

  it("lists the nine terrains by their ids", async () => {
    const { player1 } = await start();
    expect(optionsOf((await openCamp(player1)).field("Terrain")).sort()).toEqual(
      "coastal desert forest grassland hills iceSteppe mountain subterranean swamp".split(" "),
    );
  });

  it("starts in the wild, and lets only a GM call a place deserted", async () => {
    const { gm, player1 } = await start();
    const population = (await openCamp(player1)).field("Population");
    expect(population.value).toBe("wild");
    expect(optionsOf(population)).toEqual(["wild", "settled", "crowded"]);
    expect(optionsOf((await openCamp(gm, "Wren")).field("Population"))).toContain("deserted");
  });

  it("remembers the last terrain and population, even after a reload", async () => {
    const { player1 } = await start(QUIET);
    await makeCamp(player1, { terrain: "desert", fields: { Population: "Settled" } });
    await player1.reload();
    const camp = await openCamp(player1);
    expect([camp.field("Terrain").value, camp.field("Population").value]).toEqual(["desert", "settled"]);
  });

  it("names the tent that it found, and counts none at quantity 0", async () => {
    const table = await start();
    const camp = await openCamp(table.player1);
    await pickUp(RANGER, gear("Torn tent", "tent", 0));
    expect(camp.text).toContain("No tent");
    await pickUp(RANGER, gear("Two-person tent", "two-person-tent"));
    expect(camp.text).toContain("Two-person tent");
    expect(camp.text).not.toContain("No tent");
  });
});

describe("a closed way says why", () => {
  it("after two short rests", async () => {
    const { player1 } = await start();
    await shortRest(player1);
    await shortRest(player1);
    const camp = await openCamp(player1);
    expect(camp.buttons).not.toContain("Short rest");
    expect(camp.text).toContain("No short rests left");
  });

  it("once the free rest is used", async () => {
    const { player1 } = await start();
    await chooseInCamp(player1, "Free long rest");
    const camp = await openCamp(player1);
    expect(camp.buttons).not.toContain("Free long rest");
    expect(camp.text).toContain("comes back when a quest ends");
  });

  it("on a quest", async () => {
    const { player1 } = await start();
    await startQuest(player1, "The Sunken Bell");
    const camp = await openCamp(player1);
    expect(camp.buttons).not.toContain("Free long rest");
    expect(camp.text).toContain("Not during a quest");
  });

  it("at 0 hit points, for every long rest", async () => {
    const table = await start({ settings: WITH_HOME });
    await edit(RANGER, { "system.attributes.hp.value": 0 });
    const camp = await openCamp(table.player1);
    for (const way of ["Free long rest", "Find a campsite", "Stay at the inn"]) expect(camp.buttons).not.toContain(way);
    expect(camp.text).toContain("0 hit points");
  });
});

describe.each(VERSIONS)("the odds are this character's own on Foundry %i", (foundry) => {
  async function campIn(terrain: string, changes = {}, options: StartOptions = {}) {
    const table = await start({ foundry, ...options });
    await edit(RANGER, changes);
    const camp = await openCamp(table.player1);
    await camp.fill("Terrain", terrain);
    return { table, camp };
  }
  const PLUS_TWO = { "system.abilities.wis.value": 10 };
  const ALL_CHECKS = foundry === 13 ? "system.bonuses.abilities.check" : "system.rolls.ability.check.bonus";
  const SURVIVAL = foundry === 13 ? "system.skills.sur.bonuses.check" : "system.skills.sur.roll.bonus";

  it("+5 with a tent in the forest", async () => {
    const { camp } = await campIn("forest");
    await pickUp(RANGER, gear("Tent", "tent"));
    expect(forecastIn(camp)).toEqual([100, 16, 100]);
    expect(camp.text).not.toContain("about");
  });

  it("+2 without a tent in the swamp", async () => {
    expect(forecastIn((await campIn("swamp", PLUS_TWO)).camp)).toEqual([55, 36, 50]);
  });

  it("−1 without a tent in the mountains", async () => {
    expect(forecastIn((await campIn("mountain", { "system.abilities.wis.value": 4 })).camp)).toEqual([30, 42, 31]);
  });

  it("they follow the population and a shelter spell", async () => {
    const { camp } = await campIn("forest");
    await pickUp(RANGER, item("Tiny Hut", "spell", { identifier: "tiny-hut" }));
    await camp.fill("Shelter spell cast", true);
    expect(forecastIn(camp)).toEqual([100, 16, 100]);
    // Margins 0 to 19, each two steps up: (2 × 75 + 2 × 65 + 2 × 50 + 3 × 35 + 11 × 25) / 20.
    await camp.fill("Population", "Crowded");
    expect(forecastIn(camp)).toEqual([100, 38, 100]);
  });

  it.each([
    ["advantage", { "system.skills.sur.roll.mode": 1 }, 80],
    ["disadvantage on Wisdom checks", { "system.abilities.wis.check.roll.mode": -1 }, 30],
    ["both, which cancel", { "system.skills.sur.roll.mode": 1, "system.abilities.wis.check.roll.mode": -1 }, 55],
    ["two levels of exhaustion", { "system.attributes.exhaustion": 2 }, 35],
    ["Reliable Talent", { "flags.dnd5e.reliableTalent": true }, 100],
    ["a flat bonus to all checks", { [ALL_CHECKS]: "1" }, 60],
  ])("they count %s exactly", async (_name, changes, campsite) => {
    const { camp } = await campIn("swamp", { ...PLUS_TWO, ...changes });
    expect(chances(camp, "Campsite")).toEqual([campsite]);
    expect(camp.text).not.toContain("about");
  });

  it("exhaustion takes nothing from the roll under the 2014 rules", async () => {
    const settings = { "dnd5e.rulesVersion": "legacy" };
    const { camp } = await campIn("swamp", { ...PLUS_TWO, "system.attributes.exhaustion": 2 }, { settings });
    expect(camp.text).toContain("Survival +2");
  });

  it('they say "about" when a bonus holds dice', async () => {
    const { camp } = await campIn("swamp", { ...PLUS_TWO, [SURVIVAL]: "1d4" });
    expect(camp.text).toMatch(/Campsite:? about (6[5-9]|70)%/);
  });
});
