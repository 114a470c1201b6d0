import { describe, expect, test } from "vitest";
import { START_TIME } from "../../sandbox/seed/world.ts";
import type { Chronicle } from "./chronicle.ts";
import type { Move } from "./moves.ts";
import { replay } from "./verdict.ts";

// Foundry cannot call a write back, or make it depend on what is stored. These are the races, with what comes of them.

const WITHOUT_DIALOG = { dialog: false };
const NIGHT_SECONDS = 8 * 3600;

/** One tab has the lease on Wren's rest at the inn, and the write that pays for it is held up. */
const HELD_UP: Move[] = [["stall", "player1", "up"], ["camp", "player1", "Wren", "inn"], ["deliver"]];

function restsWritten({ turns }: Chronicle): number {
  return turns.flatMap(({ entries }) => entries).filter(({ events }) => events?.some(({ type }) => type === "rested"))
    .length;
}

describe.each([13, 14] as const)("in Foundry %i", (foundry) => {
  test("a rest held up past its lease lands beside the one that took over, and changes nothing more", async () => {
    const { chronicle, wren, record } = await replay({ foundry }, [
      ...HELD_UP,
      ["click", "tab2", "Wren", "rest"],
      ["wait", 5000],
      ["deliver"],
      ["release", "player1"],
    ]);
    expect(restsWritten(chronicle)).toBe(2);
    expect(wren).toMatchObject({ copper: 300, exhaustion: 1 });
    expect(record?.standing.rests).toBe(1);
  });

  test("a rest held up while its night is withdrawn and another is taken costs and gives as one", async () => {
    const { wren, record } = await replay({ foundry }, [
      ...HELD_UP,
      ["click", "tab2", "Wren", "end"],
      ["deliver"],
      ["camp", "tab2", "Wren", "inn"],
      ["deliver"],
      ["release", "player1"],
    ]);
    expect(wren).toMatchObject({ copper: 300, exhaustion: 1 });
    expect(record?.standing.rests).toBe(1);
  });

  test("two short rests from the sheet at one instant count as one", async () => {
    const { chronicle, record } = await replay({ foundry }, [
      ["sheetRest", "player1", "Wren", "short", WITHOUT_DIALOG],
      ["sheetRest", "tab2", "Wren", "short", WITHOUT_DIALOG],
    ]);
    expect(restsWritten(chronicle)).toBe(2);
    expect(record?.standing.shortRests).toBe(1);
  });

  test("of two Survival checks for one step, the first stored stands and the other is never shown", async () => {
    const { simulation, record } = await replay({ foundry }, [
      ["dice", 20, 1, 20],
      ["camp", "player1", "Wren", "campsite", {}, { terrain: "swamp" }],
      ["deliver"],
      ["click", "tab2", "Wren", "search"],
      ["answer", "tab2", "Normal"],
      ["deliver"],
      ["answer", "player1", "Normal"],
    ]);
    expect(record?.episodes[0]?.steps).toMatchObject([{ d20: 1 }, { type: "weather" }, { type: "end" }]);
    expect(simulation.witness.shown).toBe(2);
  });

  test("a GM's two tabs set the clock to the same time", async () => {
    const { simulation } = await replay({ foundry, twoTabs: "gm" }, [
      ["camp", "player1", "Wren", "free"],
      ["deliver"],
      ["click", "gm", "Wren", "clock"],
      ["deliver", 1],
      ["click", "tab2", "Wren", "clock"],
    ]);
    expect(simulation.seats.gm.game.time.worldTime).toBe(START_TIME + NIGHT_SECONDS);
  });

  test("a clock that is held up until after a later night's leaves the later time", async () => {
    const { simulation } = await replay({ foundry, twoTabs: "gm" }, [
      ["camp", "player1", "Wren", "free"],
      ["deliver"],
      ["hold", "gm", "up"],
      ["click", "gm", "Wren", "clock"],
      ["camp", "player1", "Wren", "inn"],
      ["deliver"],
      ["click", "tab2", "Wren", "clock"],
      ["deliver"],
    ]);
    expect(simulation.seats.gm.game.time.worldTime).toBe(START_TIME + 2 * NIGHT_SECONDS);
  });

  test("an undo that crosses the next payment still gives its coins back", async () => {
    const { wren, record } = await replay({ foundry }, [
      ["camp", "player1", "Wren", "inn"],
      ["deliver"],
      ...HELD_UP,
      ["click", "gm", "Wren", "undo", 1],
      ["deliver"],
      ["answer", "gm", "Yes"],
      ["deliver"],
    ]);
    expect(record?.episodes).toMatchObject([{ undo: "done" }, { rest: { paid: 200 } }]);
    expect(wren?.copper).toBe(300);
  });

  test("a wild shape's short rest whose record fails just before a reload is counted before its next", async () => {
    const { wren, record } = await replay({ foundry }, [
      ["transform", "gm", "Wren"],
      ["deliver"],
      ["reject", "player1"],
      ["sheetRest", "player1", "Wren", "short", WITHOUT_DIALOG],
      ["hold", "player1", "down"],
      ["deliver"],
      ["reload", "player1"],
      ["sheetRest", "player1", "Wren", "short", WITHOUT_DIALOG],
    ]);
    expect(record?.standing.shortRests).toBe(2);
    expect(wren?.sr).toBe(0);
  });
});
