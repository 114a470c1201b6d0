import { describe, expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { CLERIC, RANGER } from "../../../sandbox/seed/world.ts";
import {
  api,
  chooseInCamp,
  finish,
  gold,
  isRested,
  ledgerOf,
  makeCamp,
  moveToken,
  night,
  openCamp,
  QUIET,
  region,
  start,
  VERSIONS,
} from "../../support/steps/index.ts";

const scene = (changes: Data) => (world: WorldData) => void Object.assign(world.Scene[0]!, changes);
const SWAMP = { flags: { "make-camp": { terrain: "swamp", population: "settled" } } };

describe("the map", () => {
  it.each(VERSIONS)("takes terrain and population in the scene's settings on Foundry %i", async (foundry) => {
    const { gm, player1 } = await start({ foundry, ...QUIET });
    await gm.click("Configure the scene");
    await gm.fill("Terrain", "Swamp");
    await gm.fill("Population", "Deserted");
    await gm.click("Save Changes");
    await makeCamp(player1);
    expect(night(player1).text).toContain("Swamp · Deserted");
    expect(night(player1).text).toContain("DC 12");
  });

  it("gives the choice back when the GM unsets it", async () => {
    const { gm, player1 } = await start({ ...QUIET, world: scene(SWAMP) });
    await gm.click("Configure the scene");
    await gm.fill("Terrain", "Not set");
    await gm.click("Save Changes");
    await makeCamp(player1, { terrain: "Hills" });
    expect(night(player1).text).toContain("Hills · Settled");
  });

  it("cannot be overruled by a player, in Camp or by a macro", async () => {
    const { player1 } = await start({ ...QUIET, world: scene(SWAMP) });
    const window = await openCamp(player1);
    expect(() => window.field("Terrain")).toThrow("Nothing is labelled");
    expect(() => window.field("Population")).toThrow("Nothing is labelled");
    await finish(api(player1).rest(player1.character, { terrain: "forest", population: "wild", dialog: false }));
    expect(night(player1).text).toContain("Swamp · Settled");
  });

  it("puts a region before the scene, for what the region sets", async () => {
    const { player1 } = await start({
      ...QUIET,
      world: scene({ ...SWAMP, regions: [region(0, { terrain: "desert" })] }),
    });
    await makeCamp(player1);
    expect(night(player1).text).toContain("Desert · Settled");
  });

  it.each([
    ["that the token is not in", region(2000, { terrain: "desert" })],
    ["whose behaviour is disabled", region(0, { terrain: "desert" }, true)],
    ["whose terrain is no longer in the rules", region(0, { terrain: "moon" })],
  ])("ignores a region %s", async (_, ignored) => {
    const { player1 } = await start({ ...QUIET, world: scene({ ...SWAMP, regions: [ignored] }) });
    await makeCamp(player1);
    expect(night(player1).text).toContain("Swamp · Settled");
  });

  it("leaves a character without a token to their last choice", async () => {
    const { player1 } = await start({ ...QUIET, world: scene({ ...SWAMP, tokens: [] }) });
    await makeCamp(player1, { terrain: "Coastal" });
    expect((await openCamp(player1)).field("Terrain").value).toBe("coastal");
  });

  it("changes an open Camp window as the token moves", async () => {
    const { player1 } = await start({ world: scene({ regions: [region(2000, { terrain: "mountain" })] }) });
    const window = await openCamp(player1);
    await moveToken(player1, RANGER, 2500);
    expect(window.text).toContain("against DC 14");
  });

  it("decides where travelling on leads", async () => {
    const world = scene({ ...SWAMP, regions: [region(2000, { terrain: "hills" })] });
    const { player1 } = await start({ d20: [1], d100: [90, 90], world });
    await makeCamp(player1);
    await moveToken(player1, RANGER, 2500);
    await night(player1).click("Travel on");
    expect(night(player1).text).toMatch(/Travelled on .*: Hills/);
  });

  it.each(["player1", "gm"] as const)("has a token that %s moves into a settlement arrive there", async (mover) => {
    const table = await start({ world: scene({ regions: [region(2000, { settlement: "Oakhollow" })] }) });
    await moveToken(table[mover], RANGER, 2500);
    expect(await ledgerOf(RANGER)).toMatchObject({ settlement: "Oakhollow", miles: 0, settlements: ["Oakhollow"] });
    expect((await ledgerOf(CLERIC)).settlement).toBeNull();
    await chooseInCamp(table.player1, "Stay at the inn");
    expect([isRested(RANGER), gold(RANGER)]).toEqual([true, 3]);
  });
});
