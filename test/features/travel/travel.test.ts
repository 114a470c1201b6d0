import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import {
  chances,
  chooseInCamp,
  edit,
  facesRolled,
  nextDraw,
  NO,
  openCamp,
  openTravel,
  start,
  travel,
  VERSIONS,
  WITH_HOME,
  YES,
} from "../../support/steps/index.ts";
import type { Table } from "../../support/table.ts";

const METRIC = { "dnd5e.metricLengthUnits": true };

async function discover(table: Table, name: string, heading = "Onward", miles = 5): Promise<void> {
  await travel(table.player1, heading, miles, [NO, YES]);
  await table.player1.card().fill("What is it called?", name);
  await table.player1.card().click("Arrive");
}

describe("travel", () => {
  it.each(VERSIONS)(
    "opens from Camp, with the day's distance and the inn limit at the character's real speed, on Foundry %i",
    async (foundry) => {
      const table = await start({ foundry });
      await chooseInCamp(table.player1, "Travel");
      const window = table.player1.window("Travel");
      expect(window.text).toMatch(/24 miles a day.*12 miles/);
      await edit(RANGER, { "system.attributes.exhaustion": 1 });
      expect(window.text).toMatch(/20 miles a day.*10 miles/);
    },
  );

  it("makes both rolls on a card without approval, at 2% a mile compounded", async () => {
    const table = await start({ settings: WITH_HOME, approval: "always" });
    await travel(table.player1, "Away", 10, [26, 19]);
    expect(table.player2.card().text).toMatch(/10 miles.*26 against 25.*19 against 18/);
    expect((await openTravel(table.player1)).text).toContain("10 miles from Saltmarsh");
  });

  it("lets the player name a discovery, whose inn opens on approval", async () => {
    const table = await start({ approval: "default" });
    await discover(table, "Reedby");
    const camp = await openCamp(table.player1);
    expect(camp.buttons).not.toContain("Stay at the inn");
    await table.gm.card("Reedby").click("Approve");
    expect(camp.buttons).toContain("Stay at the inn");
  });
});

describe("a leg", () => {
  it("warns before it would close the inn, and not at the limit", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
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
    const { player1 } = await start();
    const window = await openTravel(player1);
    await window.fill("Distance", miles);
    expect(window.text).toContain(reason);
    expect(window.buttons).not.toContain("Set out");
  });

  it("back subtracts its miles, and can meet something but discover nothing", async () => {
    const table = await start({ settings: WITH_HOME });
    await travel(table.player1, "Away", 10);
    await travel(table.player1, "Back", 4);
    expect(facesRolled()).toEqual([100, 100, 100]);
    expect((await openTravel(table.player1)).text).toContain("6 miles from Saltmarsh");
  });

  it("draws its encounter from the terrain's wilderness table", async () => {
    const table = await start({ d100: [25, NO] });
    const met = nextDraw("wilderness", "odd", "desert");
    const window = await openTravel(table.player1);
    await window.fill("Terrain", "desert");
    await window.click("Set out");
    expect(table.gm.card().text).toContain(met.text);
  });

  it("to a known settlement goes through approval", async () => {
    const table = await start({ settings: WITH_HOME, approval: "default" });
    const { gm, player1 } = table;
    await travel(table.player1, "Away", 10);
    await travel(table.player1, "Arrive at Saltmarsh");
    expect(player1.card().text).toContain("Waiting for a GM");
    await gm.card().click("Approve");
    expect(player1.card().text).toContain("Arrived at Saltmarsh");
    expect((await openTravel(player1)).text).toContain("In Saltmarsh");
  });

  it("by way of another settlement does not reopen a closed inn", async () => {
    const table = await start({ settings: WITH_HOME });
    await discover(table, "Reedby", "Away", 13);
    expect((await openCamp(table.player1)).buttons).toContain("Stay at the inn");
    await travel(table.player1, "Arrive at Saltmarsh", 13);
    expect((await openCamp(table.player1)).text).toContain("Went too far from Saltmarsh");
  });
});

describe("a discovery", () => {
  it("needs a name, and waits for one", async () => {
    const table = await start();
    await discover(table, "   ");
    expect(table.player1.notifications).toEqual(["Give the settlement a name."]);
    expect(table.player1.card().buttons).toContain("Arrive");
  });

  it("that is denied opens no inn, and the miles still count", async () => {
    const table = await start({ settings: WITH_HOME, approval: "default" });
    await discover(table, "Reedby", "Away");
    await table.gm.card().click("Deny");
    const window = await openTravel(table.player1);
    expect(window.text).toContain("5 miles from Saltmarsh");
    expect(window.field("Heading").textContent).not.toContain("Reedby");
  });

  it("with no GM online is marked unreviewed", async () => {
    const table = await start({ approval: "default", gm: false });
    await discover(table, "Reedby");
    await table.gm.connect();
    expect(table.gm.card().text).toMatch(/Arrived at Reedby.*Unreviewed/);
  });

  it("belongs to the character who made it", async () => {
    const table = await start();
    await discover(table, "Reedby");
    expect((await openCamp(table.player2)).text).toContain("No settlement yet");
  });
});

describe("with dnd5e's metric setting", () => {
  it("distances are typed and shown in kilometres", async () => {
    const table = await start({ settings: { ...WITH_HOME, ...METRIC } });
    const { player1 } = table;
    expect((await openTravel(player1)).text).toMatch(/40 kilomet\w+ a day.*20 kilomet/);
    await travel(table.player1, "Away", 20);
    expect(player1.card().text).toContain("20 kilomet");
    expect((await openCamp(player1)).buttons).toContain("Stay at the inn");
    await travel(table.player1, "Away", 2);
    expect((await openCamp(player1)).buttons).not.toContain("Stay at the inn");
    expect(player1.page.text).not.toMatch(/\bmiles?\b/);
  });

  it("a speed of 9 m goes as far as one of 30 ft", async () => {
    const table = await start({ foundry: 14, settings: METRIC });
    await edit(RANGER, { "system.attributes.movement": { units: "m", speeds: { walk: "9" } } });
    expect((await openTravel(table.player1)).text).toMatch(/40 kilomet\w+ a day/);
  });
});

describe("Travel says", () => {
  it("that a character at speed 0 cannot set out", async () => {
    const table = await start({ foundry: 13 });
    await edit(RANGER, { "system.attributes.movement.walk": "0" });
    const window = await openTravel(table.player1);
    expect(window.text).toContain("cannot travel at a speed of 0");
    expect(window.buttons).not.toContain("Set out");
  });

  it("how far a settlement is that is more than a day away", async () => {
    const table = await start({ settings: WITH_HOME });
    await travel(table.player1, "Away", 24);
    await travel(table.player1, "Away", 1);
    await table.finish(table.gm.game.time.advance(86_400));
    const window = await openTravel(table.player1);
    await window.fill("Heading", "Arrive at Saltmarsh");
    expect(window.text).toContain("Arrive at Saltmarsh · 25 miles");
    expect(window.field("Distance").value).toBe("24");
  });
});
