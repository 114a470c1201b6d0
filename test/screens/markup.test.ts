import { describe, expect, it } from "vitest";
import { escapeHTML } from "../../sandbox/common/text.ts";
import { gear } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import {
  api,
  DISTURBED,
  finish,
  give,
  group,
  houseRules,
  makeCamp,
  moveToken,
  night,
  openCamp,
  openHouseRules,
  openLedger,
  region,
  rollFor,
  rollTable,
  rulesFile,
  start,
  unfold,
  withForest,
} from "../support/steps/index.ts";
import type { Table } from "../support/table.ts";

/** Breaks out of an attribute, opens an element, and holds an entity, an inline roll, a link and a placeholder. */
const marked = (what: string) => `${what}"'><mark>&amp; [[1d6]] @UUID[x] {name} $&`;
const LEADER = marked("Leader");
const COMPANION = marked("Companion");
const GROUP = marked("Group");
const GM = marked("GM");
const TENT = marked("Tent");
const TERRAIN = marked("Terrain");
const TOWN = marked("Town");
const QUEST = marked("Quest");
const RESULT = marked("Result");
/** A GM's own result keeps its rolls and links, so this one has none. */
const TEXT = marked("Text").replace("[[1d6]] @UUID[x] ", "");

function startMarked(dice = {}): Promise<Table> {
  const results = rollTable(marked("Table"), { name: RESULT, description: `<p>${escapeHTML(TEXT)}</p>` });
  const uuid = `RollTable.${results._id}`;
  const rules = { ...withForest({ name: TERRAIN, wakes: uuid, wilderness: uuid }), homeSettlement: TOWN };
  return start({
    ...dice,
    approval: "default",
    settings: houseRules(rules),
    world(world) {
      give(world, RANGER, gear(TENT, "tent"));
      for (const [index, name] of [LEADER, COMPANION, GROUP].entries()) world.Actor[index]!.name = name;
      world.User[0]!.name = GM;
      world.RollTable.push(results);
      world.Scene[0]!.regions = [region(2000, { settlement: marked("Region") })];
    },
  });
}

/** No page, notification, tooltip or stored message has let any of it become markup. */
function expectOnlyText({ seats, world }: Table): void {
  for (const { page, tab } of seats) {
    // dnd5e's own rest card shows a character's name as markup, with or without this module.
    const marks = [...page.element.querySelectorAll("mark")].filter((mark) => !mark.closest(".rest-card"));
    expect(marks[0]?.parentElement?.outerHTML).toBeUndefined();
    expect(page.element.querySelector('[data-tooltip*="<"], [data-tooltip-html*="<mark"]')?.outerHTML).toBeUndefined();
    for (const { html } of tab.client.notifications.shown) expect(html).not.toContain("<mark");
  }
  for (const { content, flavor } of world.data.ChatMessage.filter(({ flags }) => "make-camp" in (flags ?? {}))) {
    expect(`${content} ${flavor}`).not.toMatch(/<mark|\[\[|@UUID\[/);
  }
}

function expectToSay(text: string, ...parts: string[]): void {
  for (const part of parts) expect(text).toContain(part);
}

describe("markup stays text", () => {
  it("through a party's night, its history and its undo", async () => {
    const table = await startMarked(DISTURBED);
    const { gm, player1, player2 } = table;
    const window = await openCamp(player1, GROUP);
    expectToSay(window.text, LEADER, COMPANION, GROUP, TENT, TERRAIN, TOWN);
    expectOnlyText(table);
    await window.click("Find a campsite");
    const ledger = await openLedger(gm);
    expectOnlyText(table);

    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expectToSay(night(player2).text, LEADER, COMPANION, GM, TERRAIN, RESULT, TEXT);
    expectOnlyText(table);
    await night(player1).click("Go back to sleep");
    await unfold(await openCamp(player2));
    await ledger.click("Characters");
    await ledger.click(LEADER);
    await unfold(ledger);
    await ledger.click("Undo");
    expectToSay(gm.window("Undo").text, LEADER);
    expectOnlyText(table);
    await gm.answer("Yes");
    expectToSay(gm.notifications.join(), LEADER);
    expectOnlyText(table);
  });

  it("in quests, settlements, travel and a denial", async () => {
    const table = await startMarked({ d100: [99, 99] });
    const { gm, player1 } = table;
    const window = await openCamp(player1);
    await window.fill("Quest name", QUEST);
    await window.click("Start quest");
    await window.click("End quest");
    await gm.click("Deny");
    expectToSay(player1.card("End of a quest").text, QUEST, GM);

    await window.click("Stay at the inn");
    await gm.click("Approve");
    expectToSay(player1.card("A night at the inn").text, TOWN);
    await moveToken(player1, RANGER, 2500);
    expectToSay(player1.notifications.join(), LEADER, marked("Region"));
    await player1.say("!travel");
    expectToSay(player1.window("Travel").text, LEADER, marked("Region"));
    const ledger = await openLedger(gm);
    await ledger.click(LEADER);
    await unfold(ledger);
    expectToSay(ledger.text, QUEST, TOWN, marked("Region"));
    expectOnlyText(table);
  });

  it("in a question, a draw and a refusal", async () => {
    const table = await startMarked();
    const { player1, player2 } = table;
    await finish(api(player1).ask(`${marked("Why")}? likely`));
    expectToSay(player2.card().text, marked("Why"));
    await player1.say("!table wilderness");
    expectToSay(player2.card().text, TERRAIN, RESULT, TEXT);
    await player1.say("!camp &lt;mark&gt;moon");
    await finish(player2.actor(LEADER).shortRest({ dialog: false }));
    expectToSay(player1.notifications.join(), "moon");
    expectToSay(player2.notifications.join(), LEADER);
    expectOnlyText(table);
  });

  it("in the house rules, a refused file and the scene's settings", async () => {
    const table = await startMarked();
    const editor = await openHouseRules(table.gm);
    expect(editor.field("Home settlement").value).toBe(TOWN);
    await editor.click("Terrains");
    expectToSay(editor.text, TERRAIN, marked("Table"));
    await editor.upload("rules.json", rulesFile({ [marked("Key")]: 1 }));
    expectToSay(editor.text, marked("Key"));
    await table.gm.click("Configure the scene");
    expectOnlyText(table);
    await group(editor, TERRAIN).fill("DC", "");
    await editor.click("Save");
    expectToSay(table.gm.notifications.join(), TERRAIN);
    expectOnlyText(table);
  });

  it("in a table result whose description is HTML, which gives only its words", async () => {
    const owls = rollTable("Owls", { name: "An owl", description: '<p>It asks <mark title="x">who</mark>.</p>' });
    const table = await start({
      ...DISTURBED,
      settings: houseRules(withForest({ wakes: `RollTable.${owls._id}` })),
      world: ({ RollTable }) => void RollTable.push(owls),
    });
    await makeCamp(table.player1);
    expectToSay(night(table.gm).text, "It asks who");
    expectOnlyText(table);
  });
});
