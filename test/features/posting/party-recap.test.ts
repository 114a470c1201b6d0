// A recap tells what the party did, and claims no more for a member than they have had.
import { expect, it } from "vitest";
import { CLERIC, PARTY } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import { api, edit, finish, fixDice, NO, start, unfold, WITH_HOME, YES } from "../../support/steps/index.ts";
import { quietLeg, quietNight, restAs } from "../../support/steps/journey.ts";

async function onQuest(settings: Record<string, unknown> = WITH_HOME) {
  const table = await start({ settings });
  await finish(api(table.player1).startQuest(table.player1.actor(PARTY), "The Lost Mine"));
  return table;
}

const recapFor = (seat: Seat) => finish(api(seat).recap(seat.character));

it("tells a night whose rest the member skipped", async () => {
  const { player1, player2 } = await onQuest();
  await player2.disconnect();
  await quietNight(player1, PARTY);
  await player2.connect();
  await player2.card().click("Skip this rest");
  expect(await recapFor(player2)).toMatch(/Made camp.*Skipped/);
});

it("claims no rest at an inn that the member has not paid for", async () => {
  const { player1, player2 } = await onQuest();
  await edit(CLERIC, { "system.currency.gp": 0 });
  await restAs(player1, PARTY, "inn");
  expect(await recapFor(player1)).toContain("long rest");
  expect(await recapFor(player2)).not.toContain("long rest");
});

it("calls a settlement by its corrected name", async () => {
  const { player1 } = await onQuest();
  fixDice({ d100: [NO, YES] });
  void api(player1).travel(player1.actor(PARTY), { distance: 10 });
  await player1.say("!travel");
  await player1.card("Travel").fill("What is it called?", "Oakbie");
  await player1.card("Travel").click("Arrive");
  await unfold(player1.window("Travel"));
  await player1.window("Travel").fill("New name", "Oakby");
  await player1.window("Travel").click("Rename");
  expect((await recapFor(player1)).match(/Oakb\w+/g)).toEqual(["Oakby", "Oakby"]);
});

it("counts a short rest under gritty realism as a day", async () => {
  const { player1 } = await onQuest({ "dnd5e.restVariant": "gritty" });
  await restAs(player1, PARTY, "short");
  await quietLeg(player1, PARTY, 24);
  expect(await recapFor(player1)).toContain("Day 2");
});
