import { describe, expect, it } from "vitest";
import { token } from "../../sandbox/seed/documents.ts";
import { PARTY, RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import { currentTable, finish, start } from "../support/steps/index.ts";

async function press(seat: Seat, code: string) {
  const { element } = seat.page;
  element.dispatchEvent(new element.ownerDocument.defaultView.KeyboardEvent("keydown", { code, bubbles: true }));
  await currentTable().settle();
}

async function bindAndPress(seat: Seat, action: string) {
  await finish(seat.game.keybindings.set("make-camp", action, [{ key: "KeyK" }]));
  await press(seat, "KeyK");
}

describe("a key binding", () => {
  it.each([
    ["camp", "player1", ["Camp: Wren"]],
    ["travel", "player1", ["Travel: The Wayfarers"]],
    ["ledger", "gm", ["Camp ledger"]],
    ["ledger", "player1", []],
  ])("is unbound until it is set: %s, for %s", async (action, user, windows) => {
    const seat = (await start())[user];
    expect(seat.game.keybindings.get("make-camp", action)).toEqual([]);
    await bindAndPress(seat, action);
    expect(seat.windows.filter((title) => title !== RANGER)).toEqual(windows);
  });

  it("says what to do when the user has no character", async () => {
    const { gm } = await start();
    await bindAndPress(gm, "camp");
    expect(gm.notifications).toEqual(["Select a token or assign yourself a character first."]);
  });
});

it.each([RANGER, PARTY])("the HUD of the token of %s opens Camp", async (name) => {
  const { player1 } = await start({ world: ({ Scene }) => void Scene[0].tokens.push(token(PARTY, 0, 0)) });
  const portrait = player1.page.button(`Open ${name}`);
  portrait.dispatchEvent(new portrait.ownerDocument.defaultView.Event("contextmenu", { bubbles: true }));
  await currentTable().settle();
  await player1.window("Token HUD").click("Camp");
  expect(player1.windows).toContain(`Camp: ${name}`);
});
