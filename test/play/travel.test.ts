import { describe, expect, it } from "vitest";
import type { Table } from "../support/table.ts";
import {
  chances,
  chooseInCamp,
  edit,
  facesRolled,
  nextDraw,
  NO,
  openCamp,
  openTravel,
  sitDown,
  travel,
  VERSIONS,
  YES,
} from "./steps.ts";

const home = "Saltmarsh";
const METRIC = { "dnd5e.metricLengthUnits": true };

async function discover(table: Table, name: string, heading = "Onward", miles = 5): Promise<void> {
  await travel(table, heading, miles, [NO, YES]);
  await table.player1.card().fill("What is it called?", name);
  await table.player1.card().click("Arrive");
}

describe.each(VERSIONS)("travel on Foundry %i", (foundry) => {
  it("opens from Camp, with the day's distance and the inn limit at the character's real speed", async () => {
    const table = await sitDown({ foundry });
    await chooseInCamp(table.player1, "Travel");
    const window = table.player1.window("Travel");
    expect(window.text).toMatch(/24 miles a day.*12 miles/);
    await edit(table, { "system.attributes.exhaustion": 1 });
    expect(window.text).toMatch(/20 miles a day.*10 miles/);
  });

  it("makes both rolls on a card without approval, at 2% a mile compounded", async () => {
    const table = await sitDown({ foundry, home, approval: "always" });
    await travel(table, "Away", 10, [26, 19]);
    expect(table.player2.card().text).toMatch(/10 miles.*26 against 25.*19 against 18/);
    expect((await openTravel(table.player1)).text).toContain("10 miles from Saltmarsh");
  });

  it("lets the player name a discovery, whose inn opens on approval", async () => {
    const table = await sitDown({ foundry, approval: "default" });
    await discover(table, "Reedby");
    const camp = await openCamp(table.player1);
    expect(camp.buttons).not.toContain("Stay at the inn");
    await table.gm.card("Reedby").click("Approve");
    expect(camp.buttons).toContain("Stay at the inn");
  });
});

describe("a leg", () => {
  it("warns before it would close the inn, and not at the limit", async () => {
    const { player1 } = await sitDown({ home });
    const window = await openTravel(player1);
    await window.fill("Distance", 12);
    expect(window.text).not.toContain("closes its inn");
    expect(chances(window, "Settlement")).toEqual([22]);
    await window.fill("Distance", 12.5);
    expect(window.text).toContain("closes its inn");
  });

  it.each([
    [25, "more than a day's travel"],
    [0, "above 0"],
    [-3, "above 0"],
    ["", "above 0"],
  ])("of %j miles is refused, with the reason", async (miles, reason) => {
    const { player1 } = await sitDown();
    const window = await openTravel(player1);
    await window.fill("Distance", miles);
    expect(window.text).toContain(reason);
    expect(window.buttons).not.toContain("Set out");
  });

  it("back subtracts its miles, and can meet something but discover nothing", async () => {
    const table = await sitDown({ home });
    await travel(table, "Away", 10);
    await travel(table, "Back", 4);
    expect(facesRolled(table)).toEqual([100, 100, 100]);
    expect((await openTravel(table.player1)).text).toContain("6 miles from Saltmarsh");
  });

  it("draws its encounter from the terrain's wilderness table", async () => {
    const table = await sitDown({ d100: [25, NO] });
    const met = nextDraw(table, "wilderness", "odd", "desert");
    const window = await openTravel(table.player1);
    await window.fill("Terrain", "desert");
    await window.click("Set out");
    expect(table.gm.card().text).toContain(met.text);
  });

  it("to a known settlement goes through approval", async () => {
    const table = await sitDown({ home, approval: "default" });
    const { gm, player1 } = table;
    await travel(table, "Away", 10);
    await travel(table, "Arrive at Saltmarsh");
    expect(player1.card().text).toContain("Waiting for a GM");
    await gm.card().click("Approve");
    expect(player1.card().text).toContain("Arrived at Saltmarsh");
    expect((await openTravel(player1)).text).toContain("In Saltmarsh");
  });

  it("by way of another settlement does not reopen a closed inn", async () => {
    const table = await sitDown({ home });
    await discover(table, "Reedby", "Away", 13);
    expect((await openCamp(table.player1)).buttons).toContain("Stay at the inn");
    await travel(table, "Arrive at Saltmarsh", 5);
    expect((await openCamp(table.player1)).text).toContain("Strayed too far from Saltmarsh");
  });
});

describe("a discovery", () => {
  it("needs a name, and waits for one", async () => {
    const table = await sitDown();
    await discover(table, "   ");
    expect(table.player1.notifications).toEqual(["Give the settlement a name."]);
    expect(table.player1.card().buttons).toContain("Arrive");
  });

  it("that is denied opens no inn, and the miles still count", async () => {
    const table = await sitDown({ home, approval: "default" });
    await discover(table, "Reedby", "Away");
    await table.gm.card().click("Deny");
    const window = await openTravel(table.player1);
    expect(window.text).toContain("5 miles from Saltmarsh");
    expect(window.field("Heading").textContent).not.toContain("Reedby");
  });

  it("with no GM online is marked unreviewed", async () => {
    const table = await sitDown({ approval: "default", gm: false });
    await discover(table, "Reedby");
    expect(table.player2.card().text).toMatch(/Arrived at Reedby.*Unreviewed/);
  });

  it("belongs to the character who made it", async () => {
    const table = await sitDown();
    await discover(table, "Reedby");
    expect((await openCamp(table.player2)).text).toContain("No settlement yet");
  });
});

describe("with dnd5e's metric setting", () => {
  it("distances are typed and shown in kilometres", async () => {
    const table = await sitDown({ home, settings: METRIC });
    const { player1 } = table;
    expect((await openTravel(player1)).text).toMatch(/40 kilomet\w+ a day.*20 kilomet/);
    await travel(table, "Away", 20);
    expect(player1.card().text).toContain("20 kilomet");
    expect((await openCamp(player1)).buttons).toContain("Stay at the inn");
    await travel(table, "Away", 1);
    expect((await openCamp(player1)).buttons).not.toContain("Stay at the inn");
    expect(player1.page.text).not.toMatch(/\bmiles?\b/);
  });

  it("a speed of 9 m goes as far as one of 30 ft", async () => {
    const table = await sitDown({ settings: METRIC });
    await edit(table, { "system.attributes.movement": { units: "m", speeds: { walk: "9" } } });
    expect((await openTravel(table.player1)).text).toMatch(/40 kilomet\w+ a day/);
  });
});
