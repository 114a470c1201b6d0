import { describe, expect, it } from "vitest";
import { consumable, gear, idOf, item, rations, waterskin } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import { DEFAULT_RULESET } from "../../../src/rules/index.ts";
import type { Seat } from "../../support/seat.ts";
import * as steps from "../../support/steps/index.ts";

const { finish, group, night, NO, openCamp, pintsOf, quantityOf, setOut, sleepOut, sufferingOf, YES } = steps;

describe("Camp", () => {
  it("shows the days left and the chance of foraging, and warns only where there is no water", async () => {
    const { player1 } = await setOut({ carrying: { [RANGER]: [rations(3)] } });
    const camp = await openCamp(player1);
    expect(camp.text).toContain("3 days of food · 0 days of water Foraging (DC 10): 80%");
    expect(camp.text).not.toContain("may go without");
    await camp.fill("Terrain", "desert");
    expect(camp.text).toMatch(/Foraging \(DC 20\): 30%.*Wren may go without water tonight/);
  });

  it("counts a party's days until the first of them runs out, with the group's", async () => {
    const carrying = { [RANGER]: [rations(9)], [CLERIC]: [rations(1)], [PARTY]: [rations(2)] };
    const { player1 } = await setOut({ carrying, rules: { water: false } });
    const { text } = await openCamp(player1, PARTY);
    expect(text).toContain("Provisions 3 days of food Foraging (DC 10): 80% to feed one, 65% to feed all");
  });

  it("lets an owner say that a character needs no water, or no sleep", async () => {
    const { player1 } = await setOut({ carrying: { [RANGER]: [rations(1)] }, rules: { watches: "always" } });
    const camp = await openCamp(player1);
    await camp.fill("Drinks", false);
    await camp.fill("Sleeps", false);
    expect(camp.text).toContain("Watches Wren · Wren");
    await sleepOut(player1);
    expect([quantityOf(RANGER), sufferingOf(RANGER)]).toEqual([0, [0]]);
  });

  it("finds a character's needs on the sheet, where Camp can overrule them", async () => {
    const description = { value: "<p>You don’t need to eat, drink, or breathe.</p>" };
    const { player1 } = await setOut({
      carrying: { [RANGER]: [item("Clockwork Body", "feat", { description }), rations(2)] },
    });
    await sleepOut(player1);
    expect([quantityOf(RANGER), sufferingOf(RANGER)]).toEqual([2, [0]]);
    await (await openCamp(player1)).fill("Eats", true);
    await sleepOut(player1);
    expect(quantityOf(RANGER)).toBe(1);
  });
});

describe("an item's sheet", () => {
  const FIELD = "In camp, it counts as";

  async function sheetOf(seat: Seat, name: string, owner = RANGER) {
    await finish(seat.actor(owner).items.get(idOf(name))!.sheet.render({ force: true }));
    return seat.window(name);
  }

  it("makes anything a day's food, and keeps rations from being eaten", async () => {
    const { player1 } = await setOut({
      carrying: { [RANGER]: [rations(2), consumable("Cheese", "cheese", { quantity: 2 })] },
    });
    const sheet = await sheetOf(player1, "Rations");
    expect(sheet.text).toContain("Automatic: food");
    await sheet.fill(FIELD, "None of these");
    await (await sheetOf(player1, "Cheese")).fill(FIELD, "A day's food");
    await sleepOut(player1);
    expect([quantityOf(RANGER), quantityOf(RANGER, "Cheese")]).toEqual([2, 1]);
    await sheet.fill(FIELD, "Automatic");
    expect((await openCamp(player1)).text).toContain("3 days of food");
  });

  it("makes a jug a day's water, which is emptied and filled and never used up", async () => {
    const { player1 } = await setOut({ carrying: { [RANGER]: [gear("Jug", "jug")] }, rules: { food: false } });
    await (await sheetOf(player1, "Jug")).fill(FIELD, "A day's water");
    await sleepOut(player1);
    const camp = await openCamp(player1);
    expect([quantityOf(RANGER, "Jug"), sufferingOf(RANGER)]).toEqual([1, [0]]);
    expect(camp.text).toContain("0 days of water");
    await sleepOut(player1, { terrain: "hills" });
    expect(camp.text).toContain("1 day of water");
  });

  it("makes a tent, shows what a macro has set, and offers no food while that is off", async () => {
    const { player1 } = await steps.start({
      ...steps.RAINY,
      world: (world) => steps.give(world, RANGER, gear("Tarp", "tarp")),
    });
    await finish(player1.character.items.get(idOf("Tarp"))!.setFlag("make-camp", "tent", false));
    const sheet = await sheetOf(player1, "Tarp");
    expect(sheet.field(FIELD).value).toBe("none");
    expect(sheet.element.textContent).not.toMatch(/food|water/);
    await sheet.fill(FIELD, "A tent");
    await steps.makeCamp(player1);
    expect(steps.isRested(RANGER)).toBe(true);
  });

  it("has no control for someone who does not own it", async () => {
    const { player1 } = await setOut();
    expect((await sheetOf(player1, "Tent", CLERIC)).text).not.toContain(FIELD);
  });
});

describe("a helpful result", () => {
  const spring = steps.rollTable("Finds", {
    name: "A cache",
    flags: { "make-camp": { gives: { food: 2, water: 1 } } },
  });

  async function find(rules = {}) {
    const table = await setOut({
      d20: [15],
      d100: [NO, YES],
      world: ({ RollTable }) => void RollTable.push(spring),
      rules: { ...steps.withForest({ wakes: `RollTable.${spring._id}` }), ...rules },
    });
    await steps.makeCamp(table.player1);
    return table;
  }

  it("adds its food and water once, however many click", async () => {
    const table = await find();
    const { gm, player1, player2 } = table;
    const label = "Pack 2 days of food and 1 day of water";
    expect(night(player2).buttons).not.toContain(label);
    for (const seat of [gm, player1]) night(seat).button(label).click();
    await table.settle();
    expect([quantityOf(RANGER, "Foraged Food"), pintsOf(RANGER)]).toEqual([2, 4]);
    await player1.reload();
    await night(player1).click("Go back to sleep");
    expect(night(player1).buttons).not.toContain(label);
    expect((await openCamp(player1)).text).toContain("2 days of food · 1 day of water");
  });

  it("offers only what is switched on", async () => {
    const { player1 } = await find({ food: false });
    expect(night(player1).buttons).toContain("Pack 1 day of water");
  });
});

describe("the house rules", () => {
  it.each([
    ["Dragonsmoke rules", {}],
    ["Wilderness campaign", { watches: "always", food: true, water: true }],
    ["Safe havens", { bestOutdoors: "short", quests: false }],
    ["Short-rest limit only", { quests: false, travel: false, campsites: false, limitLongRests: false }],
  ])("start from the %s, and keep the world's terrains and home", async (label, changes) => {
    const own = { ...steps.withForest({ dc: 9 }), homeSettlement: "Saltmarsh" };
    const { gm, world } = await setOut({ rules: { ...own, innPrice: 50 } });
    const editor = await steps.openHouseRules(gm);
    await editor.click(label);
    await editor.click("Export");
    const slow = label === "Wilderness campaign" ? ["swamp", "mountain", "iceSteppe"] : [];
    const terrains = own.terrains.map((each) => (slow.includes(each.id) ? { ...each, speedFactor: 0.5 } : each));
    expect(JSON.parse(gm.downloads[0]!.data)).toEqual({ ...DEFAULT_RULESET, ...own, ...changes, terrains });
    expect(world.writes).toEqual([]);
  });

  it("show each terrain's foraging once a switch is on, and keep edits across tabs", async () => {
    const { gm, player1 } = await steps.start({ world: (world) => steps.give(world, RANGER, ...waterskin(2024)) });
    const editor = await steps.openHouseRules(gm);
    await editor.click("Terrains");
    expect(editor.text).not.toContain("Foraging DC");
    await editor.click("Basics");
    await editor.fill("Characters need water", true);
    await editor.click("Terrains");
    expect(group(editor, "Hills").field("Foraging DC").value).toBe("15");
    await group(editor, "Hills").fill("Has water", false);
    await group(editor, "Hills").fill("Foraging DC", 25);
    await editor.click("Advanced");
    await editor.click("Save");
    await sleepOut(player1, { terrain: "hills", dice: steps.QUIET });
    expect(pintsOf(RANGER)).toBe(0);
  });
});
