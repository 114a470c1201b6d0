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
