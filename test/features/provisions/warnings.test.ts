import { describe, expect, it } from "vitest";
import { rations, waterskin } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import * as steps from "../../support/steps/index.ts";

const { api, BARREN, finish, night, NO, setOut, sleepOut, sufferingOf } = steps;

const exhaust = (name: string) => steps.edit(name, { "system.attributes.exhaustion": 5 });
const DEADLY = "Going without food or water tonight would kill";

describe("from card to card", () => {
  it("Camp here and Set out show the last three days, and who will go without", async () => {
    const { player1 } = await setOut({ carrying: { [RANGER]: [rations(4), ...waterskin(2024)] } });
    const travel = (terrain: string) => {
      steps.fixDice({ d100: [NO, NO] });
      return finish(api(player1).travel(player1.character, { terrain, distance: 4 }));
    };
    await travel("hills");
    expect(player1.card().text).not.toContain("Running low");
    const window = await steps.openTravel(player1);
    await window.fill("Terrain", "desert");
    expect(window.text).toContain("Running low: 1 day of water left.");
    await travel("desert");
    expect(player1.card().text).toMatch(/Camp here.*Running low: 1 day of water left\./);
    await sleepOut(player1);
    expect(night(player1).text).toMatch(
      /Set out.*Running low: 3 days of food and 0 days of water left\. Wren may go without water tonight\./,
    );
  });

  it("a companion's row warns while the night is being played", async () => {
    const { player1, player2 } = await setOut({ carrying: { [RANGER]: [rations(9)] }, rules: { water: false } });
    await steps.askToCamp(player1, { who: PARTY, terrain: "desert" });
    expect(night(player2).text).toContain(`Running low: 0 days of food left. ${CLERIC} may go without food tonight.`);
  });
});

describe("a night that would kill", () => {
  it("is announced in Camp, asked about, and can be slept once there is water", async () => {
    const { gm, player1 } = await setOut({ ...BARREN, d20: [19], rules: { food: false } });
    await exhaust(RANGER);
    const camp = await steps.openCamp(player1);
    await camp.fill("Terrain", "desert");
    expect(camp.text).toContain(`${DEADLY} Wren.`);
    await steps.makeCamp(player1, { terrain: "desert" });
    await player1.answer("No");
    expect(sufferingOf(RANGER)).toEqual([5]);
    await finish(gm.actor(RANGER).createEmbeddedDocuments("Item", waterskin(2024), { keepId: true }));
    await night(player1).click("Take the long rest");
    expect(sufferingOf(RANGER)).toEqual([4]);
  });

  it("ends in a card that says so and offers nothing more, until a GM undoes it", async () => {
    const { gm, player1 } = await setOut({ ...BARREN, d20: [19], rules: { food: false } });
    await exhaust(RANGER);
    await steps.makeCamp(player1, { terrain: "desert" });
    await player1.answer("Yes");
    expect(night(player1).text).toContain("Died of hunger or thirst");
    expect(night(player1).text).not.toContain("Long rest");
    expect(night(player1).choices).toEqual([]);
    await night(gm).click("Undo");
    await gm.answer("Yes");
    expect([sufferingOf(RANGER), night(player1).text.includes("Died")]).toEqual([[5], false]);
  });

  it("waits for a companion's own click, and then asks them", async () => {
    const { player1, player2 } = await setOut({ carrying: { [RANGER]: waterskin(2024) }, rules: { food: false } });
    await exhaust(CLERIC);
    await steps.partySleepsOut(player1);
    expect(night(player2).text).toContain(`${DEADLY} ${CLERIC}.`);
    await night(player2).click("Take the long rest");
    expect(sufferingOf(CLERIC)).toEqual([5]);
    await player2.answer("Yes");
    expect(night(player1).text).toContain(`${CLERIC} Died of hunger or thirst`);
    expect(night(player2).choices).toEqual([]);
  });
});

it("tells a GM once that another module feeds the party too, when food is switched on", async () => {
  const standIns = [{ id: "simple-nutrition-5e", order: "before" as const, load() {} }];
  const { gm, player1 } = await setOut({ standIns, rules: { food: false, water: false } });
  const told = (seat = gm) => seat.notifications.filter((text) => text.includes("Simple Nutrition 5e")).length;
  expect(told()).toBe(0);
  await steps.setHouseRule("Characters need food", true);
  expect([told(), told(player1)]).toEqual([1, 0]);
  await gm.reload();
  expect(told()).toBe(0);
});
