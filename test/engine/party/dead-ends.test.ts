import { expect, it } from "vitest";
import { CLERIC, RANGER } from "../../../sandbox/seed/world.ts";
import {
  api,
  edit,
  finish,
  ledgerOf,
  makeCamp,
  night,
  openCamp,
  pass,
  POOR,
  start,
  usesLeft,
  WITH_HOME,
} from "../../support/steps/index.ts";

const LEASE = 5000;

it.each([
  ["Yes", false],
  ["No", true],
])("a share that cannot be had, and whose leader is deleted, can be given up: %s", async (answer, stillOwed) => {
  const { gm, player1, player2 } = await start({ settings: WITH_HOME });
  await finish(api(player1).rest([player1.character, player1.actor(CLERIC)], { way: "inn" }));
  await edit(CLERIC, { "system.currency.gp": 0 });
  await finish(gm.actor(RANGER).delete());
  const result = api(player2).catchUp(player2.character);
  await expect(finish(result)).rejects.toThrow("still waiting");
  await player2.answer(answer);
  expect((await openCamp(player2)).text.includes("Catch up")).toBe(stillOwed);
});

it("a GM's short rest from the sheet leaves a poor night its own rest, and its new day", async () => {
  const { gm, player1 } = await start(POOR);
  await makeCamp(player1, { terrain: "Mountain" });
  await night(player1).click("Rest anyway");
  await player1.reload();
  await finish(gm.actor(RANGER).shortRest({ dialog: false }));
  expect((await ledgerOf(RANGER)).openNights).toHaveLength(1);
  await night(player1).click("Take the short rest");
  await pass(LEASE);
  await player1.answer("Rest");
  expect(usesLeft(RANGER, "Wayfinder's Charm")).toBe(1);
});
