import { describe, expect, it } from "vitest";
import { gear, idOf } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import {
  askToCamp,
  chooseInCamp,
  edit,
  IN_THE_SWAMP,
  makeCamp,
  night,
  NO,
  openCamp,
  PASS,
  pickUp,
  setHouseRule,
  start,
  startQuest,
  storedText,
  travel,
  YES,
} from "../support/steps/index.ts";

describe("names stay text", () => {
  const NAME = "<u>Bell</u> & [[1d6]]";

  it("a character's and a tent's, in Camp, on a card and in a notice", async () => {
    const table = await start();
    const { player1, player2 } = table;
    await edit(RANGER, { name: NAME });
    await pickUp(NAME, gear("<u>Big</u> tent", "tent"));
    expect((await openCamp(player1)).text).toContain("<u>Big</u> tent");
    expect(player1.page.element.querySelector("u")).toBeNull();
    await askToCamp(player1, IN_THE_SWAMP);
    expect(night(player2).text).toContain(`Waiting for ${NAME}`);
    expect(storedText(night(player2))).not.toMatch(/<u>|\[\[/);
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
    const table = await start({ d20: [PASS], d100: [NO, YES], world: (world) => void world.RollTable.push(bells) });
    const { gm, player1 } = table;
    // Of the fields with this label, the last is the Ice Steppe's.
    await setHouseRule("What wakes you", `RollTable.${bells._id}`);
    await makeCamp(player1, { terrain: "iceSteppe" });
    expect(night(gm).text).toContain(`${NAME} It rings <u>twice.`);
    expect(storedText(night(gm))).not.toMatch(/<u>|\[\[/);
  });

  it("a quest's", async () => {
    const table = await start();
    await startQuest(table.player1, NAME);
    expect((await openCamp(table.player1)).text).toContain(NAME);
    await chooseInCamp(table.player1, "End quest");
    expect(table.gm.card().text).toContain(NAME);
    expect(storedText(table.gm.card())).not.toMatch(/<u>|\[\[/);
  });

  it("a settlement's", async () => {
    const table = await start();
    const { gm, player1 } = table;
    await travel(table.player1, "Onward", 5, [NO, YES]);
    await player1.card().fill("What is it called?", NAME);
    await player1.card().click("Arrive");
    expect(gm.card().text).toContain(`Arrived at ${NAME}`);
    expect(storedText(gm.card())).not.toMatch(/<u>|\[\[/);
    expect((await openCamp(player1)).text).toContain(NAME);
    expect(player1.page.element.querySelector("u")).toBeNull();
  });
});
