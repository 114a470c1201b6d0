import { expect, it } from "vitest";
import type { Data } from "../../sandbox/common/data.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { idOf, scene } from "../../sandbox/seed/documents.ts";
import { houseRules, withForest } from "../support/steps/rulesets.ts";
import { askToCamp, NIGHT, NO, rollFor, YES } from "./support/steps.ts";
import { expectOnSheet, expectText, useVenue } from "./support/suite.ts";

const sitDown = useVenue();

const creature = (name: string): string => `Compendium.dnd5e.actors24.Actor.${idOf(name)}`;
const STORY = "The fire has burned low, and the wood has gone quiet around it. ".repeat(46);

function addTables({ RollTable, Scene }: WorldData): void {
  const add = (name: string, result: Data): void => {
    const results = [{ _id: idOf("result"), range: [1, 1], ...result }];
    RollTable.push({ _id: idOf(name), name, formula: "1d1", results, flags: {} });
  };
  add("Night", { type: "document", name: "Danger: Hunters", documentUuid: `RollTable.${idOf("Beasts")}` });
  const foes = `[[1d4]] @UUID[${creature("Wolf")}]{wolves} drive 1d6 @UUID[${creature("Boar")}]{boars} into the camp.`;
  add("Beasts", { type: "text", name: "", description: `<p>${foes}</p><p>${STORY}</p>` });
  Object.assign(Scene[0] ?? {}, { grid: { type: 1, size: 100, distance: 6, units: "mi" } });
  Scene.push(scene("Clearing"));
}

it("a GM's nested table with linked creatures and rolled numbers is played to a won combat", async () => {
  const table = await sitDown({
    settings: houseRules(withForest({ wakes: `RollTable.${idOf("Night")}` })),
    world: addTables,
    dice: { d20: [15, 1], d100: [NO, YES], d4: [3, 1], d6: [2] },
  });
  const { gm, player1, player2 } = table;
  await askToCamp(player1, { terrain: "forest", party: true });
  await gm.click("Approve");
  await rollFor(player1, "Roll Survival");
  await expectText(gm.card(NIGHT), /3 wolves drive 2 boars.*3 × Wolf 2 × Boar.*Your turn/);
  const prose = gm.card(NIGHT).locator("p:has(+ .mc-more)");
  const folded = (await prose.boundingBox())?.height ?? Infinity;
  expect(folded).toBeLessThan(130);
  await player2.card(NIGHT).getByText("Whole text").click();
  expect((await player2.card(NIGHT).locator("p:has(+ .mc-more)").boundingBox())?.height).toBeGreaterThan(4 * folded);
  await player2.card(NIGHT).getByText("Whole text").click();

  await gm.fill("Battle scene", "Clearing");
  await gm.click("Start the fight");
  await expectText(player1.card(NIGHT), "The fight is on");
  expect(await player1.button("Go back to sleep").count()).toBe(0);
  await player2.frame.evaluate("void game.user.character.shortRest()");
  await expectText(player2.page, "Brannoc is in a fight");

  await gm.frame.evaluate(`(async () => {
    const combat = await game.combats.active.startCombat();
    for (const { actor } of combat.combatants.contents.slice(2)) await actor.update({ "system.attributes.hp.value": 0 });
    void combat.endCombat();
  })()`);
  await gm.click("Yes");
  await expectText(gm.window("The fight is over"), "Remove the foes' tokens from Clearing?");
  await gm.click("Yes");
  expect(await gm.frame.evaluate("game.scenes.current.tokens.map(({ name }) => name)")).toEqual(["Wren", "Brannoc"]);
  await expectText(gm.card(NIGHT), "The fight is won 250 XP Award");
  await player1.click("Go back to sleep");
  await expectOnSheet(player1, "Hit Points", "28 / 28");
});
