import { DEADLY_EXHAUSTION } from "../../platform/dnd5e/rest/recovery.rules";
import type { Course, Meal, Supply } from "./provisions.rules";
import { A_DAY } from "./recognise.rules";
import { afterTaking, amountIn, daysIn, portionsGone, type Helping, type Portions, type Stock } from "./stock.rules";

/** What one character needs of a rest. */
export interface Appetite {
  days: number;
  /** For each supply that they need, the days of it that cost them nothing. */
  free: Partial<Record<Supply, number>>;
}

export interface Served extends Pick<Meal, Supply> {
  /** What is left of their own. */
  pack: Helping[];
  /** What they take from the group. */
  drawn: Portions;
}

/** Only whole days count, so what is too little for one stays in the pack. */
export function serve({ days, free }: Appetite, own: readonly Helping[], shared: readonly Stock[] = []): Served {
  const stocks = [...own, ...shared];
  const courseOf = (supply: Supply): Course | undefined => {
    if (free[supply] === undefined) return undefined;
    const given = Math.min(days, free[supply]);
    const packed = Math.min(days - given, daysIn(stocks, supply));
    return { free: given, packed, missed: days - given - packed };
  };

  const [food, water] = [courseOf("food"), courseOf("water")];
  const fed = afterTaking(stocks, "food", (food?.packed ?? 0) * A_DAY);
  // Some food is drink too.
  const withFood = amountIn(stocks, "water") - amountIn(fed, "water");
  const left = afterTaking(fed, "water", (water?.packed ?? 0) * A_DAY - withFood);
  return { food, water, pack: left.slice(0, own.length), drawn: portionsGone(shared, left.slice(own.length)) };
}

export function goesWithout({ food, water }: Pick<Meal, Supply>): boolean {
  return Boolean(food?.missed) || Boolean(water?.missed);
}

/** The days before the first of several characters goes without, if each has their own and then the group's. */
export function daysForAll(own: readonly number[], shared: number): number {
  const poorestFirst = own.toSorted((a, b) => a - b);
  let pooled = shared;
  // However many of the poorest pool what they have with the group's, it has to last them all.
  return Math.min(...poorestFirst.map((days, index) => Math.floor((pooled += days) / (index + 1))));
}

export interface Body {
  exhaustion: number;
  /** Days in a row without food. */
  hungry: number;
  constitution: number;
  /** The world plays by the rules of 2014. */
  legacy: boolean;
}

const DAYS_WITHOUT_FOOD = { modern: 4, legacy: 3 };

/** What going without does. Supplies run out, so the days missed are the last ones. Nobody dies of it while away. */
export function afterMeal(
  body: Body,
  { food, water }: Pick<Meal, Supply>,
  isAway = false,
): Pick<Body, "exhaustion" | "hungry"> {
  const { legacy, constitution } = body;
  const endurance = legacy ? Math.max(1, DAYS_WITHOUT_FOOD.legacy + constitution) : DAYS_WITHOUT_FOOD.modern;
  const [unfed, dry] = [food?.missed ?? 0, water?.missed ?? 0];
  let { exhaustion } = body;
  let hungry = food && food.free + food.packed === 0 ? body.hungry : 0;
  for (let daysLeft = Math.max(unfed, dry); daysLeft > 0; daysLeft--) {
    if (daysLeft <= dry) exhaustion += legacy && exhaustion > 0 ? 2 : 1;
    if (daysLeft <= unfed && ++hungry > endurance) exhaustion += 1;
  }
  return {
    exhaustion: Math.min(exhaustion, isAway ? Math.max(body.exhaustion, DEADLY_EXHAUSTION - 1) : DEADLY_EXHAUSTION),
    hungry,
  };
}
