import { describe, expect, it } from "vitest";
import { consumable, container, item, magicalBerries, rations, waterskin } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import * as steps from "../../support/steps/index.ts";

const { BARREN, NO, YES, night, pintsOf, quantityOf, setOut, sleepOut, sufferingOf, usesLeft, VERSIONS } = steps;

const PROVIDED = { [RANGER]: [rations(3), ...waterskin(2024)] };
const LEGACY = { "dnd5e.rulesVersion": "legacy" };
const GRITTY = { "dnd5e.restVariant": "gritty" };

it("with both switches off nothing is eaten, stored or shown", async () => {
  const { player1 } = await setOut({ ...BARREN, carrying: PROVIDED, rules: { food: false, water: false } });
  expect((await steps.openCamp(player1)).text).not.toMatch(/food|water|forag|provisions/i);
  await steps.makeCamp(player1, { terrain: "desert" });
  expect([quantityOf(RANGER), pintsOf(RANGER), steps.isRested(RANGER)]).toEqual([3, 4, true]);
  expect(night(player1).text).not.toMatch(/food|water|forag|provisions/i);
  expect(JSON.stringify(steps.stored(RANGER).flags)).not.toMatch(/forage|meal|finds/);
});

describe.each(VERSIONS)("in Foundry %i", (foundry) => {
  it("a quiet night in the desert takes a ration and a waterskin with no further click, and Undo gives them back", async () => {
    const { gm, player1 } = await setOut({ ...BARREN, foundry, carrying: PROVIDED });
    const before = steps.sheetOf(RANGER);
    await steps.makeCamp(player1, { terrain: "desert" });
    expect([quantityOf(RANGER), pintsOf(RANGER), steps.isRested(RANGER)]).toEqual([2, 0, true]);
    expect(night(player1).text).toContain("Provisions Nothing foraged (DC 20). Food eaten: Wren. Water drunk: Wren.");
    await night(gm).click("Undo");
    await gm.answer("Yes");
    expect(steps.sheetOf(RANGER)).toEqual(before);
    expect(night(player1).text).not.toContain("Food eaten");
  });

  it("a day without water is a level that the rest does not remove, and a full day's ends it", async () => {
    const { player1 } = await setOut({ foundry, carrying: { [RANGER]: [rations(3)] } });
    await steps.edit(RANGER, { "system.attributes.exhaustion": 1 });
    await sleepOut(player1);
    expect(sufferingOf(RANGER)).toEqual([2, "dehydration"]);
    expect(night(player1).text).toContain("No water: Wren. Exhaustion: Wren +1.");
    await sleepOut(player1, { terrain: "hills" });
    expect(sufferingOf(RANGER)).toEqual([1]);
  });

  it("names in one sentence someone who has neither food nor water", async () => {
    const { player1 } = await setOut({ foundry });
    await sleepOut(player1);
    expect(night(player1).text).toContain("No food or water: Wren. Exhaustion: Wren +1.");
  });

  it("Undo takes back a condition that a night began, and brings back one that it ended", async () => {
    const { gm, player1 } = await setOut({ foundry });
    await sleepOut(player1);
    await sleepOut(player1, { terrain: "forest" });
    expect(sufferingOf(RANGER)).toEqual([0]);
    await night(gm).click("Undo");
    await gm.answer("Yes");
    expect(sufferingOf(RANGER)).toEqual([1, "malnutrition", "dehydration"]);

    await sleepOut(player1, { terrain: "forest" });
    await sleepOut(player1);
    await night(gm).click("Undo");
    await gm.answer("Yes");
    expect(sufferingOf(RANGER)).toEqual([0]);
  });
});

it("each switch works alone", async () => {
  const { player1 } = await setOut({ carrying: PROVIDED, rules: { water: false } });
  await sleepOut(player1);
  expect([quantityOf(RANGER), pintsOf(RANGER)]).toEqual([2, 4]);
  await steps.setHouseRule("Characters need water", true);
  await steps.setHouseRule("Characters need food", false);
  await sleepOut(player1);
  expect([quantityOf(RANGER), pintsOf(RANGER)]).toEqual([2, 0]);
});

it("a night that was asked for before the switch was on is played without it", async () => {
  const { player1 } = await setOut({ ...BARREN, carrying: PROVIDED, rules: { food: false, water: false } });
  await steps.askToCamp(player1, { terrain: "desert" });
  await steps.setHouseRule("Characters need food", true);
  await player1.answer("Normal");
  expect([quantityOf(RANGER), steps.isRested(RANGER)]).toEqual([3, true]);
});

describe("what is eaten", () => {
  it("is found inside a pack, berries first, and the last ration leaves its row", async () => {
    const pack = [...container("Backpack", "backpack", [rations(1)]), magicalBerries(1)];
    const { player1 } = await setOut({ carrying: { [RANGER]: pack }, rules: { water: false } });
    await sleepOut(player1);
    expect([quantityOf(RANGER), quantityOf(RANGER, "Magical Berries")]).toEqual([1, 0]);
    await sleepOut(player1);
    expect([quantityOf(RANGER), sufferingOf(RANGER)]).toEqual([0, [0]]);
  });

  it.each([
    [undefined, 2],
    [{ value: 1, units: "lb" }, 2],
    [{ value: 0.5, units: "lb" }, 1],
    [{ value: 0.2, units: "kg" }, 1],
  ])("after the rations is other food: of three loaves that weigh %j, %i are left", async (weight, left) => {
    const loaves = consumable("Loaf", "loaf", { quantity: 3 });
    Object.assign(loaves.system as object, weight && { weight });
    const pack = [consumable("Mug of Cider", "cider"), loaves, rations(1)];
    const { player1 } = await setOut({ carrying: { [RANGER]: pack }, rules: { water: false } });
    await sleepOut(player1);
    expect([quantityOf(RANGER), quantityOf(RANGER, "Loaf")]).toEqual([0, 3]);
    await sleepOut(player1);
    expect([quantityOf(RANGER, "Loaf"), quantityOf(RANGER, "Mug of Cider"), sufferingOf(RANGER)]).toEqual([
      left,
      1,
      [0],
    ]);
  });

  it("that is eaten up has no use left, until there is more of it", async () => {
    const { player1 } = await setOut({ carrying: { [RANGER]: [magicalBerries(1), ...waterskin(2024)] } });
    await sleepOut(player1);
    expect([usesLeft(RANGER, "Magical Berries"), usesLeft(RANGER, "Water (Pint)")]).toEqual([0, 0]);
    await steps.finish(player1.character.items.getName("Magical Berries")!.update({ "system.quantity": 1 }));
    expect(usesLeft(RANGER, "Magical Berries")).toBe(1);
    await sleepOut(player1);
    expect(sufferingOf(RANGER)).not.toContain("malnutrition");
  });

  it("two waterskins of 2014 last two days, and a stream fills both", async () => {
    const skins = consumable("Waterskin", "waterskin", { quantity: 2, uses: 4, autoDestroy: false });
    const { player1 } = await setOut({ carrying: { [RANGER]: [skins] }, rules: { food: false } });
    await sleepOut(player1);
    expect(usesLeft(RANGER, "Waterskin")).toBe(4);
    await sleepOut(player1);
    expect([usesLeft(RANGER, "Waterskin"), quantityOf(RANGER, "Waterskin"), sufferingOf(RANGER)]).toEqual([0, 2, [0]]);
    await sleepOut(player1, { terrain: "hills" });
    expect((await steps.openCamp(player1)).text).toContain("2 days of water");
  });

  it("rain in the desert fills a skin whose pints dnd5e has deleted", async () => {
    const pack = container("Waterskin", "waterskin", []);
    const { player2 } = await setOut({ carrying: { [CLERIC]: pack }, rules: { food: false } });
    await sleepOut(player2, { dice: { d20: [10], d100: [YES, NO] } });
    expect([pintsOf(CLERIC), sufferingOf(CLERIC)]).toEqual([4, [0]]);
  });

  it.each(["inn", "free"])("the %s rest feeds, ends hunger and fills the skins", async (way) => {
    const { player1 } = await setOut({
      carrying: { [RANGER]: waterskin(2014) },
      rules: { homeSettlement: "Saltmarsh" },
    });
    await sleepOut(player1);
    await steps.pickUp(RANGER, rations(1));
    expect([usesLeft(RANGER, "Waterskin"), sufferingOf(RANGER)]).toEqual([0, [0, "malnutrition"]]);
    await steps.finish(steps.api(player1).rest(player1.character, { way }));
    expect([usesLeft(RANGER, "Waterskin"), quantityOf(RANGER), sufferingOf(RANGER)]).toEqual([4, 1, [0]]);
  });
});

describe("a day passes", () => {
  it("not in a short rest, nor in a night that is given up", async () => {
    const { player1 } = await setOut({ d20: [1], d100: [NO], carrying: PROVIDED });
    await steps.shortRest(player1);
    await steps.makeCamp(player1, { terrain: "mountain" });
    await night(player1).click("Give up");
    expect(quantityOf(RANGER)).toBe(3);
  });

  it("in a poor night once its short rest is taken, and not if the dialog is closed", async () => {
    const { player1 } = await setOut({ ...steps.POOR, carrying: PROVIDED });
    await steps.makeCamp(player1, { terrain: "mountain" });
    await night(player1).click("Rest anyway");
    await player1.dismiss();
    expect(quantityOf(RANGER)).toBe(3);
    await night(player1).click("Take the short rest");
    await player1.answer("Rest");
    expect(quantityOf(RANGER)).toBe(2);
  });

  it("in a night that is broken and gives no rest", async () => {
    const { player1 } = await setOut({ d20: [5], d100: [NO, YES], carrying: { [RANGER]: [rations(3)] } });
    steps.nextDraw("wakes", "harmless", "desert");
    await steps.makeCamp(player1, { terrain: "desert" });
    await night(player1).click(night(player1).buttons.find((label) => /no rest/i.test(label))!);
    expect([quantityOf(RANGER), sufferingOf(RANGER), steps.isRested(RANGER)]).toEqual([2, [1, "dehydration"], false]);
  });

  it("in the 8-hour short rest of gritty realism, from the sheet and with the party", async () => {
    const carrying = { [RANGER]: [rations(3)], [CLERIC]: [rations(3)] };
    const { player1, player2 } = await setOut({ settings: GRITTY, carrying });
    await steps.shortRest(player1);
    expect([quantityOf(RANGER), sufferingOf(RANGER)]).toEqual([2, [0]]);
    await steps.finish(steps.api(player1).rest(player1.actor(PARTY), { way: "short", dialog: false }));
    await steps.finish(steps.api(player2).catchUp(player2.character, { dialog: false }));
    expect([quantityOf(RANGER), quantityOf(CLERIC)]).toEqual([1, 2]);
  });

  it("seven times in a long rest under gritty realism", async () => {
    const { player1 } = await setOut({ settings: GRITTY, carrying: { [RANGER]: [rations(9)] } });
    await sleepOut(player1, { terrain: "hills" });
    expect([quantityOf(RANGER), sufferingOf(RANGER)]).toEqual([2, [0]]);
    await sleepOut(player1, { terrain: "hills" });
    expect([quantityOf(RANGER), sufferingOf(RANGER)]).toEqual([0, [1, "malnutrition"]]);
    expect(night(player1).text).toContain("Food eaten: Wren (2 days).");
  });
});

describe("going without", () => {
  async function levelsOver(nights: number, options: steps.Expedition): Promise<unknown[]> {
    const { player1 } = await setOut(options);
    const levels = [];
    for (let slept = 0; slept < nights; slept++) {
      await sleepOut(player1, { dice: { d20: [12, 12], d100: [NO, NO] } });
      levels.push(sufferingOf(RANGER)[0]);
    }
    return levels;
  }

  it("food costs a level from the fifth day under the rules of 2024", async () => {
    expect(await levelsOver(6, { rules: { water: false } })).toEqual([0, 0, 0, 0, 1, 2]);
  });

  it("water costs the exhausted two under the rules of 2014", async () => {
    expect(await levelsOver(3, { rules: { food: false }, settings: LEGACY })).toEqual([1, 3, 5]);
  });

  it.each([
    ["Stillness of Mind", "feat", "self-restoration", "2014", true],
    ["Self-Restoration", "feat", "self-restoration", "2024", false],
    ["Ioun Stone of Sustenance", "equipment", "ioun-stone-of-sustenance", "2014", false],
    ["Ioun Stone of Sustenance", "equipment", "sustenance-ioun-stone", "2024", false],
  ])("with %s, the %s %s of %s, brings hunger and thirst: %s", async (name, type, identifier, rules, suffers) => {
    const worn = type === "equipment" && { attunement: "required", attuned: true, properties: ["mgc"] };
    const { player1 } = await setOut({
      carrying: { [RANGER]: [item(name, type, { identifier, source: { rules }, ...worn })] },
    });
    await sleepOut(player1);
    expect(sufferingOf(RANGER).slice(1)).toEqual(suffers ? ["malnutrition", "dehydration"] : []);
  });

  it("someone who ate recovers from exhaustion as ever", async () => {
    const { player1 } = await setOut({ carrying: PROVIDED });
    await steps.edit(RANGER, { "system.attributes.exhaustion": 2 });
    await sleepOut(player1);
    expect(sufferingOf(RANGER)).toEqual([1]);
  });
});

describe("foraging", () => {
  const carrying = { [RANGER]: [rations(5)], [CLERIC]: [rations(2)] };

  it.each([
    [4, [4, 1]],
    [5, [4, 2]],
    [7, [4, 2]],
    [8, [5, 2]],
  ])("a %i, at +5 against DC 10, leaves rations of %j: those with the least are fed first", async (d20, left) => {
    const { gm } = await setOut({ carrying });
    await sleepOut(gm, { who: PARTY, terrain: "forest", dice: { d20: [d20], d100: [NO, NO] } });
    expect([quantityOf(RANGER), quantityOf(CLERIC)]).toEqual(left);
  });

  it("only the site where they sleep counts", async () => {
    const { player1 } = await setOut({ d20: [20, 1], d100: [YES, NO, NO, NO], carrying });
    await steps.makeCamp(player1, { terrain: "forest" });
    await night(player1).fill("Terrain", "hills");
    await steps.rollFor(player1, "Travel on");
    expect([steps.isRested(RANGER), quantityOf(RANGER)]).toEqual([true, 4]);
  });

  it("goes by the DC and the water that a GM gives a terrain", async () => {
    const rules = steps.withForest({ foragingDc: 30, hasWater: false });
    const { player1 } = await setOut({ carrying: PROVIDED, rules });
    await sleepOut(player1, { terrain: "forest", dice: steps.QUIET });
    expect([quantityOf(RANGER), pintsOf(RANGER)]).toEqual([2, 0]);
  });
});

it("a ruleset that version 1.0 exported imports with food and water off, and its terrains as they were", async () => {
  const { gm } = await setOut();
  const file = steps.rulesFile({ innPrice: 7, food: undefined, water: undefined, foragingStep: undefined });
  const editor = await steps.openHouseRules(gm);
  await editor.upload("rules.json", file);
  await editor.click("Terrains");
  await editor.click("Export");
  expect(JSON.parse(gm.downloads[0]!.data)).toEqual({
    ...JSON.parse(file),
    food: false,
    water: false,
    foragingStep: 3,
  });
});
