import type { Client } from "../core/client.ts";
import type { Actor5e } from "./actor.ts";
import { planItemUses } from "./recovery.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;
const HOUR_OF_PERIOD = { day: 0, dawn: 6, dusk: 18 };

/**
 * In dnd5e 6, unless recovery is manual, daily uses come back as the clock passes midnight, dawn or dusk.
 * That is every actor's, whether or not a rest has just recovered them. [dnd5e 6: data/calendar/calendar-data]
 */
export function recoverByClock(client: Client): void {
  client.hooks.on("updateWorldTime", (time: number, delta: number) => {
    const { game, system } = client;
    if (!game.user.isActiveGM || system.settings.calendarConfig.manualRecovery) return;
    const passed = Object.entries(HOUR_OF_PERIOD).map(([period, hour]) => {
      const dayAt = (seconds: number) => Math.floor((seconds - hour * HOUR) / DAY);
      return [period, dayAt(time) - dayAt(time - delta)] as const;
    });
    const periods = new Map(passed.filter(([, count]) => count > 0));
    for (const actor of game.actors) void recover(actor, periods);
  });
}

async function recover(actor: Actor5e, periods: Map<string, number>): Promise<void> {
  const plan = { updateItems: [], deleteItems: [], rolls: [] };
  await planItemUses(actor, periods, plan);
  const { database } = actor.client;
  const items = { type: "Item", parent: actor } as const;
  await database.send([database.deletion(items, plan.deleteItems), database.update(items, plan.updateItems)]);
}
