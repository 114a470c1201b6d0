// How an item's uses come back. Nothing here writes. [dnd5e: data/shared/uses-field; data/item/templates/activities]
import type { Data } from "../common/data.ts";
import { setProperty } from "../common/objects.ts";
import type { Client } from "../core/client.ts";
import { Roll } from "../core/roll.ts";
import type { Item5e } from "./item.ts";
import type { Recovery, UsesSource } from "./sources.ts";

export const DAILY_PERIODS = ["day", "dawn", "dusk"];

/** The periods that have passed, most important first. dnd5e 5.3 takes a list; 6 takes how often each has passed. */
export type Periods = string[] | Map<string, number>;
export type Uses = ReturnType<typeof prepareUses>;

export interface UsesRecovery {
  updates: Data;
  rolls: Roll[];
  destroy: boolean;
}

export function prepareUses(uses: UsesSource) {
  const max = Number(uses.max);
  return { ...uses, max, value: Math.max(0, max - uses.spent) };
}

/** The item's own uses, and those of its activities. */
export async function recoverUses({ client, system }: Item5e, periods: Periods): Promise<UsesRecovery> {
  if (Array.isArray(periods) !== (client.generation === 13)) {
    throw new TypeError(`Here recoverUses takes ${client.generation === 13 ? "an array" : "a Map"} of periods.`);
  }
  const counts = Array.isArray(periods) ? new Map(periods.map((period) => [period, 1])) : periods;
  const result: UsesRecovery = { updates: {}, rolls: [], destroy: false };
  const activities = system.activities?.map(({ id, uses }) => [`system.activities.${id}`, uses] as const) ?? [];
  for (const [path, uses] of [["system", system.uses] as const, ...activities]) {
    const update = uses && (await usesUpdate(client, uses, counts, result.rolls));
    if (!uses || !update) continue;
    setProperty(result.updates, `${path}.uses`, update);
    const perishes = uses.autoDestroy === true && uses.recovery.some(({ type }) => type === "loseAll");
    result.destroy ||= perishes && Number(update.spent) >= uses.max;
  }
  return result;
}

/** Undefined for no update, and empty for a formula that changes nothing. Only dnd5e 5.3 writes a count that is so already. */
async function usesUpdate(
  client: Client,
  uses: Uses,
  counts: Map<string, number>,
  rolls: Roll[],
): Promise<{ spent?: number } | undefined> {
  const [recovery] = [...counts].flatMap(([period, count]) =>
    uses.recovery.filter((each) => each.period === period && count >= 1),
  );
  if (!recovery) return undefined;
  if (recovery.type !== "formula") {
    const spent = recovery.type === "recoverAll" ? 0 : uses.max;
    return client.generation === 14 && spent === uses.spent ? undefined : { spent };
  }

  const times = multiple(client, uses, recovery, counts.get(recovery.period) ?? 1);
  const formula = (recovery.formula ?? "0").replace(/(?<![d\d])(?:\d+|(?=d))/g, (count) =>
    String(Number(count || 1) * times),
  );
  const roll = await new Roll(client, formula).evaluate();
  const spent = Math.min(Math.max(0, uses.spent - roll.total), uses.max);
  if (spent === uses.spent) return {};
  if (roll.dice.length > 0) rolls.push(roll);
  return { spent };
}

/**
 * How many times over a formula is rolled. Under gritty realism dnd5e 5.3 takes any day for seven. dnd5e 6 goes by
 * the count that it is given, up to as many as must fill the item.
 */
function multiple(client: Client, { max }: Uses, { period, formula = "0" }: Recovery, count: number): number {
  if (client.generation === 13) {
    return DAILY_PERIODS.includes(period) && client.system.settings.restVariant === "gritty" ? 7 : 1;
  }
  const lowest = formula.replaceAll(" ", "").replace(/(\d*)d\d+/g, (_die, dice: string) => dice || "1");
  const least = (lowest.match(/[+-]?\d+/g) ?? []).reduce((sum, term) => sum + Number(term), 0);
  return count > 1 ? Math.min(count, Math.ceil(max / (least || 1))) : 1;
}
