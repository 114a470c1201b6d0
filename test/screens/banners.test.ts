import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import { KNOWN_TERRAINS } from "../../src/features/place/terrains.rules.ts";
import {
  askToCamp,
  DISTURBED,
  finish,
  houseRules,
  IN_THE_SWAMP,
  makeCamp,
  night,
  openCamp,
  QUIET,
  RAINY,
  rollFor,
  start,
  WITH_HOME,
  whileAway,
} from "../support/steps/index.ts";
import type { View } from "../support/view.ts";

/** The files that make up a view's first banner, each of which must exist. */
function banner({ element }: View): string[] {
  return [...element.querySelector(".mc-banner")!.querySelectorAll("img")].map((image) => {
    const file = image.getAttribute("src")!.replace("modules/make-camp/", "");
    expect(existsSync(file.replace(/#.*/, "")), file).toBe(true);
    return file.replace(/^banners\/|\.svg/g, "");
  });
}

describe("the banner", () => {
  it("shows a night ahead, disturbed and over, on the card and in Camp", async () => {
    const { gm, player1 } = await start({ ...DISTURBED, approval: "default" });
    await askToCamp(player1, IN_THE_SWAMP);
    expect(banner(night(gm))).toEqual(["sky/ahead", "land/swamp", "camp/fire", "camp/seated#n1"]);
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expect(banner(night(gm))).toEqual(["sky/disturbed", "land/swamp", "camp/fire", "camp/eyes", "camp/standing#n1"]);
    expect(banner(await openCamp(player1))).toEqual(banner(night(gm)));
    await night(player1).click("Go back to sleep");
    expect(banner(night(gm))).toEqual(["sky/over", "land/swamp", "camp/embers", "camp/seated#n1"]);
  });

  it.each([
    ["swamp", "weather/rain"],
    ["iceSteppe", "weather/snow"],
  ])("shows what falls on the %s, and no dawn for a night given up", async (terrain, weather) => {
    const { player1 } = await start(RAINY);
    await makeCamp(player1, { terrain });
    expect(banner(night(player1))).toEqual([
      "sky/ahead",
      "weather/clouds",
      `land/${terrain}`,
      "camp/fire",
      "camp/seated#n1",
      weather,
    ]);
    await night(player1).click("Give up");
    expect(banner(night(player1))).toEqual(["sky/ahead", "weather/clouds", `land/${terrain}`, weather]);
  });

  it("follows the terrain chosen in Camp, and a GM's own by its habitat", async () => {
    const own = (id: string, habitat: string) => ({ id, name: id, habitat, dc: 10, precipitation: "average" });
    const terrains = [...KNOWN_TERRAINS, own("moor", "hill"), own("limbo", "planar")];
    const { player1 } = await start({ settings: houseRules({ terrains }) });
    const camp = await openCamp(player1);
    const lands = [];
    for (const { id } of terrains) {
      await camp.fill("Terrain", id);
      lands.push(banner(camp).find((layer) => layer.startsWith("land/")));
    }
    expect(lands).toEqual([...KNOWN_TERRAINS.map(({ id }) => `land/${id}`), "land/hills", "land/wilds"]);
  });

  it("shows a party's tent, and a figure for each camper", async () => {
    const { player1 } = await start(QUIET);
    await makeCamp(player1, { who: PARTY });
    expect(banner(night(player1)).slice(2)).toEqual(["camp/tent", "camp/embers", "camp/seated#n2"]);
  });

  it("keeps the tent of a finished night when that is sold", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1, { who: PARTY });
    const tents = gm.game.actors.contents.flatMap(({ items }) => items.getName("Tent") ?? []);
    for (const tent of tents) await finish(tent.delete());
    await player1.reload();
    expect(banner(night(player1))).toContain("camp/tent");
    expect(banner(await openCamp(player1, PARTY))).not.toContain("camp/tent");
  });

  it("has no sky and no tent underground, where nothing speaks of rain, tents or the outdoors", async () => {
    const { gm, player1 } = await start({ ...QUIET, approval: "default" });
    const camp = await openCamp(player1, PARTY);
    await camp.fill("Terrain", "subterranean");
    expect(banner(camp)).toEqual(["land/subterranean", "camp/fire", "camp/seated#n2"]);
    const outdoors = /\b(rain|snow|dry|tent|bivouac|outdoors)\b/i;
    expect(camp.text).not.toMatch(outdoors);
    await camp.click("Find a campsite");
    const card = gm.card("A night underground");
    expect(card.text).not.toMatch(outdoors);
    await card.click("Approve");
    await player1.card("A night underground").click("Roll Survival");
    await player1.answer("Normal");
    expect(card.text).toContain("Long rest");
    expect(card.text).not.toMatch(outdoors);
  });

  it("shows the inn", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
    await (await openCamp(player1)).click("Stay at the inn");
    expect(banner(player1.card("A night at the inn"))).toEqual(["sky/over", "land/inn"]);
  });

  it("has the portraits of a party, less anyone who stays out", async () => {
    const { player1, player2 } = await start(QUIET);
    const portraits = () => [...night(player1).element.querySelectorAll<HTMLImageElement>(".mc-head p img")];
    await whileAway(player2, () => makeCamp(player1, { who: PARTY }));
    expect(portraits().map(({ alt }) => alt)).toEqual([RANGER, CLERIC]);
    await night(player2).click("Skip this rest");
    expect(portraits().map(({ alt }) => alt)).toEqual([RANGER]);
  });
});
