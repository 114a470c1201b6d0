import { describe, expect, it } from "vitest";
import { idOf } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import {
  api,
  around,
  chooseInCamp,
  DISTURBED,
  finish,
  gold,
  group,
  houseRules,
  makeCamp,
  night,
  openCamp,
  openHouseRules,
  QUIET,
  rollTable,
  row,
  shortRest,
  start,
  WITH_HOME,
} from "../support/steps/index.ts";
import { textOf, type View } from "../support/view.ts";

/** The row of the margin band that starts at this number. */
function band({ element }: View, from: number): View {
  const starts = ({ labels, value }: HTMLInputElement) => value === String(from) && textOf(labels![0]!) === "From";
  let part = [...element.querySelectorAll<HTMLInputElement>('input[type="number"]')].find(starts)!.parentElement!;
  while (!part.querySelector("select")) part = part.parentElement!;
  return around(part);
}

const swamp = (editor: View) => group(editor, "Swamp");

describe("the house-rules editor", () => {
  it("makes a terrain that is camped in, exported, and imported into a new world", async () => {
    const first = await start(QUIET);
    const editor = await openHouseRules(first.gm);
    await editor.click("Terrains");
    await editor.click("Add a terrain");
    await group(editor, "New terrain").fill("DC", 17);
    await group(editor, "New terrain").fill("Rain or snow", "no way");
    await group(editor, "New terrain").fill("Name", "Salt Flats");
    await editor.click("Save");
    await makeCamp(first.player1, { terrain: "Salt Flats" });
    expect(night(first.player1).text).toMatch(/against DC 17: Salt Flats.*against 15, no way/);
    await (await openHouseRules(first.gm)).click("Export");

    const second = await start(DISTURBED);
    const importer = await openHouseRules(second.gm);
    await importer.upload("rules.json", first.gm.downloads[0]!.data);
    await importer.click("Save");
    await makeCamp(second.player1, { terrain: "Salt Flats" });
    expect(night(second.player1).text).toMatch(/against DC 17: Salt Flats.*Woken in the night/);
    expect(second.player1.notifications).toEqual([]);
  });

  it("renames a terrain, and scenes marked with it follow", async () => {
    const { gm, player1 } = await start({
      ...QUIET,
      world: ({ Scene }) => void (Scene[0]!.flags = { "make-camp": { terrain: "swamp" } }),
    });
    const editor = await openHouseRules(gm);
    await editor.click("Terrains");
    await swamp(editor).fill("Name", "The Mire");
    await editor.click("Save");
    await makeCamp(player1);
    expect(night(player1).text).toContain("against DC 12: The Mire");
  });

  it("removes a terrain, even from a Camp window that has it chosen", async () => {
    const { gm, player1 } = await start();
    const window = await openCamp(player1);
    await window.fill("Terrain", "Swamp");
    const editor = await openHouseRules(gm);
    await editor.click("Terrains");
    await swamp(editor).click("Remove");
    await editor.click("Save");
    expect(window.buttons).toContain("Find a campsite");
    await expect(window.fill("Terrain", "Swamp")).rejects.toThrow("Nothing is labelled");
  });

  it("changes chances, bands and population steps", async () => {
    const { gm, player1 } = await start({ d20: [15], d100: [90, 99] });
    const editor = await openHouseRules(gm);
    await editor.click("Advanced");
    await editor.fill("unlikely", 40);
    await editor.fill("Wild", 1);
    await band(editor, 9).fill("Likelihood", "likely");
    await editor.click("Save");
    await makeCamp(player1);
    expect(night(player1).text).toMatch(/90 against 40, unlikely.*99 against 85, very likely/);
  });

  it("changes limits and prices", async () => {
    const { gm, player1 } = await start({ settings: WITH_HOME });
    const editor = await openHouseRules(gm);
    await editor.fill("Short rests per long rest", 1);
    await editor.fill("Inn price in gp", 4);
    await editor.click("Save");
    await shortRest(player1);
    expect((await openCamp(player1)).buttons).not.toContain("Short rest");
    await chooseInCamp(player1, "Stay at the inn");
    expect(gold(RANGER)).toBe(1);
  });

  it("takes a roll table dropped on a terrain, and nothing else", async () => {
    const owls = rollTable("Owls", { name: "An owl", description: "It asks who." });
    const { gm, player1 } = await start({ ...DISTURBED, world: ({ RollTable }) => void RollTable.push(owls) });
    const editor = await openHouseRules(gm);
    await editor.click("Terrains");
    const slot = () => around(group(editor, "Forest").field("What wakes you"));
    await slot().drop({ type: "Actor", uuid: `Actor.${idOf(RANGER)}` });
    expect(gm.notifications).toEqual(["Only a roll table can be dropped here."]);
    await slot().drop({ type: "RollTable", uuid: `RollTable.${owls._id}` });
    await editor.click("Save");
    await makeCamp(player1);
    expect(night(player1).text).toContain("An owl It asks who.");
  });

  it("shows the forecast as the GM types, before anything is saved", async () => {
    const { gm, world } = await start();
    const editor = await openHouseRules(gm);
    await editor.fill("Survival bonus", 2);
    expect(row(group(editor, "Forecast"), "Swamp").text).toBe("Swamp 55% 36% 50%");
    await editor.click("Terrains");
    await swamp(editor).fill("DC", 18);
    expect(row(group(editor, "Forecast"), "Swamp").text).toMatch(/^Swamp 25%/);
    expect(world.writes).toEqual([]);
  });

  it.each([
    ["a DC that is no whole number", "Terrains", swamp, "DC", "1.5", /Swamp.*DC.*not a whole number/],
    ["a blank DC", "Terrains", swamp, "DC", "", /Swamp.*DC/],
    ["a gap between bands", "Advanced", (editor: View) => band(editor, -8), "To", "-7", /falls in no band/],
  ])("does not save %s, and says where it is", async (_, tab, where, label, value, problem) => {
    const { gm, world } = await start();
    const editor = await openHouseRules(gm);
    await editor.click(tab);
    await where(editor).fill(label, value);
    expect(editor.text).toMatch(problem);
    await editor.click("Save");
    expect(world.writes).toEqual([]);
    expect(gm.windows).toContain("House rules");
  });

  it("has no submit button, so Enter in a field saves nothing", async () => {
    const { gm, world } = await start({ settings: houseRules({ shortRests: 5 }) });
    const editor = await openHouseRules(gm);
    await editor.click("Reset to the defaults");
    expect([...editor.element.querySelectorAll("button")].filter(({ type }) => type === "submit")).toEqual([]);
    await editor.fill("Survival bonus", 2);
    expect([row(group(editor, "Forecast"), "Swamp").text, world.writes]).toEqual(["Swamp 55% 36% 50%", []]);
  });

  it("takes a new terrain with the old name of one that was renamed", async () => {
    const { gm, player1 } = await start(QUIET);
    const editor = await openHouseRules(gm);
    await editor.click("Terrains");
    await swamp(editor).fill("Name", "The Mire");
    await editor.click("Add a terrain");
    await group(editor, "New terrain").fill("Name", "Swamp");
    await editor.click("Save");
    const { terrains } = await finish(api(gm).ruleset());
    expect(terrains.filter(({ name }) => name)).toMatchObject([
      { id: "swamp", name: "The Mire" },
      { id: "swamp2", name: "Swamp" },
    ]);
    await finish(api(player1).rest(player1.character, { terrain: "Swamp", dialog: false }));
    expect(night(player1).text).toContain("against DC 10: Swamp");
  });

  it("puts the common rules first, each with a hint, and the others under Advanced", async () => {
    const editor = await openHouseRules((await start()).gm);
    expect(editor.text).toContain("Short rests per long rest Any long rest resets the count.");
    expect(editor.text).not.toContain("Sleepers per tent");
    await editor.click("Advanced");
    expect(editor.text).toContain("Sleepers per tent");
    expect(editor.text).not.toContain("Short rests per long rest");
  });

  it.each([
    [{}, "Dragonsmoke rules In use. "],
    [{ bestOutdoors: "short", quests: false, innPrice: 5 }, "Safe havens In use, with your changes."],
    [{ food: true }, "Your own rules are in use."],
  ])("says which starting point is in use, until another is saved: %j", async (rules, said) => {
    const { gm } = await start({ settings: houseRules(rules) });
    const editor = await openHouseRules(gm);
    await editor.click("Short-rest limit only");
    expect(editor.text).toContain(said);
    expect(editor.button("Short-rest limit only").getAttribute("aria-pressed")).toBe("true");
    await editor.click("Save");
    expect((await openHouseRules(gm)).text).toContain("Short-rest limit only In use. ");
  });

  it("resets to the defaults", async () => {
    const { gm, player1 } = await start({ settings: houseRules({ shortRests: 5 }) });
    const window = await openCamp(player1);
    expect(window.text).toContain("5 short rests left");
    const editor = await openHouseRules(gm);
    await editor.click("Reset to the defaults");
    await editor.click("Save");
    expect(window.text).toContain("2 short rests left");
  });
});

describe("the notice of a new world", () => {
  it("leads the GM to the starting points and the home settlement, once", async () => {
    const { gm, player1, world } = await start({ newWorld: true });
    expect([gm.notifications, player1.notifications, world.writes]).toEqual([
      ["Make Camp is ready. Which resting rules fit your table? Choose a starting point"],
      [],
      [],
    ]);
    await gm.click("Choose a starting point");
    expect(gm.window("House rules").text).toMatch(/Dragonsmoke.*Wilderness.*Safe havens.*limit only.*Home settlement/);
    await gm.reload();
    expect(gm.notifications).toEqual([]);
  });

  it("is not shown where rules are saved", async () => {
    expect((await start({ newWorld: true, settings: WITH_HOME })).gm.notifications).toEqual([]);
  });

  it("is not shown where someone has rested", async () => {
    const { gm, player1 } = await start({ newWorld: true, gm: false });
    await shortRest(player1);
    await gm.connect();
    expect(gm.notifications).toEqual([]);
  });
});
