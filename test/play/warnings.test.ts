import { describe, expect, it } from "vitest";
import { idOf } from "../../sandbox/seed/documents.ts";
import {
  askToCamp,
  chooseInCamp,
  edit,
  FAIL,
  makeCamp,
  night,
  NO,
  openTravel,
  rollMode,
  shortRestsTaken,
  sitDown,
  travel,
  YES,
} from "./steps.ts";

const home = "Saltmarsh";

describe("a card says", () => {
  it.each([
    [10, false],
    [11, true],
  ])("whether travelling on from %i miles may close the inn", async (miles, warned) => {
    const table = await sitDown({ home, d20: [FAIL] });
    await travel(table, "Away", miles);
    table.dice.fix(100, [NO]);
    await makeCamp(table.player1);
    expect(night(table.player1).text.includes("past the limit of Saltmarsh's inn")).toBe(warned);
  });

  it("that resting anyway in the rain takes a bivouac", async () => {
    const { player1 } = await sitDown({ d20: [FAIL], d100: [YES] });
    await makeCamp(player1);
    expect(night(player1).text).toContain("a bivouac comes next");
  });

  it("how long a player has to wait, or that a denial makes them wait for a GM", async () => {
    const { gm, player1 } = await sitDown({ approval: "default" });
    await askToCamp(player1);
    expect(night(player1).text).toContain("you can go ahead after 10 minutes");
    await night(gm).click("Deny");
    await askToCamp(player1);
    expect(night(player1).text).toContain("has to wait for a GM");
  });

  it("what a player's leg rolled, although the GM who approved it rolls blind", async () => {
    const table = await sitDown({ approval: "default", home });
    await travel(table, "Away", 5);
    await table.gm.fill("Who sees my rolls", rollMode(table, "blind"));
    await travel(table, "Arrive at Saltmarsh", undefined, [77]);
    await table.gm.card().click("Approve");
    expect(table.player1.card().text).toContain("d100 77 against 25");
  });
});

describe("Travel says", () => {
  it("that a character at speed 0 cannot set out", async () => {
    const table = await sitDown({ foundry: 13 });
    await edit(table, { "system.attributes.movement.walk": "0" });
    const window = await openTravel(table.player1);
    expect(window.text).toContain("cannot travel at a speed of 0");
    expect(window.buttons).not.toContain("Set out");
  });

  it("to head back first when the settlement is more than a day away", async () => {
    const table = await sitDown({ home });
    await travel(table, "Away", 24);
    await travel(table, "Away", 1);
    const window = await openTravel(table.player1);
    await window.fill("Heading", "Arrive at Saltmarsh");
    expect(window.text).toContain("Head back the way you came first");
  });
});

it("Camp's short rest asks whether a fight is over, and spends nothing on a no", async () => {
  const fight = {
    _id: idOf("fight"),
    round: 1,
    combatants: [{ _id: idOf("fighter"), actorId: idOf("Wren") }],
    flags: {},
  };
  const { player1 } = await sitDown({ world: ({ Combat }) => void Combat.push(fight) });
  await chooseInCamp(player1, "Short rest");
  await player1.answer("No");
  expect([shortRestsTaken(player1), player1.dialogs]).toEqual([0, []]);
});
