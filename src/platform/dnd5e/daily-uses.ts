import { dayLength, type Periods, type Span } from "./calendar";
import { itemsOf, type RestResult } from "./documents";
import { isDnd5e5 } from "../foundry/versions";

type ItemRecovery = Pick<RestResult, "updateItems" | "deleteItems" | "rolls">;

export const DAILY_PERIODS = ["day", "dawn", "dusk"];

/** The times of dawn and dusk, in hours, which only dnd5e's calendars have. */
interface Sun {
  days: { hoursPerDay: number };
  sunrise?(): number;
  sunset?(): number;
}

/** The seconds from midnight to sunrise, and from one sunrise to the next. Without a sunrise, it is 06:00 in a 24-hour day. */
export function sunrise(): { at: number; every: number } {
  const calendar: Sun = game.time.calendar;
  const { hoursPerDay } = calendar.days;
  const hour = calendar.sunrise?.() ?? hoursPerDay / 4;
  return { at: Math.round((hour / hoursPerDay) * dayLength()), every: dayLength() };
}

/** How many times a daily period (day, dawn or dusk) begins within a span. */
export function periodsIn({ from, until }: Span, period: string): number {
  const calendar: Sun = game.time.calendar;
  const hour = { day: 0, dawn: calendar.sunrise?.(), dusk: calendar.sunset?.() }[period];
  if (hour === undefined) return 0;
  const count = (time: number): number => Math.floor(time / dayLength() - hour / calendar.days.hoursPerDay);
  return Math.max(0, count(until) - count(from));
}

/** The actors whose daily uses dnd5e's calendar recovers. Unlinked tokens are not included. */
export function actorsRecoveredByClock(): Actor[] {
  return game.actors.contents;
}

/** The item updates that dnd5e computes for these periods. Nothing is written. */
export async function dailyRecovery(actor: Actor, periods: Periods): Promise<ItemRecovery> {
  const due = [...periods].filter(([, times]) => times > 0);
  const asked = isDnd5e5() ? due.map(([period]) => period) : new Map(due);
  const daily: ItemRecovery = { updateItems: [], deleteItems: [], rolls: [] };
  for (const item of itemsOf(actor).filter((item) => !item.isHidden)) {
    const { updates = {}, rolls = [], destroy } = (await item.system.recoverUses?.(asked, item.getRollData())) ?? {};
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
