import { describe, expect, it } from "vitest";
import type { Source } from "../../../sandbox/common/data.ts";
import { gear, item } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import { give, isRested, makeCamp, night, RAINY, start } from "../../support/steps/index.ts";

describe("only a real tent that is there keeps the rain off", () => {
  const backpack = item("Backpack", "container", { quantity: 1 });
  it.each<[string, Source[], boolean]>([
    ["a Zelt", [gear("Zelt", "zelt")], true],
    ["a Tente", [gear("Tente", "")], true],
    ["a two-person tent", [gear("Tent, Two-Person", "")], true],
    ["a tent in a backpack", [backpack, item("Tent", "loot", { quantity: 1, container: backpack._id })], true],
    ["a tent of quantity 0", [gear("Tent", "tent", 0)], false],
    ["a Tentacle Rod", [gear("Tentacle Rod", "tentacle-rod")], false],
    ["tent pegs", [gear("Tent Pegs", "", 10)], false],
    ["a feature called Portent", [item("Portent", "feat", {})], false],
  ])("%s", async (_, items, shelters) => {
    const { player1 } = await start({ ...RAINY, world: (world) => give(world, RANGER, ...items) });
    await makeCamp(player1);
    expect([isRested(RANGER), night(player1).buttons.includes("Build a bivouac")]).toEqual([shelters, !shelters]);
  });
});
