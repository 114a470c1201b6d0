import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { CLERIC, RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import { askToCamp, edit, finish, isRested, ledgerOf, makeCamp, night, QUIET, start } from "../support/steps/index.ts";

const PAGE = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const MACROS = new Map(
  PAGE.split(/^### /m).flatMap((section) => {
    const [, title, code] = /^(.+)\n[^]*?```js\n([^]*?)```/.exec(section) ?? [];
    return title && code ? [[title, code]] : [];
  }),
);

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

/** Runs a macro as Foundry does: as the body of an async function. */
function run({ globals: { game, ui, foundry, Hooks } }: Seat, code: string): Promise<unknown> {
  return new AsyncFunction("game", "ui", "foundry", "Hooks", code)(game, ui, foundry, Hooks);
}

const CHECKS: Record<string, (code: string) => Promise<void>> = {
  async "Open Camp"(code) {
    const { player1 } = await start();
    await finish(run(player1, code));
    expect(player1.windows).toContain("Camp: Wren");
  },

  async "Camp in the forest"(code) {
    const table = await start(QUIET);
    const running = run(table.player1, code);
    await table.settle();
    await table.player1.answer("Normal");
    await finish(running);
    expect(isRested(RANGER)).toBe(true);

    await edit(RANGER, { "system.attributes.hp.value": 0 });
    await finish(run(table.player1, code));
    expect(table.player1.notifications).toEqual([expect.stringContaining("0 hit points")]);
  },

  async "Run the party's night"(code) {
    const table = await start({ d20: [1], d100: [90, 1, 1] });
    await finish(table.gm.game.scenes.viewed!.setFlag("make-camp", "terrain", "mountain"));
    const running = run(table.gm, code);
    await table.settle();
    expect(night(table.gm).text).toMatch(/Resting here anyway.*Woken in the night/);
    await night(table.gm).click("Go back to sleep");
    await finish(running);
    expect([isRested(RANGER), isRested(CLERIC)]).toEqual([true, true]);
    expect(table.gm.notifications).toEqual(["The night's outcome: long."]);
  },

  async "Start or end a quest"(code) {
    const { player1 } = await start();
    await finish(run(player1, code));
    expect((await ledgerOf(RANGER)).quest).toBe("The Drowned Bell");
    await finish(run(player1, code));
    expect((await ledgerOf(RANGER)).quest).toBeNull();
  },

  async "Ask the oracle"(code) {
    const { player1 } = await start({ d100: [75, 76] });
    await finish(run(player1, code));
    await finish(run(player1, code));
    expect(player1.notifications).toEqual(["All aboard.", "Time to swim."]);
  },

  async "Weigh the odds"(code) {
    const { player2 } = await start();
    await finish(run(player2, code));
    expect(player2.notifications).toEqual(["A full rest in the swamp: 50%."]);
  },

  async "Forbid camping in the desert"(code) {
    const { player1, world } = await start(QUIET);
    await finish(run(player1, code));
    await askToCamp(player1, { terrain: "Desert" });
    expect([player1.notifications, world.writes]).toEqual([["Nobody sleeps in this sandstorm."], []]);
    await makeCamp(player1, { terrain: "Forest" });
    expect(isRested(RANGER)).toBe(true);
  },
};

describe("the macros of docs/api.md, run as written", () => {
  it("are all checked", () => {
    expect([...MACROS.keys()]).toEqual(Object.keys(CHECKS));
    expect(PAGE.match(/```js/g)).toHaveLength(MACROS.size);
  });

  it.each([...MACROS])("%s", (title, code) => CHECKS[title]!(code));
});
