import { describe, expect, it } from "vitest";
import { gear } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import {
  askToCamp,
  chances,
  chooseInCamp,
  edit,
  facesRolled,
  FAIL,
  HEALED,
  hitPoints,
  IN_THE_SWAMP,
  makeCamp,
  night,
  NO,
  openCamp,
  PASS,
  pickUp,
  rollFor,
  start,
  WITH_HOME,
  YES,
} from "../support/steps/index.ts";

describe("each viewer of a card", () => {
  it("sees only their own buttons on a request", async () => {
    const { gm, player1, player2 } = await start({ approval: "default" });
    await askToCamp(player1, IN_THE_SWAMP);
    expect(night(gm).choices).toEqual(["Approve", "Deny", "Let them rest here"]);
    expect(night(player1).choices).toEqual(["Withdraw"]);
    expect(night(player2).choices).toEqual([]);
    for (const player of [player1, player2]) {
      expect(night(player).text).toContain("Waiting for a GM");
      expect(night(player).element.querySelector("select")).toBeNull();
    }
  });

  it("sees whom it waits for after approval", async () => {
    const { gm, player1, player2 } = await start({ approval: "default" });
    await askToCamp(player1, IN_THE_SWAMP);
    await night(gm).click("Approve");
    expect(night(player1).buttons).toContain("Roll Survival");
    expect(night(player2).choices).toEqual([]);
    expect(night(gm).buttons).not.toContain("Approve");
    for (const other of [gm, player2]) expect(night(other).text).toContain("Waiting for Wren");
    expect([...gm.dialogs, ...player1.dialogs]).toEqual([]);
  });

  it("finds it at the same step after a reload, with no die rolled again", async () => {
    const table = await start({ d20: [FAIL], d100: [NO] });
    await makeCamp(table.player1, IN_THE_SWAMP);
    const before = night(table.player1).text;
    await table.player1.reload();
    expect(night(table.player1).text).toBe(before);
    expect(facesRolled()).toEqual([20, 100]);
  });
});

describe("a GM's corrections go in with the approval", () => {
  async function corrected(fields: Record<string, string>, d100: number[]) {
    const table = await start({ approval: "default", d20: [10], d100 });
    await askToCamp(table.player1, { terrain: "forest" });
    for (const [label, value] of Object.entries(fields)) await night(table.gm).fill(label, value);
    await night(table.gm).click("Approve");
    await rollFor(table.player1, "Roll Survival");
    return table;
  }

  it("the terrain sets the DC and the weather's likelihood, and is remembered", async () => {
    const { player1 } = await corrected({ Terrain: "desert" }, [60, NO]);
    expect(night(player1).text).toMatch(/DC 8.*Desert.*60 against 15, no way/);
    expect((await openCamp(player1)).field("Terrain").value).toBe("desert");
  });

  it.each([
    ["Deserted", "0, impossible+"],
    ["Crowded", "25, very unlikely"],
  ])("a population of %s moves the disturbance", async (Population, likelihood) => {
    const { player1 } = await corrected({ Population }, [NO, 60]);
    expect(night(player1).text).toContain(`60 against ${likelihood}`);
  });

  it("dry weather is not asked of the oracle", async () => {
    await corrected({ Weather: "Dry" }, [NO]);
    expect(facesRolled()).toEqual([20, 100]);
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("rain calls for shelter", async () => {
    const table = await corrected({ Weather: "Rain or snow" }, []);
    expect(facesRolled()).toEqual([20]);
    expect(night(table.player1).buttons).toContain("Build a bivouac");
  });

  it("half-made corrections survive a redraw of the card", async () => {
    const table = await start({ approval: "default" });
    await askToCamp(table.player1, { terrain: "forest" });
    await night(table.gm).fill("Terrain", "mountain");
    await table.player2.disconnect();
    await edit(RANGER, { "system.currency.gp": 4 });
    await night(table.gm).click("Approve");
    expect(night(table.player1).text).toContain("Mountain");
  });
});

describe("a card shows the odds of each option", () => {
  it("before the search, as Camp did", async () => {
    const { gm, player2 } = await start({ approval: "default" });
    await askToCamp(player2, IN_THE_SWAMP);
    await night(gm).click("Approve");
    // Brannoc has +2 and a tent: 55%, and 35% of the other 45%.
    expect(chances(night(player2), "Campsite")).toEqual([55]);
    expect(chances(night(player2), "Long rest")).toEqual([71]);
  });

  it("without a campsite: resting anyway, and travelling on under the same dry sky", async () => {
    const { player1 } = await start({ d20: [FAIL], d100: [NO] });
    await makeCamp(player1, IN_THE_SWAMP);
    expect(chances(night(player1), "Encounter")).toEqual([25]);
    // Margin −5 is "very likely". A new site has 70%, and 35% of the other 30%.
    expect(chances(night(player1), "Campsite")).toEqual([70]);
    expect(chances(night(player1), "Disturbance")[0]).toBe(85);
    expect(chances(night(player1), "Long rest")).toEqual([35, expect.toBeOneOf([80, 81])]);
  });

  it("of travelling on, following the terrain picked", async () => {
    const { player1 } = await start({ d20: [FAIL], d100: [NO] });
    await makeCamp(player1, IN_THE_SWAMP);
    await night(player1).fill("Terrain", "forest");
    expect(chances(night(player1), "Campsite")).toEqual([100]);
  });

  it("in the rain: a bivouac at DC + 3", async () => {
    const { player1 } = await start({ d20: [PASS], d100: [YES] });
    await makeCamp(player1, IN_THE_SWAMP);
    expect(chances(night(player1), "Bivouac")).toEqual([55]);
    expect(chances(night(player1), "Long rest")[0]).toBe(55);
  });
});

describe("an open card keeps up", () => {
  it("with a tent bought while the night waits", async () => {
    const table = await start();
    await askToCamp(table.player1, { terrain: "forest" });
    await table.player1.dismiss();
    expect(chances(night(table.player1), "Long rest")).toEqual([95]);
    await pickUp(RANGER, gear("Tent", "tent"));
    expect(chances(night(table.player1), "Long rest")).toEqual([100]);
  });

  it("with a purse that can pay for the room again", async () => {
    const table = await start({ approval: "default", settings: WITH_HOME });
    const { gm, player1 } = table;
    await chooseInCamp(player1, "Stay at the inn");
    await edit(RANGER, { "system.currency.gp": 1 });
    await gm.card().click("Approve");
    expect(player1.card().text).toContain("1 gp short");
    await edit(RANGER, { "system.currency.gp": 2 });
    expect(player1.card().text).not.toContain("1 gp short");
  });

  it("with a character handed to another player", async () => {
    const table = await start();
    const { gm, player1, player2 } = table;
    await askToCamp(player1, IN_THE_SWAMP);
    await player1.dismiss();
    await table.finish(gm.actor("Wren").update({ ownership: { [player1.userId]: 0, [player2.userId]: 3 } }));
    expect(night(player1).choices).toEqual([]);
    expect(night(player2).buttons).toContain("Roll Survival");
  });
});
