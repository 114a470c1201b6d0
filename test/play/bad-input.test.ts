import { describe, expect, it } from "vitest";
import { gear, idOf } from "../../sandbox/seed/documents.ts";
import {
  askToCamp,
  chooseInCamp,
  edit,
  facesRolled,
  give,
  HEALED,
  hitPoints,
  makeCamp,
  night,
  NO,
  openCamp,
  PASS,
  QUIET,
  rollFor,
  setHouseRule,
  sitDown,
  startQuest,
  storedText,
  travel,
  VERSIONS,
  WOUNDED,
  YES,
} from "./steps.ts";

describe.each(VERSIONS)("on Foundry %i", (foundry) => {
  it("a cancelled roll dialog spends nothing, and the check can still be made", async () => {
    const table = await sitDown({ foundry, d20: [PASS, PASS], d100: [YES, NO] });
    const { player1 } = table;
    await askToCamp(player1);
    await player1.dismiss();
    expect(facesRolled(table)).toEqual([]);
    await rollFor(player1, "Roll Survival");
    await night(player1).click("Build a bivouac");
    await player1.dismiss();
    await rollFor(player1, "Build a bivouac");
    expect(facesRolled(table)).toEqual([20, 100, 20, 100]);
    expect(hitPoints(player1)).toBe(HEALED);
    expect(player1.notifications).toEqual([]);
  });

  it("a second click at any step does nothing", async () => {
    const table = await sitDown({ foundry, approval: "default", d20: [2], d100: [NO, NO, YES] });
    const { gm, player1 } = table;
    const twice = (button: HTMLElement) => {
      button.click();
      button.click();
      return table.settle();
    };
    await twice(await player1.openSheet().then((sheet) => sheet.button("Camp")));
    await player1.fill("Terrain", "swamp");
    await twice(player1.page.button("Find a campsite"));
    await twice(night(gm).button("Approve"));
    await twice(night(player1).button("Roll Survival"));
    expect(player1.dialogs).toHaveLength(1);
    await player1.answer("Normal");
    await twice(night(player1).button("Rest anyway"));
    expect(facesRolled(table)).toEqual([20, 100, 100, 100]);
    expect(player1.cards).toHaveLength(2);
    expect([...gm.notifications, ...player1.notifications]).toEqual([]);
  });
});

describe("nothing is spent or lost", () => {
  it("when a roll dialog is answered after the night was withdrawn", async () => {
    const { player1 } = await sitDown(QUIET);
    await askToCamp(player1);
    await night(player1).click("Withdraw");
    await player1.answer("Normal");
    expect(night(player1).text).not.toContain("Survival");
    expect(hitPoints(player1)).toBe(WOUNDED);
  });

  it("by a character without Survival, who is told why", async () => {
    const table = await sitDown({ world: ({ Actor: [wren] }) => Object.assign(wren?.system ?? {}, { skills: {} }) });
    const camp = await openCamp(table.player1);
    expect(camp.text).toContain("no Survival");
    expect(camp.buttons).not.toContain("Find a campsite");
    expect(camp.buttons).toContain("Free long rest");
  });

  it("by a macro that rests someone else's character", async () => {
    const table = await sitDown();
    await table.finish(table.player2.actor("Wren").longRest({ dialog: false }));
    await table.finish(table.player2.actor("Wren").shortRest({ dialog: false }));
    expect(table.player2.notifications).toEqual(["You do not own Wren.", "You do not own Wren."]);
    expect(table.world.writes).toEqual([]);
  });

  it("by a player who loses the character in the middle of a night", async () => {
    const table = await sitDown(QUIET);
    const { gm, player1 } = table;
    await askToCamp(player1);
    await table.finish(gm.actor("Wren").update({ [`ownership.${player1.userId}`]: 2 }));
    await player1.answer("Normal");
    expect(night(gm).text).not.toContain("Survival 20");
    expect(hitPoints(player1)).toBe(WOUNDED);
  });

  it("when the tables are missing: the night says so and goes on", async () => {
    const { player1 } = await sitDown({ d20: [PASS], d100: [NO, YES] });
    player1.game.packs.delete("make-camp.tables");
    await makeCamp(player1);
    expect(player1.notifications).toEqual([expect.stringContaining("table")]);
    await night(player1).click("Carry on");
    expect(hitPoints(player1)).toBe(HEALED);
  });
});

describe("names stay text", () => {
  const NAME = "<u>Bell</u> & [[1d6]]";

  it("a character's and a tent's, in Camp, on a card and in a notice", async () => {
    const table = await sitDown();
    const { player1, player2 } = table;
    await edit(table, { name: NAME });
    await give(table, gear("<u>Big</u> tent", "tent"));
    expect((await openCamp(player1)).text).toContain("<u>Big</u> tent");
    expect(player1.page.element.querySelector("u")).toBeNull();
    await askToCamp(player1);
    expect(night(player2).text).toContain(`Waiting for ${NAME}`);
    expect(storedText(table, night(player2))).not.toMatch(/<u>|\[\[/);
    await table.finish(player2.actor(NAME).longRest());
    expect(player2.notifications).toEqual([`You do not own ${NAME}.`]);
  });

  it("a table result's", async () => {
    const result = {
      _id: idOf("bell"),
      type: "text",
      name: NAME,
      description: "<p>It rings &lt;u&gt;twice.</p>",
      range: [1, 1],
    };
    const bells = { _id: idOf("bells"), name: "Bells", formula: "1d1", results: [result], flags: {} };
    const table = await sitDown({ d20: [PASS], d100: [NO, YES], world: (world) => void world.RollTable.push(bells) });
    const { gm, player1 } = table;
    // Of the fields with this label, the last is the Ice Steppe's.
    await setHouseRule(table, "What wakes you", `RollTable.${bells._id}`);
    await makeCamp(player1, "iceSteppe");
    expect(night(gm).text).toContain(`${NAME} It rings <u>twice.`);
    expect(storedText(table, night(gm))).not.toMatch(/<u>|\[\[/);
  });

  it("a quest's", async () => {
    const table = await sitDown();
    await startQuest(table.player1, NAME);
    expect((await openCamp(table.player1)).text).toContain(NAME);
    await chooseInCamp(table.player1, "End quest");
    expect(table.gm.card().text).toContain(NAME);
    expect(storedText(table, table.gm.card())).not.toMatch(/<u>|\[\[/);
  });

  it("a settlement's", async () => {
    const table = await sitDown();
    const { gm, player1 } = table;
    await travel(table, "Onward", 5, [NO, YES]);
    await player1.card().fill("What is it called?", NAME);
    await player1.card().click("Arrive");
    expect(gm.card().text).toContain(`Arrived at ${NAME}`);
    expect(storedText(table, gm.card())).not.toMatch(/<u>|\[\[/);
    expect((await openCamp(player1)).text).toContain(NAME);
    expect(player1.page.element.querySelector("u")).toBeNull();
  });
});
