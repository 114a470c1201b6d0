import { describe, expect, it } from "vitest";
import { rations } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import { REST_RECOVERY_WINDOW, restRecovery } from "../../support/stand-ins/rest-recovery.ts";
import * as steps from "../../support/steps/index.ts";

const { night, quantityOf, setOut, sleepOut, sufferingOf } = steps;

describe.each(["before", "after"] as const)("with Rest Recovery's food step on, and its hooks %s ours", (order) => {
  const options = (settings = {}) => ({
    standIns: [restRecovery(order)],
    settings: { "rest-recovery.enable-food-and-water": true, ...settings },
    carrying: { [RANGER]: [rations(3)] },
  });

  it("a night eats once, and thirst stays although that module works exhaustion out again", async () => {
    const { player1 } = await setOut(options());
    await sleepOut(player1);
    expect([quantityOf(RANGER), sufferingOf(RANGER)]).toEqual([2, [1, "dehydration"]]);
    await sleepOut(player1);
    expect([quantityOf(RANGER), sufferingOf(RANGER)]).toEqual([1, [2, "dehydration"]]);
  });

  it("a ration that it saw eaten by day is that day's, and not the next one's too", async () => {
    const { player1 } = await setOut({ ...options(), rules: { water: false } });
    await steps.edit(RANGER, { "flags.rest-recovery.data.sated.food": 1 });
    await sleepOut(player1);
    expect([quantityOf(RANGER), sufferingOf(RANGER)]).toEqual([3, [0]]);
    await sleepOut(player1);
    expect(quantityOf(RANGER)).toBe(2);
  });

  it("a poor night on which its window asks what to eat is left to it", async () => {
    const { player1 } = await setOut({ ...steps.POOR, ...options({ "rest-recovery.foodwater-prompt-newday": true }) });
    await steps.makeCamp(player1, { terrain: "mountain" });
    await night(player1).click("Rest anyway");
    await player1.window(REST_RECOVERY_WINDOW).click("Rest");
    expect([quantityOf(RANGER), steps.shortRests(RANGER), sufferingOf(RANGER)]).toEqual([3, 1, [0]]);
  });
});

it("a druid who goes into a poor night as a wolf eats from the pack of their own shape", async () => {
  const { gm, player1 } = await setOut({ ...steps.POOR, carrying: { [RANGER]: [rations(3)] } });
  await steps.wildShape(gm, RANGER);
  await steps.makeCamp(player1, { who: RANGER, terrain: "mountain" });
  await night(player1).click("Rest anyway");
  await player1.answer("Yes");
  await player1.answer("Rest");
  expect(quantityOf(RANGER)).toBe(2);
});
