import { expect, it } from "vitest";
import { createTable } from "../support/table.ts";

// Foundry opens a link on a click, and a browser makes no click of Enter on an anchor without an address.
it("opens the link to a foe from the keyboard", async () => {
  const { player1 } = await createTable();
  const findLink = () => player1.page.element.querySelector("a[data-link][data-uuid]");
  for (let draws = 0; draws < 40 && !findLink(); draws++) await player1.say("!table wilderness");

  const link = player1.page.within("a[data-link][data-uuid]").element;
  const { KeyboardEvent } = link.ownerDocument.defaultView as typeof window;
  let clicks = 0;
  player1.page.element.addEventListener("click", () => clicks++);
  link.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  expect(clicks).toBe(1);
});

it("lets a foe be dragged from its compendium", async () => {
  const { player1 } = await createTable();
  const findLink = () => player1.page.element.querySelector("a[data-link][data-uuid]");
  for (let draws = 0; draws < 40 && !findLink(); draws++) await player1.say("!table wilderness");

  const link = player1.page.within("a[data-link][data-uuid]");
  const { uuid, pack, type, id } = link.element.dataset;
  expect(uuid).toBe(`Compendium.${pack}.${type}.${id}`);
  expect(await link.drag()).toEqual({ type: "Actor", uuid });
});

it("shows a player's link to a macro as text", async () => {
  const table = await createTable();
  const { gm, player1 } = table;
  const drawn = {
    title: "A gift",
    text: "",
    dangerous: false,
    link: { uuid: "Macro.0123456789abcdef", name: "Open me" },
  };
  const flags = { "make-camp": { kind: "draw", table: "wakes", terrain: "forest", drawn } };
  await table.finish(player1.globals.ChatMessage.create({ content: "<p>Stored</p>", flags }));
  expect(gm.card().text).toMatch(/A gift.*Open me/);
  expect(gm.card().element.querySelector(".message-content a")).toBeNull();
});
