import { describe, expect, it } from "vitest";
import { idOf } from "../../sandbox/seed/documents.ts";
import { needsImitation } from "../support/installed.ts";
import { bareTable } from "./bare-table.ts";

async function reader(options = {}, who = "player1") {
  const table = await bareTable({ headless: false, ...options });
  const seat = table[who];
  const { enrichHTML } = seat.globals.foundry.applications.ux.TextEditor.implementation;
  async function show(text, enrichment) {
    const element = seat.page.element.ownerDocument.createElement("div");
    element.innerHTML = await enrichHTML(text, enrichment);
    seat.page.element.append(element);
    return element;
  }
  async function click(text) {
    (await show(text)).querySelector("a").click();
    await table.settle();
  }
  return { table, seat, show, click };
}

describe.each([13, 14] as const)("roll links on Foundry %i", (foundry) => {
  it("take the forms that this dnd5e takes, and leave others as text", async () => {
    const { show } = await reader({ foundry });
    const fullName = "[[/check skill=perception dc=12]]";
    const forms = {
      "[[/check skill=prc dc=12]]": "DC 12 Wisdom (Perception)",
      "[[/check animal-handling 9 format=long]]": "DC 9 Wisdom (Animal Handling) check",
      "[[/check str]]{Heave}": "Heave",
      "[[/save ability=dex dc=13]]": "DC 13 Dexterity",
      "[[/damage 2d6 + 1 fire]]": "2d6 + 1 Fire",
      "[[/heal 1d4]]": "1d4 Hit Points",
      "[[/r 1d6]] days": "1d6 days",
      [fullName]: foundry === 13 ? "DC 12 Wisdom (Perception)" : fullName,
      "[[/check Wahrnehmung 12]]": "[[/check Wahrnehmung 12]]",
      "[[/save dc=12]]": "[[/save dc=12]]",
    };
    for (const [text, shown] of Object.entries(forms)) expect((await show(text)).textContent).toBe(shown);
  });

  it("fail on a word that dnd5e would pass over in silence", async () => {
    needsImitation("its strictness");
    const { show } = await reader({ foundry });
    for (const text of ["[[/save dex DC 12]]", "[[/damage 1d6 Fire]]"])
      await expect(show(text)).rejects.toThrow("does not model");
  });

  it.each([
    ["[[/check sur 15]]", "Normal", "1d20 + 3 + 2", 15],
    ["[[/check wis]]", "Normal", "1d20 + 3", undefined],
    ["[[/save con 11]]", "Normal", "1d20 + 2", 11],
    ["[[/damage 1d6 cold]]", "Roll", "1d6", undefined],
    ["[[/r 2d4]]", null, "2d4", undefined],
  ])("roll %s on a click", async (text, button, formula, target) => {
    const { table, seat, click } = await reader({ foundry });
    await click(text);
    if (button) await seat.answer(button);
    const [roll] = table.gm.game.messages.contents[0].rolls;
    expect([roll.formula, roll.options.target]).toEqual([formula, target]);
  });
});

it("warns a GM who clicks a check with nobody to roll for", async () => {
  needsImitation("its wording");
  const { seat, click } = await reader({}, "gm");
  await click("[[/check prc 10]]");
  expect([seat.dialogs, seat.notifications]).toEqual([[], [expect.stringContaining("no selected")]]);
});

it("links documents, macros included, unless told not to", async () => {
  needsImitation("its few creatures");
  const { seat, show, click } = await reader({
    world: ({ Macro }) => Macro.push({ _id: idOf("Prank"), name: "Prank" }),
  });
  const link = (await show(`@UUID[Compendium.dnd5e.actors24.Actor.${idOf("Wolf")}]`)).querySelector("a");
  expect([link.textContent, link.dataset.pack, link.dataset.type]).toEqual(["Wolf", "dnd5e.actors24", "Actor"]);
  expect((await show("@UUID[Actor.gone]{Gone}")).querySelector("a.broken").textContent).toBe("Gone");
  const trap = `@UUID[Macro.${idOf("Prank")}]{Perception}`;
  expect((await show(trap, { documents: false })).textContent).toBe(trap);
  await click(trap);
  expect(seat.notifications).toContainEqual(expect.stringContaining("runs a macro"));
});

it("drops secrets unless asked, rolls a bare formula at once, and cleans no markup", async () => {
  const { table, show } = await reader();
  const text = '<b title="[[1d6]]">[[1d6]]</b><section class="secret"> ogres</section>';
  table.dice.fix(6, [4, 2]);
  expect((await show(text)).innerHTML).toBe('<b title="[[1d6]]"><a class="inline-roll inline-result">4</a></b>');
  expect((await show(text, { secrets: true })).textContent).toBe("2 ogres");
});
