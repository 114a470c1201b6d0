import type { Amounts, Belonging } from "../../platform/dnd5e/belongings.rules";
import type { Supply } from "./provisions.rules";
import { A_DAY, holdsPints, provisionIn, type Provision } from "./recognise.rules";

/** An item, as so many portions of food or water. */
export interface Stock extends Helping {
  item: Belonging;
}

/** Portions of food or water. Those that were eaten from the sheet today have no item. */
export interface Helping extends Provision {
  item?: Belonging;
  left: number;
  /** The portions that it has when it has been filled, if it can be. */
  full?: number | undefined;
}

/** Portions, by item id. */
export type Portions = Record<string, number>;

/** In the order in which they are used: what spoils, then what can be refilled, then rations, then other food. */
export function stocksIn(items: readonly Belonging[]): Stock[] {
  const stocks = items.flatMap((item) => stockOf(item) ?? []);
  for (const skin of items.filter(holdsPints)) {
    const contents = items.filter(({ container }) => container === skin.id);
    const [first, ...others] = stocks.filter(({ item, water }) => water > 0 && contents.includes(item));
    if (!first || others.length + 1 < contents.length) continue;
    first.full = Math.floor((A_DAY - amountIn(others, "water")) / first.water);
  }
  const rank = ({ fresh, full, spare }: Stock): number => (fresh ? 0 : spare ? 3 : full === undefined ? 2 : 1);
  return stocks.sort((a, b) => rank(a) - rank(b));
}

export function stockOf(item: Belonging): Stock | undefined {
  const provision = provisionIn(item);
  if (!provision) return undefined;
  const all = item.quantity * provision.portions;
  const left = Math.max(0, all - (item.uses > 0 ? item.spent : 0) - item.used);
  return { ...provision, item, left, full: provision.vessel && provision.food === 0 ? all : undefined };
}

/** The 2024 waterskins whose pints dnd5e has deleted. */
export function emptySkinsIn(items: readonly Belonging[]): Belonging[] {
  return items.filter((skin) => holdsPints(skin) && !items.some(({ container }) => container === skin.id));
}

export function amountIn(stocks: readonly Helping[], supply: Supply): number {
  return stocks.reduce((sum, stock) => sum + stock.left * stock[supply], 0);
}

export function daysIn(stocks: readonly Helping[], supply: Supply): number {
  return Math.floor(amountIn(stocks, supply) / A_DAY);
}

export function filled(stocks: readonly Helping[]): Helping[] {
  return stocks.map((stock) => ({ ...stock, left: Math.max(stock.left, stock.full ?? 0) }));
}

/** The stocks once an amount has been taken from the first that have any. */
export function afterTaking(stocks: readonly Helping[], supply: Supply, amount: number): Helping[] {
  let wanted = amount;
  return stocks.map((stock) => {
    const portions = wanted > 0 && stock[supply] > 0 ? Math.min(stock.left, Math.ceil(wanted / stock[supply])) : 0;
    wanted -= portions * stock[supply];
    return { ...stock, left: stock.left - portions };
  });
}

/** What is gone from the same stocks, in the same order. */
export function portionsGone(before: readonly Stock[], after: readonly Helping[]): Portions {
  const gone = before.map(({ item, left }, index) => [item.id, left - (after[index]?.left ?? left)] as const);
  return Object.fromEntries(gone.filter(([, portions]) => portions > 0));
}

/**
 * What an item's fields must say for it to have its stock's portions. The uses show the piece that has been started.
 * An item that is used up stays, with a quantity of 0: one write can then take it, and one can give it back.
 * All its uses are spent too, or dnd5e would let it be used for ever.
 */
export function amountsFor({ item, left, portions, vessel }: Stock): Amounts {
  const isCounted = item.uses === portions;
  const least = isCounted && !item.autoDestroy ? 1 : 0;
  const quantity = vessel ? item.quantity : Math.max(least, Math.ceil(left / portions));
  if (quantity === 0) return { quantity, spent: item.uses, used: 0 };
  const gone = Math.max(0, quantity * portions - left);
  const spent = !isCounted ? 0 : left === 0 ? Math.min(gone, portions) : gone % portions;
  return { quantity, spent, used: gone - spent };
}
