import { describe, expect, it } from "vitest";
import { bareTable } from "./bare-table.ts";
import type { timers } from "./empty-module.ts";

describe("a client", () => {
  it("throws on what it does not model", async () => {
    const { game, foundry } = (await bareTable()).player1.globals;
    expect(() => Reflect.get(game, "audio")).toThrow("does not model game.audio");
    expect(() => Reflect.get(foundry.utils, "debounce")).toThrow("does not model");
    expect(() => game.settings.get("core", "rollMode")).toThrow("not registered");
  });

  it.each([
    ["throws", () => JSON.parse("{")],
    ["rejects", async () => JSON.parse("{")],
  ])("fails the test when a hook %s", async (_how, listener) => {
    const table = await bareTable();
    table.gm.globals.Hooks.on("updateActor", listener);
    await expect(table.finish(table.player1.character.update({ name: "Robin" }))).rejects.toThrow(SyntaxError);
  });

  it("runs timers by the table's clock, and not after a reload", async () => {
    const table = await bareTable();
    const [kept, reloaded] = [table.player1, table.player2].map(({ exports }) => exports.timers as typeof timers);
    const start = table.clock.now;
    kept?.start(60_000);
    reloaded?.start(60_000);
    await table.player2.reload();
    await table.wait(120_000);
    expect([kept?.fired, reloaded?.fired]).toEqual([[start + 60_000], []]);
  });

  it.each([
    [13, "!a < b"],
    [14, "<p>!a &lt; b</p>"],
  ] as const)("hands typed chat to hooks as Foundry %i does", async (foundry, expected) => {
    const { player1 } = await bareTable({ foundry });
    let given = "";
    player1.globals.Hooks.on("chatMessage", (_log: unknown, text: string) => void (given = text));
    await player1.say("!a < b");
    expect(given).toBe(expected);
  });

  it("hides a whisper, and masks a blind roll even from its author", async () => {
    const table = await bareTable({ headless: false, d100: [42] });
    const { ChatMessage, Roll } = table.player1.globals;
    const whisper = [table.gm.userId];
    await table.finish(ChatMessage.create({ content: "Psst", whisper }));
    await table.finish(ChatMessage.create({ rolls: [await new Roll("1d100").evaluate()], whisper, blind: true }));
    expect(table.seats.map(({ cards }) => cards.length)).toEqual([2, 2, 1]);
    expect(table.seats.map((seat) => seat.card().text.includes("42"))).toEqual([true, false, false]);
  });

  it("saves the settings window and the scene's form", async () => {
    const { gm, player1 } = await bareTable({ headless: false });
    await gm.click("Game Settings");
    await gm.fill("Players may rest", false);
    await gm.click("Save Changes");
    await gm.click("Configure the scene");
    await gm.fill("Weather effect", "Snow");
    await gm.click("Save Changes");
    expect(gm.windows).toEqual([]);
    await gm.click("Configure the scene");
    expect(gm.window().field("Weather effect").value).toBe("snow");
    expect(player1.game.scenes.viewed?.weather).toBe("snow");
    expect((await player1.openSheet()).buttons).not.toContain("Long Rest");
  });
});
