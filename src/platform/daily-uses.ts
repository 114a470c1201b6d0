import { itemsOf, type Character, type RestResult } from "./dnd5e";

type ItemRecovery = Pick<RestResult, "updateItems" | "deleteItems" | "rolls">;

const PERIODS = ["day", "dawn", "dusk"];

/** With dnd5e 6's calendar, daily uses come back only as the clock moves, and a player cannot move it. */
export function restsLeaveOutDailyUses(): boolean {
  return dnd5e.settings.calendarConfig?.manualRecovery === false;
}

/** What so many new days give back, worked out by dnd5e. Nothing is written. */
export async function dailyRecovery(actor: Character, days: number): Promise<ItemRecovery> {
  const periods = parseInt(game.system.version) < 6 ? PERIODS : new Map(PERIODS.map((period) => [period, days]));
  const daily: ItemRecovery = { updateItems: [], deleteItems: [], rolls: [] };
  for (const item of itemsOf(actor).filter((item) => !item.isHidden)) {
    const { updates = {}, rolls = [], destroy } = (await item.system.recoverUses?.(periods, item.getRollData())) ?? {};
    daily.rolls.push(...rolls);
    if (destroy) daily.deleteItems.push(item.id);
    else if (Object.keys(updates).length > 0) daily.updateItems.push({ _id: item.id, ...updates });
  }
  return daily;
}

/** As in dnd5e, an item's daily recovery takes the place of its recovery on a rest. */
export function addToRest(rest: ItemRecovery, daily: ItemRecovery): void {
  for (const update of daily.updateItems) {
    const planned = rest.updateItems.find(({ _id }) => _id === update._id);
    if (planned) foundry.utils.mergeObject(planned, update);
    else rest.updateItems.push(update);
  }
  rest.deleteItems = [...new Set([...rest.deleteItems, ...daily.deleteItems])];
  rest.rolls.push(...daily.rolls);
}
