import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import { needsImitation } from "../../support/installed.ts";
import {
  askToCamp,
  facesRolled,
  HEALED,
  finish,
  hitPoints,
  IN_THE_SWAMP,
  makeCamp,
  night,
  NO,
  openCamp,
  PASS,
  QUIET,
  rollFor,
  start,
  WOUNDED,
  YES,
} from "../../support/steps/index.ts";

describe("a slip of the hand", () => {
  it("a cancelled roll dialog spends nothing, and the check can still be made", async () => {
    const table = await start({ d20: [PASS, PASS], d100: [YES, NO] });
    const { player1 } = table;
    await askToCamp(player1, IN_THE_SWAMP);
    await player1.dismiss();
    expect(facesRolled()).toEqual([]);
    await rollFor(player1, "Roll Survival");
    await night(player1).click("Build a bivouac");
    await player1.dismiss();
    await rollFor(player1, "Build a bivouac");
    expect(facesRolled()).toEqual([20, 100, 20, 100]);
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect(player1.notifications).toEqual([]);
  });

  it("a second click at any step does nothing", async () => {
    const table = await start({ approval: "default", d20: [2], d100: [NO, NO, YES] });
    const { gm, player1 } = table;
    const twice = (button: HTMLElement) => {
      button.click();
      button.click();
      return table.settle();
    };
    await twice(await player1.openSheet().then((sheet) => sheet.button("Camp")));
    await player1.fill("With the party", false);
    await player1.fill("Terrain", "swamp");
    await twice(player1.page.button("Find a campsite"));
    await twice(night(gm).button("Approve"));
    await twice(night(player1).button("Roll Survival"));
    expect(player1.dialogs).toHaveLength(1);
    await player1.answer("Normal");
    await twice(night(player1).button("Rest anyway"));
    expect(facesRolled()).toEqual([20, 100, 100, 100]);
    expect(player1.cards).toHaveLength(2);
    expect([...gm.notifications, ...player1.notifications]).toEqual([]);
  });
});

describe("nothing is spent or lost", () => {
  it("when a roll dialog is answered after the night was withdrawn", async () => {
    const { player1 } = await start(QUIET);
    await askToCamp(player1, IN_THE_SWAMP);
    const [dialog] = player1.dialogs;
    night(player1).button("Withdraw").click();
    await player1.stepUp();
    await finish(dialog.press("Normal"));
    expect(night(player1).text).not.toContain("Survival");
    expect(hitPoints(RANGER)).toBe(WOUNDED);
  });

  it("by a character without Survival, who is told why", async () => {
    needsImitation("a sheet that dnd5e's schema would complete");
    const table = await start({ world: ({ Actor: [wren] }) => Object.assign(wren?.system ?? {}, { skills: {} }) });
    const camp = await openCamp(table.player1);
    expect(camp.text).toContain("no Survival");
    expect(camp.buttons).not.toContain("Find a campsite");
    expect(camp.buttons).toContain("Free long rest");
  });

  it("by a macro that rests someone else's character", async () => {
    const table = await start();
    await table.finish(table.player2.actor("Wren").longRest({ dialog: false }));
    await table.finish(table.player2.actor("Wren").shortRest({ dialog: false }));
    expect(table.player2.notifications).toEqual(["You do not own Wren.", "You do not own Wren."]);
    expect(table.world.writes).toEqual([]);
  });

  it("by a player who loses the character in the middle of a night", async () => {
    const table = await start(QUIET);
    const { gm, player1 } = table;
    await askToCamp(player1, IN_THE_SWAMP);
    await table.finish(gm.actor("Wren").update({ [`ownership.${player1.userId}`]: 2 }));
    await player1.answer("Normal");
    expect(night(gm).text).not.toContain("Survival 20");
    expect(hitPoints(RANGER)).toBe(WOUNDED);
  });

  it("when the tables are missing: the night says so and goes on", async () => {
    const { player1 } = await start({ d20: [PASS], d100: [NO, YES] });
    const { host } = player1.tab.client;
    const read = host.readTemplate;
    host.readTemplate = (path) => (path.endsWith(".json") ? Promise.reject(new Error("Not found")) : read(path));
    await makeCamp(player1, IN_THE_SWAMP);
    expect(player1.notifications).toEqual([expect.stringContaining("table")]);
    await night(player1).click("Go back to sleep");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });
});
