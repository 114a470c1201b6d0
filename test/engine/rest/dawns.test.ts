import { describe, expect, it } from "vitest";
import { wand } from "../../../sandbox/seed/documents.ts";
import { CLERIC, RANGER, START_TIME } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  chooseInCamp,
  DISTURBED,
  finish,
  give,
  HOUR,
  makeCamp,
  night,
  POOR,
  QUIET,
  start,
  undo,
  usesLeft,
  type StartOptions,
} from "../../support/steps/index.ts";

const ADVANCE = "Advance the clock";
const charges = () => [RANGER, CLERIC].map((name) => usesLeft(name, "Wand"));
const advance = (gm: Seat, hours: number) => finish(gm.game.time.advance(hours * HOUR));

/** It is eight in the evening, and each character has an empty wand that regains 2 at dawn. */
function withWands({ settings, ...options }: StartOptions = {}) {
  return start({
    ...options,
    settings: { "dnd5e.calendarConfig": { enabled: true }, ...settings },
    world: (world) => [RANGER, CLERIC].forEach((name) => give(world, name, wand("Wand", 40, "2"))),
  });
}

describe("under dnd5e 6's calendar, daily uses", () => {
  it("come back once for a night whose clock the GM then advances past dawn", async () => {
    const { gm, player1 } = await withWands(QUIET);
    await advance(gm, 3);
    await makeCamp(player1);
    await night(gm).click(ADVANCE);
    expect(charges()).toEqual([2, 2]);
  });

  it("come back once when the night ends before dawn, and again at the next", async () => {
    const { gm, player1 } = await withWands(QUIET);
    await makeCamp(player1);
    await night(gm).click(ADVANCE);
    await advance(gm, 4);
    expect(charges()).toEqual([2, 2]);
    await advance(gm, 24);
    expect(charges()).toEqual([4, 4]);
  });

  it("come back for each dawn of three days that begin with a night", async () => {
    const { gm, player1 } = await withWands(QUIET);
    await makeCamp(player1);
    await advance(gm, 72);
    expect(charges()).toEqual([6, 6]);
  });

  it("come back once when the clock passes dawn while the night waits", async () => {
    const { gm, player1 } = await withWands(DISTURBED);
    await makeCamp(player1);
    await advance(gm, 12);
    await night(player1).click("Go back to sleep");
    expect(charges()).toEqual([2, 2]);
  });

  it("come with the clock after a night that was undone, or a long rest from the sheet", async () => {
    const { gm, player1 } = await withWands();
    await chooseInCamp(player1, "Free long rest");
    await undo(gm);
    await finish(gm.actor(CLERIC).longRest({ dialog: false }));
    expect(charges()).toEqual([0, 0]);
    await advance(gm, 12);
    expect(charges()).toEqual([2, 2]);
  });

  it("are one day's for a poor night under gritty realism", async () => {
    const { gm, player1 } = await withWands({ ...POOR, settings: { "dnd5e.restVariant": "gritty" } });
    await advance(gm, 3);
    await makeCamp(player1, { terrain: "Mountain" });
    await night(player1).click("Rest anyway");
    await player1.answer("Rest");
    await night(gm).click(ADVANCE);
    expect([charges(), gm.game.time.worldTime]).toEqual([[2, 2], START_TIME + 11 * HOUR]);
  });

  it("are eight dawns' for a week's long rest that goes on until morning", async () => {
    const { gm, player1 } = await withWands({ ...QUIET, settings: { "dnd5e.restVariant": "gritty" } });
    await makeCamp(player1);
    await night(gm).click(ADVANCE);
    expect(charges()).toEqual([16, 16]);
  });
});
