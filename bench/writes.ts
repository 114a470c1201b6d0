import { QUIET } from "../test/browser/support/steps.ts";
import { createTable, type TableOptions } from "../test/support/table.ts";

/** The document writes of one player's quiet night, besides those with which dnd5e rests them and says so. */
export async function writesOfQuietNight(options: TableOptions): Promise<number> {
  const table = await createTable({ ...options, ...QUIET });
  const { gm, player1, world } = table;
  await player1.click("Camp");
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
