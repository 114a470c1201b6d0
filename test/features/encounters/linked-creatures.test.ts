import { describe, expect, it } from "vitest";
import { encounter, idOf, npc } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import * as steps from "../../support/steps/index.ts";
import { DISTURBED, houseRules, makeCamp, night, rolled, rollTable, withForest } from "../../support/steps/index.ts";

const [WOLF, BEAR, PATROL] = ["Wolf", "Cave Bear", "Patrol"].map((name) => `Actor.${idOf(name)}`);
const [OWN, BEASTS] = ["Own", "Beasts"].map((name) => `RollTable.${idOf(name)}`);
const wolves = `@UUID[${WOLF}]{wolves}`;
const text = (description, name = "") => ({ name, description: `<p>${description}</p>` });
const pointer = (name, documentUuid, description = "") => ({ type: "document", name, documentUuid, description });

/** A table that always gives all of these results. */
function tableOf(name, results) {
  const stored = results.map((result, index) => ({
    _id: idOf(`${name} ${index} x`),
    type: "text",
    range: [1, 1],
    ...result,
  }));
  return { ...rollTable(name), results: stored };
}

/** Every d4 shows 3, and every d6 2. */
async function sitDown(results, options = {}) {
  const table = await steps.start({
    ...DISTURBED,
    settings: houseRules(withForest({ wakes: OWN, wilderness: OWN })),
    world({ Actor, RollTable }) {
      Actor.push(npc({ name: "Wolf" }), npc({ name: "Cave Bear", size: 2 }));
      Actor.push(
        encounter("Patrol", [
          [WOLF, "1d4"],
          [BEAR, 2],
        ]),
      );
      RollTable.push(tableOf("Own", results), tableOf("Beasts", [pointer("Wolf", WOLF)]));
    },
    ...options,
  });
  table.dice.fix(4, [3, 3]);
  table.dice.fix(6, [2, 2]);
  return table;
}

async function wokenBy(results, options = {}) {
  const table = await sitDown(results, options);
  await makeCamp(table.player1);
  return table;
}

const foesOn = (seat) => night(seat).text.match(/\d+ × (Wolf|Cave Bear)/g) ?? [];
const fighters = ({ game }) => game.combats.active.combatants.map(({ token }) => token.name.replace(/ \(\d+\)/, ""));

describe("a result of the GM's table", () => {
  it.each([
    ["links to a wolf after [[1d4]]", [text(`[[1d4]] ${wolves} close in.`)], "3 wolves close in.", 3],
    ["links to a wolf after a plain 2d6", [text(`2d6 hungry ${wolves} close in.`)], "4 hungry wolves close in.", 4],
    ["is the wolf, with a number", [pointer("Wolf", WOLF, "[[1d4+1]] of them")], "4 of them", 4],
    ["is a danger that leads to a table of creatures", [pointer("Danger: Beasts", BEASTS)], "Danger", 1],
  ])("that %s gives that fight, with the number in the text", async (_case, results, words, count) => {
    const { gm, player1, player2 } = await wokenBy(results);
    await player2.reload();
    for (const seat of [gm, player1, player2]) {
      expect(night(seat).text).toContain(words);
      expect(foesOn(seat)).toEqual([`${count} × Wolf`]);
    }
    await night(gm).click("Start the fight");
    expect(fighters(gm)).toEqual([RANGER, ...Array(count).fill("Wolf")]);
    expect(rolled(4).length + rolled(6).length).toBeLessThanOrEqual(2);
  });

  it.each([
    ["a roll link", [text(`[[/r 1d4]] ${wolves}, 30 feet off`)], "3 wolves, 30 feet off", ["3 × Wolf"]],
    ["an older link", [text(`Two @Actor[${idOf("Wolf")}]{wolves}`)], "Two wolves", ["2 × Wolf"]],
    ["dice in the label", [text(`@UUID[${WOLF}]{1W4 Wölfe}`)], "3 Wölfe", ["3 × Wolf"]],
    ["a number in the name", [pointer("1d4 Wolves", WOLF)], "3 Wolves", ["3 × Wolf"]],
    ["a text result on the same face", [text("2d6"), pointer("Wolf", WOLF)], "4", ["4 × Wolf"]],
    ["a number on the outer result", [pointer("Beasts", BEASTS, "[[1d4]] of these")], "3 of these", ["3 × Wolf"]],
    ["a danger without a link", [text("2 wolves close in", "Danger: Howls")], "2 wolves close in", ["2 × Wolf"]],
    ["a second mention", [text(`2 ${wolves}. The ${wolves} are thin.`)], "are thin", ["2 × Wolf"]],
    [
      "two kinds",
      [text(`1d4 ${wolves} and a @UUID[${BEAR}]`)],
      "3 wolves and a Cave Bear",
      ["3 × Wolf", "1 × Cave Bear"],
    ],
    ["a roll of none", [text(`[[1d4-3]] ${wolves}`, "Danger: Howls")], "0 wolves", []],
  ])("is read with %s", async (_case, results, words, foes) => {
    const { player1 } = await wokenBy(results, { gm: false });
    expect(night(player1).text).toContain(words);
    expect(foesOn(player1)).toEqual(foes);
  });

  it("that is an encounter actor gives each of its members, and their XP once they are beaten", async () => {
    const { gm } = await wokenBy([pointer("Patrol", PATROL)]);
    expect(foesOn(gm)).toEqual(["3 × Wolf", "2 × Cave Bear"]);
    await night(gm).click("Start the fight");
    expect(fighters(gm)).toEqual([RANGER, "Wolf", "Wolf", "Wolf", "Cave Bear", "Cave Bear"]);

    const combat = gm.game.combats.active;
    for (const { actor } of combat.combatants.contents.slice(1)) {
      await steps.finish(actor.update({ "system.attributes.hp.value": 0 }));
    }
    await steps.finish(combat.delete());
    expect(night(gm).text).toContain("The fight is won 250 XP");
    expect(night(gm).element.querySelector("[data-award-command]").dataset.awardCommand.trim()).toBe("250xp");
  });

  it("that links to a compendium's creature imports it once", async () => {
    const { gm, player1 } = await sitDown([text("")]);
    const index = await steps.finish(gm.game.packs.get("dnd5e.actors24").getIndex());
    const { uuid } = index.contents.find(({ name }) => name === "Boar");
    await steps.finish(gm.game.tables.getName("Own").results.contents[0].update({ description: `1d4 @UUID[${uuid}]` }));
    await makeCamp(player1);
    await night(gm).click("Start the fight");
    expect(fighters(gm)).toEqual([RANGER, "Boar", "Boar", "Boar"]);
    expect(gm.game.actors.filter(({ name }) => name === "Boar")).toHaveLength(1);
  });

  it("that is 3,000 characters long is shown whole, and folded", async () => {
    const long = `${"The wind rises. ".repeat(188)}The end.`;
    const { player1 } = await wokenBy([text(long)]);
    expect(night(player1).text).toContain(long);
    expect(night(player1).element.querySelector("p + details.mc-more:not([open])")).not.toBeNull();
  });
});

describe("This is a fight", () => {
  async function pickFoes(card) {
    await card().click("This is a fight");
    await card().fill("Creature", WOLF);
    await card().fill("How many", 2);
    await card().fill("Creature (2)", BEAR);
    await card().click("Use these foes");
  }

  it("lets a GM pick the creatures for any other result", async () => {
    const { gm, player1 } = await wokenBy([text("Eyes in the dark.")]);
    expect(night(player1).buttons).not.toContain("This is a fight");
    await pickFoes(() => night(gm));
    expect(foesOn(player1)).toEqual(["2 × Wolf", "1 × Cave Bear"]);
    await night(gm).click("Start the fight");
    expect(fighters(gm)).toEqual([RANGER, "Wolf", "Wolf", "Cave Bear"]);
  });

  it("needs a creature, and takes an encounter actor", async () => {
    const { gm, player1 } = await wokenBy([text("Eyes in the dark.")]);
    await night(gm).click("This is a fight");
    await night(gm).click("Use these foes");
    expect(gm.notifications).toEqual(["Choose at least one creature."]);
    await night(gm).fill("Creature", PATROL);
    await night(gm).click("Use these foes");
    expect(foesOn(player1)).toEqual(["3 × Wolf", "2 × Cave Bear"]);
  });

  it.each([true, false])("stops a leg only while a GM is there to say it (GM online: %s)", async (online) => {
    const { gm, player1 } = await sitDown([text("Eyes in the dark.")], { gm: online, d20: [], d100: [] });
    await steps.travel(player1, "away", 10, [steps.YES, steps.NO]);
    expect(player1.card("Eyes").buttons.includes("Continue")).toBe(online);
    if (!online) return;
    await pickFoes(() => gm.card("Eyes"));
    expect(gm.card("Eyes").buttons).toContain("Start the fight");
  });
});
