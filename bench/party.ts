import { PARTY } from "../sandbox/seed/world.ts";
import { QUIET } from "../test/browser/support/steps.ts";
import { addToParty } from "../test/support/steps/world.ts";
import { createTable, type TableOptions } from "../test/support/table.ts";
import type { Seat } from "../test/support/seat.ts";

const MEMBERS = 12;
const NIGHTS = 3;

/** What a quiet night of twelve sends to each client, for each member: the most of three, as a later one files the last. */
export async function partyBytesPerMember(options: TableOptions = {}): Promise<number> {
  const table = await createTable({
    ...options,
    world(world) {
      for (let extra = 2; extra < MEMBERS; extra++) addToParty(world, { name: `Member ${extra}`, owners: ["player2"] });
    },
  });
  const { gm, player1, world } = table;
  const members = gm.game.actors.filter(({ type }) => type === "character");
  const sizes: number[] = [];
  for (let night = 0; night < NIGHTS; night++) {
    for (const member of members) await table.finish(member.update({ "system.attributes.hp.value": 1 }));
    table.dice.fix(20, QUIET.d20);
    table.dice.fix(100, QUIET.d100);
    const before = world.writes.length;
    await askForParty(player1);
    await gm.click("Approve");
    await player1.click("Roll Survival");
    await player1.answer("Normal");
    if (members.some(({ system }) => system.attributes.hp.value === 1)) throw new Error("Not everyone has rested.");
    sizes.push(Buffer.byteLength(JSON.stringify(world.writes.slice(before))));
  }
  table.close();
  return Math.max(...sizes) / members.length;
}

async function askForParty(seat: Seat): Promise<void> {
  await (await seat.openSheet(PARTY)).click("Camp");
  await seat.window(`Camp: ${PARTY}`).click("Find a campsite");
}
