import { describe, expect, it } from "vitest";
import { feature } from "../../../sandbox/seed/documents.ts";
import { CLERIC, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import { api, finish, fixDice, isRested, ledgerOf, openLedger, QUIET, start } from "../../support/steps/index.ts";

const nightsOf = async (seat: Seat) => (await ledgerOf(RANGER, seat)).history.filter(({ way }) => way === "campsite");

function camp(seat: Seat, who = [seat.character]) {
  fixDice(QUIET);
  return finish(api(seat).rest(who, { dialog: false }));
}

async function playDays(seat: Seat, days: number) {
  for (let day = 0; day < days; day++) {
    for (let rests = 0; rests < 2; rests++) await finish(seat.character.shortRest({ dialog: false }));
    await camp(seat);
  }
}

describe("with the GM away", () => {
  it("forty days of two short rests and a night leave forty nights to review and export", async () => {
    const { gm, player1 } = await start({ gm: false, approval: "default", headless: "players" });
    await playDays(player1, 40);
    await gm.connect();
    await (await openLedger(gm)).click("Export history");
    expect(gm.downloads[0].data.match(/A night outdoors.*?Survival 20.*?Unreviewed/gs)).toHaveLength(40);
  });

  it("an absent companion is still owed their rest after forty more days", async () => {
    const { player1, player2 } = await start({ gm: false, headless: true });
    await player2.disconnect();
    await camp(player1, [player1.character, player1.actor(CLERIC)]);
    await playDays(player1, 40);
    await player2.connect();
    await finish(api(player2).catchUp(player2.character));
    expect(isRested(CLERIC)).toBe(true);
  });
});

it("a rest that refills 400 items costs the history no night", async () => {
  const charms = Array.from({ length: 400 }, (_, index) => feature(`Charm ${index}`, 1, "lr"));
  const { gm, player1 } = await start({ headless: true });
  for (let night = 0; night < 20; night++) await camp(player1);
  await finish(gm.actor(RANGER).createEmbeddedDocuments("Item", charms));
  await camp(player1);
  await finish(player1.character.shortRest({ dialog: false }));
  expect(player1.character.items.filter(({ system }) => system.uses?.spent > 0)).toEqual([]);
  expect(await nightsOf(player1)).toHaveLength(21);
});
