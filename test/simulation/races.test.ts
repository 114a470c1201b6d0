import { describe, expect, test } from "vitest";
import { START_TIME } from "../../sandbox/seed/world.ts";
import type { Move } from "./moves.ts";
import { repeatedRests } from "./rest-invariants.ts";
import { replay } from "./verdict.ts";

// Foundry cannot call a write back, or make it depend on what is stored. These races are left, with what comes of them.

const WITHOUT_DIALOG = { dialog: false };
const NIGHT_SECONDS = 8 * 3600;

/** One tab has claimed Wren's rest at the inn, and the write that pays for it is held up. */
const HELD_UP: Move[] = [["camp", "player1", "Wren", "inn"], ["deliver", 3], ["hold", "player1", "up"], ["deliver"]];

describe.each([13, 14] as const)("in Foundry %i", (foundry) => {
  test("a rest held up past its lease lands beside the one that took over, and changes nothing more", async () => {
    const { chronicle, wren, ledger } = await replay({ foundry }, [
      ...HELD_UP,
      ["click", "tab2", "Wren", "rest"],
      ["wait", 5000],
      ["release", "player1"],
    ]);
    expect(repeatedRests(chronicle)).toHaveLength(1);
    expect(wren.system.currency.gp).toBe(3);
    expect(wren.system.attributes.exhaustion).toBe(1);
    expect(ledger.standing.rests).toBe(1);
  });

  test("a rest held up while its night is withdrawn and another is taken costs and gives as one", async () => {
    const { wren, ledger } = await replay({ foundry }, [
      ...HELD_UP,
      ["click", "tab2", "Wren", "end"],
      ["deliver"],
      ["camp", "tab2", "Wren", "inn"],
      ["deliver"],
      ["release", "player1"],
    ]);
    expect(wren.system.currency.gp).toBe(3);
    expect(wren.system.attributes.exhaustion).toBe(1);
    expect(ledger.standing.rests).toBe(2);
  });

  test("two short rests from the sheet at one instant count as one", async () => {
    const { chronicle, ledger } = await replay({ foundry }, [
      ["sheetRest", "player1", "Wren", "short", WITHOUT_DIALOG],
      ["sheetRest", "tab2", "Wren", "short", WITHOUT_DIALOG],
    ]);
    expect(repeatedRests(chronicle)).toHaveLength(1);
    expect(ledger.standing.shortRests).toBe(1);
  });

  test("of two Survival checks for one step, the first stored stands and the other is never shown", async () => {
    const { simulation, ledger } = await replay({ foundry }, [
      ["dice", 20, 1, 20],
      ["camp", "player1", "Wren", "campsite", { terrain: "swamp" }],
      ["deliver"],
      ["click", "tab2", "Wren", "search"],
      ["answer", "tab2", "Normal"],
      ["deliver"],
      ["answer", "player1", "Normal"],
    ]);
    expect(ledger.nights[0]?.steps).toMatchObject([{ d20: 1 }, { type: "weather" }, { type: "end" }]);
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

  test("a clock that is held up is set to its night's time when it lands, even after a later night's", async () => {
    const { simulation } = await replay({ foundry, twoTabs: "gm" }, [
      ["camp", "player1", "Wren", "free"],
      ["camp", "player2", "Brannoc", "free"],
      ["deliver"],
      ["click", "gm", "Wren", "clock"],
      ["deliver", 1],
      ["hold", "gm", "up"],
      ["deliver"],
      ["click", "tab2", "Wren", "clock"],
      ["deliver"],
      ["click", "tab2", "Brannoc", "clock"],
      ["deliver"],
    ]);
    expect(simulation.seats.gm.game.time.worldTime).toBe(START_TIME + NIGHT_SECONDS);
  });

  test("an undo that crosses the next payment is overwritten by it, as any edit of the sheet would be", async () => {
    const { wren, ledger } = await replay({ foundry }, [
      ["camp", "player1", "Wren", "inn"],
      ["deliver"],
      ...HELD_UP,
      ["click", "gm", "Wren", "undo", 1],
      ["answer", "gm", "Yes"],
      ["deliver"],
    ]);
    expect(ledger.nights).toMatchObject([{ undo: "done" }, { rest: { paid: 200 } }]);
    expect(wren.system.currency.gp).toBe(1);
  });

  test("a wild shape's short rest whose record fails just before a reload goes uncounted, and touches only the shape", async () => {
    const { simulation, wren, ledger } = await replay({ foundry }, [
      ["transform", "gm", "Wren"],
      ["deliver"],
      ["reject", "player1"],
      ["sheetRest", "player1", "Wren", "short", WITHOUT_DIALOG],
      ["hold", "player1", "down"],
      ["deliver"],
      ["reload", "player1"],
    ]);
    expect(simulation.witness.facts.some(({ resting }) => resting)).toBe(true);
    expect(ledger.standing.shortRests).toBe(0);
    expect(wren.items.get("SecondWind000000")?.system.uses?.spent).toBe(1);
  });
});
