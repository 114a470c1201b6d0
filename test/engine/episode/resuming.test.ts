import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  askToCamp,
  chooseInCamp,
  DISTURBED,
  finish,
  HOUR,
  isRested,
  ledgerOf,
  makeCamp,
  night,
  openCamp,
  pass,
  QUIET,
  rolled,
  rollFor,
  shortRests,
  start,
  VERSIONS,
} from "../../support/steps/index.ts";

it("a night waits for dice that are slow or cancelled, and goes on", async () => {
  const { player1 } = await start(QUIET);
  await chooseInCamp(player1, "Find a campsite");
  await player1.dismiss();
  await night(player1).click("Roll Survival");
  await pass(2 * HOUR * 1000);
  expect([rolled(20), rolled(100)]).toEqual([[], []]);
  await player1.answer("Normal");
  expect(isRested(RANGER)).toBe(true);
});

it.each(VERSIONS)("a reload at every step keeps the step and the dice, on Foundry %i", async (foundry) => {
  const dice = { d20: [1, 20], d100: [1, 1, 90] };
  const { gm, player1 } = await start({ foundry, ...dice, approval: "default" });
  const rests = () => player1.game.messages.filter(({ type }) => type === "rest");
  const steps = [
    () => askToCamp(player1, { terrain: "Mountain" }),
    () => night(gm).click("Approve"),
    () => rollFor(player1, "Roll Survival"),
    () => night(player1).click("Rest anyway"),
    () =>
      night(player1)
        .click("Build a bivouac")
        .then(() => player1.answer("Normal")),
    () =>
      night(player1)
        .click("Go back to sleep")
        .then(() => player1.dismiss()),
    () =>
      night(player1)
        .click("Take the short rest")
        .then(() => pass(10_000))
        .then(() => player1.answer("Rest")),
  ];
  for (const step of steps) {
    await step();
    const { text } = night(player1);
    await player1.reload();
    expect(night(player1).text).toBe(text);
  }
  expect([rolled(20), rolled(100)]).toEqual([dice.d20, dice.d100]);
  expect([shortRests(RANGER), rests().length]).toEqual([1, 1]);
});

describe.each<[string, (seat: Seat) => Promise<unknown>, string]>([
  ["under a roll dialog that never returns", (seat) => chooseInCamp(seat, "Find a campsite"), "Withdraw"],
  ["at a disturbance", (seat) => makeCamp(seat), "Give up"],
  [
    "at a rest that another module refuses",
    async (seat) => {
      seat.globals.Hooks.on("dnd5e.preLongRest", () => false);
      await makeCamp(seat);
      await night(seat).click("Go back to sleep");
    },
    "Give up",
  ],
])("a night that is stuck %s", (_, getStuck, wayOut) => {
  it("can be ended from the card", async () => {
    const { gm, player1 } = await start(DISTURBED);
    await getStuck(player1);
    await night(gm).click(wayOut);
    expect((await ledgerOf(RANGER)).openNights).toEqual([]);
  });

  it("can be ended from the sheet, with the card gone", async () => {
    const table = await start(DISTURBED);
    await getStuck(table.player1);
    await finish(table.flushChat());
    await (await openCamp(table.player1)).click(wayOut);
    expect((await ledgerOf(RANGER)).openNights).toEqual([]);
  });
});
