import { describe, expect, it } from "vitest";
import { item } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER, START_TIME } from "../../../sandbox/seed/world.ts";
import {
  chooseInCamp,
  give,
  makeCamp,
  night,
  POOR,
  QUIET,
  shortRests,
  start,
  usesLeft,
} from "../../support/steps/index.ts";

describe("daily uses under dnd5e 6's calendar", () => {
  const CALENDAR = { "dnd5e.calendarConfig": { enabled: true } };
  const CHARM = "Wayfinder's Charm";
  const recovery = [{ period: "dawn", type: "formula" as const, formula: "2" }];
  const WAND = item("Wand", "equipment", { uses: { max: "7", spent: 7, recovery } });

  it("come back for a player who camps with no GM online", async () => {
    const { player1 } = await start({ ...QUIET, gm: false, settings: CALENDAR });
    await makeCamp(player1);
    expect([usesLeft(RANGER, CHARM), player1.game.time.worldTime]).toEqual([1, START_TIME]);
  });

  it("come back after a poor night too", async () => {
    const { player1 } = await start({ ...POOR, settings: CALENDAR });
    await makeCamp(player1, { terrain: "Mountain" });
    await night(player1).click("Rest anyway");
    await player1.answer("Rest");
    expect([shortRests(RANGER), usesLeft(RANGER, CHARM)]).toEqual([1, 1]);
  });

  it("come back for a companion", async () => {
    const { player1 } = await start({ ...QUIET, settings: CALENDAR, world: (w) => give(w, CLERIC, WAND) });
    await makeCamp(player1, { who: PARTY });
    expect(usesLeft(CLERIC, "Wand")).toBe(2);
  });

  it("stay spent after a plain short rest", async () => {
    const { player1 } = await start({ settings: CALENDAR });
    await chooseInCamp(player1, "Short rest");
    await player1.answer("Rest");
    expect([usesLeft(RANGER, "Second Wind"), usesLeft(RANGER, CHARM)]).toEqual([1, 0]);
  });

  it("come back once without the calendar", async () => {
    const { player1 } = await start({ ...QUIET, world: (world) => give(world, RANGER, WAND) });
    await makeCamp(player1);
    expect(usesLeft(RANGER, "Wand")).toBe(2);
  });
});
