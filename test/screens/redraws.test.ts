import { describe, expect, it } from "vitest";
import { CLERIC, RANGER } from "../../sandbox/seed/world.ts";
import * as steps from "../support/steps/index.ts";
import {
  askToCamp,
  chooseInCamp,
  edit,
  night,
  openCamp,
  openLedger,
  shortRest,
  start,
} from "../support/steps/index.ts";

describe("a redraw costs nothing", () => {
  it.each([
    ["the ledger", openLedger],
    ["Camp", (gm) => openCamp(gm, RANGER)],
  ])("of a GM's corrections in %s", async (_, open) => {
    const { gm, player1, player2 } = await start({ approval: "default", d20: [steps.PASS] });
    await askToCamp(player1);
    const window = await open(gm);
    await window.fill("Terrain", "Swamp");
    await window.fill("Weather", "Rain or snow");
    await shortRest(player2);
    await window.click("Approve");
    await steps.rollFor(player1, "Roll Survival");
    expect(night(player1).text).toMatch(/DC 12: Swamp.*Rain or snow sets in/);
  });

  it.each([
    ["the ledger", openLedger],
    ["Camp", (gm) => openCamp(gm, RANGER)],
  ])("of a name that is being typed in %s", async (_, open) => {
    const { gm, player1 } = await start({ approval: "default" });
    const window = await open(gm);
    const field = window.field("Quest name");
    await window.type("Quest name", "The Sunken ");
    await askToCamp(player1);
    expect(window.text).toMatch(/Approve|Needs you 1/);
    expect(field.ownerDocument.activeElement).toBe(field);
    await window.type("Quest name", "Crown");
    expect(field.value).toBe("The Sunken Crown");
  });

  it("of a count that is being typed while that count changes", async () => {
    const { gm, player1 } = await start();
    const ledger = await openLedger(gm);
    await ledger.type("Wren: Short rests taken", "2");
    await shortRest(player1);
    expect(ledger.field("Wren: Short rests taken").value).toBe("02");
  });

  it("of an unfolded history", async () => {
    const { player1 } = await start();
    await chooseInCamp(player1, "Free long rest");
    const camp = await openCamp(player1);
    await steps.unfold(camp);
    await edit(RANGER, { "system.currency.gp": 1 });
    expect(camp.element.querySelectorAll("details[open]")).toHaveLength(3);
  });

  it("of the choices on a card that Foundry draws anew", async () => {
    const { gm, player1 } = await start({ approval: "default" });
    await askToCamp(player1);
    await night(gm).fill("Terrain", "Swamp");
    await steps.finish(gm.game.messages.contents[0].update({ content: "<p>Rewritten</p>" }));
    const terrain = night(gm).field("Terrain");
    expect([terrain.value, terrain.ownerDocument.activeElement]).toEqual(["swamp", terrain]);
  });
});

describe("what is open follows", () => {
  it("the short-rest limit, on a sheet", async () => {
    const { player1 } = await start();
    const sheet = await player1.openSheet();
    await steps.setHouseRule("Short rests per long rest", 5);
    expect(steps.spoken(sheet)).toContain("5 short rests left");
  });

  it("a name, in a title, in the ledger and on a finished card", async () => {
    const { gm, player1 } = await start(steps.QUIET);
    await steps.makeCamp(player1, { fields: { "With the party": true } });
    const ledger = await openLedger(gm);
    await openCamp(player1);
    await edit(RANGER, { name: "Kestrel" });
    expect(player1.windows).toContain("Camp: Kestrel");
    expect(ledger.text).toContain("Kestrel");
    expect(night(gm).within(".message-content").text).toContain("Kestrel");
  });

  it("a companion's speed, in Travel", async () => {
    const { player1 } = await start({ foundry: 13 });
    const travel = await steps.openTravel(player1);
    await travel.fill("With the party", true);
    await edit(CLERIC, { "system.attributes.movement.walk": 10 });
    expect(travel.text).toContain("At 10 ft");
  });

  it("dnd5e's units", async () => {
    const { gm, player1 } = await start();
    const travel = await steps.openTravel(player1);
    await steps.finish(gm.game.settings.set("dnd5e", "metricLengthUnits", true));
    expect(travel.text).toContain("Distance in kilometres");
  });

  it("rules that were saved elsewhere, in an editor without edits", async () => {
    const { gm } = await start();
    const editor = await steps.openHouseRules(gm);
    await steps.finish(gm.game.settings.set("make-camp", "ruleset", steps.rulesFile({ innPrice: 9 })));
    expect(editor.field("Inn price").value).toBe("9");
  });
});

describe("closing the house rules", () => {
  it("asks before it throws edits away", async () => {
    const { gm, world } = await start();
    const editor = await steps.openHouseRules(gm);
    await editor.fill("Inn price", 9);
    await editor.click("Close Window");
    await gm.answer("No");
    expect(editor.field("Inn price").value).toBe("9");
    await editor.click("Close Window");
    await gm.answer("Yes");
    expect(gm.windows).not.toContain("House rules");
    expect(world.writes).toEqual([]);
  });

  it("does not ask when an edit has been taken back", async () => {
    const { gm } = await start();
    const editor = await steps.openHouseRules(gm);
    const price = editor.field("Inn price").value;
    for (const value of ["9", price]) await editor.fill("Inn price", value);
    await editor.click("Close Window");
    expect(gm.windows).not.toContain("House rules");
  });
});
