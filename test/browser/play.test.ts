import { describe, expect, it } from "vitest";
import { idOf } from "../../sandbox/seed/documents.ts";
import { WITH_HOME } from "../support/steps/rulesets.ts";
import { askToCamp, DANGER, DISTURBED, NIGHT, NO, openCamp, rollFor, YES } from "./support/steps.ts";
import { expectOnSheet, expectText, useVenue } from "./support/suite.ts";

const sitDown = useVenue();

describe("a lone player", () => {
  it("reloads in the roll dialog and at a disturbance, and loses no step and rolls no die again", async () => {
    const table = await sitDown({ dice: DISTURBED });
    const { gm, player1 } = table;
    await askToCamp(player1);
    await gm.click("Approve");
    await player1.click("Roll Survival");
    await player1.button("Normal").waitFor();
    await player1.reload();
    await rollFor(player1, "Roll Survival");
    const story = await player1.card("Go back to sleep").innerText();

    await player1.reload();
    expect(await player1.card("Go back to sleep").innerText()).toBe(story);
    await expectOnSheet(player1, "Hit Points", "9 / 28");
    await player1.click("Go back to sleep");
    await expectOnSheet(player1, "Hit Points", "28 / 28");
    expect([await table.rolled(20), await table.rolled(100)]).toEqual([DISTURBED.d20, DISTURBED.d100]);
  });

  it("pays for the inn together with the rest", async () => {
    const { gm, player1 } = await sitDown({ settings: WITH_HOME });
    await player1.click("Stay at the inn", await openCamp(player1));
    await gm.button("Approve").waitFor();
    await expectOnSheet(player1, "Purse", "5 gp");
    await gm.click("Approve");
    await expectOnSheet(player1, "Hit Points", "28 / 28");
    await expectOnSheet(player1, "Purse", "3 gp");
    await expectText(gm.card("A night at the inn"), /Saltmarsh.*Paid 2 gp/);
  });

  it("discovers a settlement on the road, whose inn is then open", async () => {
    const { gm, player1 } = await sitDown({ dice: { d100: [NO, YES] } });
    const camp = await openCamp(player1);
    await expectText(camp, "No settlement yet");
    await player1.click("Travel", camp);
    await player1.fill("Distance in miles", 10);
    await player1.click("Set out");
    await player1.fill("What is it called?", "Greywater");
    await player1.click("Arrive");
    await gm.click("Approve");
    await expectText(player1.card("Travel"), /10 mi.*A settlement in sight.*Arrived at Greywater/);
    await expectText(await openCamp(player1), "Greywater, 2 gp");
    expect(await player1.button("Stay at the inn").isEnabled()).toBe(true);
  });

  it("is woken by a creature, whose link the GM can follow and drag", async () => {
    const { gm, player1 } = await sitDown({ dice: DISTURBED, settings: { "make-camp.approval": "never" } });
    await askToCamp(player1);
    await player1.click("Normal");
    const link = gm.card(NIGHT).getByRole("link", { name: /^\d+ × / });
    const [, name = ""] = (await link.innerText()).split(" × ");
    await link.click();
    await expectText(gm.page, "In Foundry, this opens a sheet.");

    await gm.page.evaluate((body) => {
      body.addEventListener("dragstart", ({ target }) => (body.dataset.dragged = (target as HTMLElement).dataset.uuid));
    });
    await link.dragTo(gm.page.getByRole("main"));
    expect(await gm.page.getAttribute("data-dragged")).toBe(`Compendium.dnd5e.actors24.Actor.${idOf(name)}`);
  });
});

describe("a party", () => {
  it("plays a disturbed night with a GM and two players, and the GM undoes it for all", async () => {
    const { gm, player1, player2 } = await sitDown({ dice: DISTURBED });
    const before = await player1.sheet.innerText();
    await askToCamp(player1, { party: true });
    await gm.click("Approve");
    await rollFor(player1, "Roll Survival");
    await expectText(player2.card(NIGHT), /Woken in the night.*Danger/);
    await player1.click("Go back to sleep");
    await expectOnSheet(player1, "Hit Points", "28 / 28");
    await expectOnSheet(player2, "Hit Points", "24 / 24");

    await gm.click("Undo", gm.card(NIGHT));
    await gm.click("Yes");
    await expectText(player2.card(NIGHT), /Undone by a GM/);
    expect(await player1.sheet.innerText()).toBe(before);
    await expectOnSheet(player2, "Hit Points", "15 / 24");
  });
});

it.each([13, 14] as const)("each chat command works as typed, as Foundry %i", async (foundry) => {
  const { player1, player2 } = await sitDown({ foundry, gm: false, dice: { d100: [62], d24: [DANGER, 1] } });
  await player1.say("!heydm help!");
  await expectText(player1.card("Help"), /impossible\+ 0%.*sure thing 95%.*!travel \[speed\]/);
  await player1.say("!heydm is <b>it</b> precipitating? unlikely");
  await expectText(player2.card("The oracle"), /is <b>it<\/b> precipitating\?.*d100 62 against 35, unlikely: no/);
  expect(await player2.card("Help").count()).toBe(0);

  await player1.say("/camp forest");
  await expectText(player2.card("What wakes you"), /Forest.*Bracken parting.*Danger.*\d × /);
  await player1.say("!table wilderness forest");
  await expectText(player2.card("Wilderness encounter"), "Pigs at pannage");
  await player1.say("!travel 40");
  await expectText(player1.card("Travel"), /32 mi.* a day.*16 mi/);
  await player1.say("!travel");
  await expectText(player1.window("Travel: The Wayfarers"), /24 mi.* a day/);
  await player1.say("!table loot");
  await player2.card("!table loot").waitFor();
});
