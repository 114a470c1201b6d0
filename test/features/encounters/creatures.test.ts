import { describe, expect, it } from "vitest";
import type { PackData } from "../../../sandbox/common/module-package.ts";
import { CREATURE_PACK } from "../../../sandbox/seed/creatures.ts";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  HEALED,
  hitPoints,
  IN_THE_SWAMP,
  makeCamp,
  nextDraw,
  night,
  NO,
  PASS,
  start,
  VERSIONS,
  YES,
} from "../../support/steps/index.ts";
import type { Table } from "../../support/table.ts";
import type { View } from "../../support/view.ts";

function packOf(names: string[], more: Partial<PackData> = {}): PackData {
  return {
    ...CREATURE_PACK,
    documents: CREATURE_PACK.documents.filter(({ name }) => names.includes(String(name))),
    ...more,
  };
}

/** Foundry lets any draggable element with a `data-link` and a `data-uuid` be dropped on the map. */
const linkOn = (card: View) => card.element.querySelector<HTMLElement>('[draggable="true"][data-link][data-uuid]');
const indexReads = ({ game }: Seat, id = CREATURE_PACK.id) => game.packs.get(id)?.indexRequests;

async function drawDanger(table: Table, terrain = "swamp", seat = table.player1): Promise<string> {
  const { text } = nextDraw("wakes", "dangerous", terrain);
  await seat.say(`!camp ${terrain}`);
  expect(seat.card().text).toContain(text);
  return linkOn(seat.card())?.textContent.trim() ?? "nothing";
}

async function setLevel(table: Table, levels: number): Promise<void> {
  await table.finish(
    table.player1.character.updateEmbeddedDocuments("Item", [{ _id: idOf("Ranger"), "system.levels": levels }]),
  );
}

describe.each(VERSIONS)("a dangerous result on Foundry %i", (foundry) => {
  it("names a creature of the terrain and its number, as a link that the GM can drag", async () => {
    const packs = [packOf(["Crocodile", "Ice Mephit", "Hydra"])];
    const table = await start({ foundry, packs, d20: [PASS], d100: [NO, YES] });
    nextDraw("wakes", "dangerous");
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(night(table.player1).text).toMatch(/Danger.*1 × Crocodile/);
    expect(linkOn(night(table.gm))?.dataset.uuid).toBe(`Compendium.dnd5e.actors24.Actor.${idOf("Crocodile")}`);
  });
});

describe("the creature", () => {
  it("grows with the camper's level, from nothing deadly at the first", async () => {
    const table = await start({ packs: [packOf(["Giant Frog", "Troll"])] });
    await setLevel(table, 1);
    expect(await drawDanger(table)).toBe("1 × Giant Frog");
    await setLevel(table, 12);
    expect(await drawDanger(table)).toMatch(/Troll/);
  });

  it.each([
    ["Reef Shark", "coastal"],
    ["Troll Limb", "swamp"],
  ])("is never a %s", async (name, terrain) => {
    const table = await start({ packs: [packOf([name])] });
    expect(await drawDanger(table, terrain)).toBe("nothing");
  });

  it("is left out when the world has none, and the night goes on", async () => {
    const table = await start({ packs: [], d20: [PASS], d100: [NO, YES] });
    const { text } = nextDraw("wakes", "dangerous");
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(night(table.player1).text).toContain(text);
    expect(linkOn(night(table.player1))).toBeNull();
    await night(table.player1).click("Go back to sleep");
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect(table.player1.notifications).toEqual([]);
  });
});

describe("a compendium's index", () => {
  it("is not read until a result is dangerous, then once, by the client that drew it", async () => {
    const table = await start({
      packs: [CREATURE_PACK, packOf(["Wolf"], { id: "world.beasts" })],
      d20: [PASS],
      d100: [NO, YES],
    });
    nextDraw("wakes", "harmless");
    await makeCamp(table.player1, IN_THE_SWAMP);
    expect(table.seats.map((seat) => indexReads(seat))).toEqual([0, 0, 0]);
    await drawDanger(table, "swamp");
    await drawDanger(table, "forest");
    expect(table.seats.map((seat) => indexReads(seat))).toEqual([0, 1, 0]);
    expect(indexReads(table.player1, "world.beasts")).toBe(1);
  });

  const SECRET = packOf(["Crocodile"], { ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } });

  it("is not read for a player from whom it is hidden", async () => {
    const table = await start({ packs: [SECRET] });
    expect(await drawDanger(table)).toBe("nothing");
    expect(indexReads(table.player1)).toBe(0);
  });

  it("that is hidden from players lends no creature to a night that the GM rolls for them", async () => {
    const table = await start({ packs: [SECRET], d20: [PASS], d100: [NO, YES] });
    const { gm, player1 } = table;
    const { text } = nextDraw("wakes", "dangerous");
    await (await gm.openSheet("Wren")).click("Camp");
    await gm.fill("Terrain", "swamp");
    await gm.click("Find a campsite");
    await gm.answer("Normal");
    await night(gm).click("Reveal");
    expect(night(player1).text).toContain(text);
    expect(night(player1).text).not.toContain("Crocodile");
  });
});
