import { describe, expect, it } from "vitest";
import { PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import {
  chances,
  chooseInCamp,
  edit,
  finish,
  HOUR,
  houseRules,
  openCamp,
  openHouseRules,
  openTravel,
  start,
  travel,
  WITH_HOME,
  withForest,
} from "../../support/steps/index.ts";
import { go, milesOf } from "./steps.ts";

describe("a day of travel", () => {
  it("offers what is left of it, then an hour's forced march, and starts again after a night", async () => {
    const { player1 } = await start();
    await travel(player1, "Onward", 6);
    const window = await openTravel(player1);
    expect([window.field("Distance").value, window.text]).toEqual([
      "18",
      expect.stringContaining("18 of 24 miles left today"),
    ]);
    expect(window.text).not.toContain("Forced march");
    await window.fill("Distance", 24);
    expect(window.text).toMatch(/Forced march.*DC 11 and 12/);
    await travel(player1, "Onward", 18);
    expect((await openTravel(player1)).field("Distance").value).toBe("3");
    await chooseInCamp(player1, "Free long rest");
    expect(player1.window("Travel").text).toContain("24 of 24 miles left today");
  });

  it("lets a macro go farther, with a roll link on the card for each further hour", async () => {
    const { player1, player2 } = await start();
    for (const distance of [24, 4, 5]) await go(player1, PARTY, { distance });
    expect(await milesOf(RANGER)).toBe(33);
    expect(player2.card().text).toMatch(/Forced march.*DC 13\)/);
    expect(player2.card().element.querySelectorAll("[data-type=save][data-dc='13']")).toHaveLength(1);
  });

  it("starts again once the clock has moved a day, and gets its hours back from an undo", async () => {
    const { gm, player1 } = await start();
    await go(player1, RANGER, { distance: 24 });
    await finish(gm.game.time.advance(24 * HOUR));
    await go(player1, RANGER, { distance: 6 });
    const window = await openTravel(player1);
    expect(window.text).toContain("18 of 24 miles left today");
    await gm.card().click("Undo");
    await gm.answer("Yes");
    expect(window.text).toContain("24 of 24 miles left today");
  });
});

it("a terrain has its own speed and encounter chance, and leaves the inn's limit alone", async () => {
  const { player1 } = await start({ settings: houseRules(withForest({ speedFactor: 0.5, encounterChance: 60 })) });
  const window = await openTravel(player1);
  expect(window.text).toContain("12 miles a day; an inn stays open within 12 miles");
  expect(chances(window, "Encounter")).toEqual([60]);
  await travel(player1, "Onward", 3, [61, 100]);
  expect(player1.card().text).toContain("against 60");
  await (await openTravel(player1)).fill("Terrain", "hills");
  expect(player1.window("Travel").text).toContain("18 of 24 miles left today");
});

it("the wilderness campaign halves the speed in difficult terrain, and another starting point takes that back", async () => {
  const { gm } = await start();
  const halved = async (startingPoint: string) => {
    const editor = await openHouseRules(gm);
    await editor.click(startingPoint);
    await editor.click("Save");
    const saved = JSON.parse(gm.game.settings.get("make-camp", "ruleset") as string) as {
      terrains: { id: string; speedFactor?: number }[];
    };
    return saved.terrains.filter(({ speedFactor }) => speedFactor === 0.5).map(({ id }) => id);
  };
  expect(await halved("Wilderness campaign")).toEqual(["swamp", "mountain", "iceSteppe"]);
  expect(await halved("Dragonsmoke")).toEqual([]);
});

it("a party keeps to a slow pace for as long as its group's sheet does", async () => {
  const { player1 } = await start();
  await edit(PARTY, { "system.attributes.travel.pace": "slow" });
  await go(player1, PARTY, { distance: 9, pace: "fast" });
  expect(player1.card().text).toContain("Slow pace");
  await player1.click("Another leg");
  const window = player1.window(`Travel: ${PARTY}`);
  expect(window.text).toMatch(/9 of 18 miles left today.*holds the party to a slow pace/);
  await edit(PARTY, { "system.attributes.travel.pace": "normal" });
  expect(window.text).toContain("15 of 30 miles left today");
});

it("Travel keeps the terrain just chosen in Camp", async () => {
  const { player1 } = await start();
  const camp = await openCamp(player1);
  await camp.fill("Terrain", "swamp");
  await camp.click("Travel");
  expect(player1.window("Travel").field("Terrain").value).toBe("swamp");
});

it("only the leg that crosses the inn's limit warns of it", async () => {
  const { player1 } = await start({ settings: WITH_HOME });
  await travel(player1, "Away", 24);
  await chooseInCamp(player1, "Free long rest");
  expect(player1.card("Free long rest").text).toContain("24 miles out");
  expect(player1.card("Free long rest").text).not.toContain("closes its inn");
  expect((await openTravel(player1)).text).not.toContain("closes its inn");
});
