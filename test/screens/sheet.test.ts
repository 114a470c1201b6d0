import { describe, expect, it } from "vitest";
import {
  askToCamp,
  chooseInCamp,
  IN_THE_SWAMP,
  night,
  openCamp,
  shortRest,
  spoken,
  start,
  VERSIONS,
} from "../support/steps/index.ts";

describe("the character sheet", () => {
  it.each(VERSIONS)("has a Camp button beside the rest buttons, which opens Camp, on Foundry %i", async (foundry) => {
    const { player1 } = await start({ foundry });
    const sheet = await player1.openSheet();
    expect(sheet.button("Long Rest").parentElement?.contains(sheet.button("Camp"))).toBe(true);
    await sheet.click("Camp");
    expect(player1.windows).toContain("Camp: Wren");
  });

  it("shows the short rests left and the free rest at a glance", async () => {
    const { player1 } = await start();
    const sheet = await player1.openSheet();
    expect(spoken(sheet)).toMatch(/2 short rests left.*Free rest ready/);
    await shortRest(player1);
    expect(spoken(sheet)).toContain("1 short rest left");
    await chooseInCamp(player1, "Free long rest");
    expect(spoken(sheet)).toMatch(/2 short rests left.*Free rest used/);
    expect(sheet.buttons.filter((label) => label === "Camp")).toHaveLength(1);
  });

  it("keeps the glance and a header control when players may not rest", async () => {
    const { player1 } = await start({ settings: { "dnd5e.allowRests": false } });
    const sheet = await player1.openSheet();
    expect(spoken(sheet)).toContain("2 short rests left");
    await sheet.click("Toggle Controls");
    await sheet.click("Camp");
    expect(player1.windows).toContain("Camp: Wren");
  });

  it("offers no Camp to someone who only observes the character", async () => {
    const table = await start();
    await table.finish(table.gm.actor("Wren").update({ "ownership.default": 2 }));
    const sheet = await table.player2.openSheet("Wren");
    expect(sheet.element.innerHTML).not.toMatch(/\bCamp\b/);
  });
});

describe("Camp during a night", () => {
  it("leads back to that night instead of offering another", async () => {
    const { player1 } = await start();
    await askToCamp(player1, IN_THE_SWAMP);
    await player1.dismiss();
    const camp = await openCamp(player1);
    expect(camp.buttons).toContain("Roll Survival");
    expect(camp.buttons).not.toContain("Find a campsite");
    expect(player1.cards).toHaveLength(1);
  });

  it("posts a deleted card again at the same step", async () => {
    const table = await start({ approval: "default" });
    const { gm, player1 } = table;
    await askToCamp(player1, IN_THE_SWAMP);
    await night(gm).click("Approve");
    await table.finish(table.flushChat());
    await openCamp(player1);
    expect(night(player1).text).toContain("Approved by Gamemaster");
    expect(night(player1).buttons).toContain("Roll Survival");
  });
});
