import type { Actor5e } from "../sandbox/dnd5e/actor.ts";
import { QUIET } from "../test/browser/support/steps.ts";
import { createTable, type TableOptions } from "../test/support/table.ts";

/** The document writes of one player's quiet night, besides those with which dnd5e rests them and says so. */
export async function writesOfQuietNight(options: TableOptions): Promise<number> {
  const table = await createTable({ ...options, ...QUIET });
  const { gm, player1, world } = table;
  await player1.click("Camp");
  await player1.fill("With the party", false);
  await player1.click("Find a campsite");
  if (gm.online) {
    await gm.click("Approve");
    await player1.click("Roll Survival");
  }
  await player1.answer("Normal");
  const { hp } = player1.character.system.attributes;
  table.close();
  if (hp.value !== hp.effectiveMax) throw new Error("The night did not end in a long rest.");

  const operations = world.writes.flatMap((write) => write.operations);
  return operations.filter(({ options, data }) => !options.isRest && data[0]?.type !== "rest").length;
}

/** The most that any of a run of quiet nights sends to each client, while nobody reviews them and the history grows. */
export async function bytesOfQuietNight(nights: number): Promise<number> {
  const table = await createTable({ gm: false, headless: true });
  const { player1, world, dice } = table;
  const api = player1.game.modules.get("make-camp")?.api as { rest(who: Actor5e, options: object): Promise<unknown> };
  let most = 0;
  for (let night = 0; night < nights; night++) {
    await table.finish(player1.character.update({ "system.attributes.hp.value": 9 }));
    dice.fix(20, QUIET.d20);
    dice.fix(100, QUIET.d100);
    world.writes.length = 0;
    await table.finish(api.rest(player1.character, { dialog: false }));
    most = Math.max(most, Buffer.byteLength(JSON.stringify(world.writes)));
  }
  table.close();
  return most;
}
