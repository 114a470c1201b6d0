import type { Creature, Experience, Foes } from "../../platform/dnd5e/creatures.rules";

/** dnd5e gives a creature below challenge rating 1 its share of this. */
const FRACTIONAL_XP = 200;
/** A fight under this share of the budget is no danger. */
const WORTH_FIGHTING = 0.4;
/** Foes who outnumber the campers hit harder than their experience says. */
const OUTNUMBERED = 1.5;
const LARGEST_FAIR_FIGHT = 8;
const TAME = /horse$|pony|mule|camel|^goat$/i;

/** Every fair fight in a habitat. Creatures that live anywhere fill in only when no native one fits. */
export function fairFights(
  creatures: readonly Creature[],
  habitat: string,
  levels: readonly number[],
  experience: Experience,
): Foes[] {
  // The 2014 and 2024 packs share most names, and a name listed twice would come up twice as often.
  const fightsIn = (where: string): Foes[] => {
    const locals = creatures.filter((creature) => creature.habitats.includes(where) && isThreat(creature));
    return [
      ...new Map(locals.flatMap((one) => fairFight(one, levels, experience)).map((foes) => [foes.name, foes])).values(),
    ];
  };
  const native = fightsIn(habitat);
  return native.length > 0 ? native : fightsIn("any");
}

function isThreat({ name, type, cr, unfit }: Creature): boolean {
  return cr > 0 && !unfit && type !== "celestial" && !TAME.test(name);
}

function fairFight(
  { name, uuid, cr }: Creature,
  campers: readonly number[],
  { byRating, budgets }: Experience,
): Foes[] {
  const levels = campers.map((level) => Math.min(Math.max(level, 1), budgets.length - 1));
  if (cr > sum(levels) / levels.length) return [];

  // A lone character who drops has nobody to heal them, so their fights are of low difficulty.
  const difficulty = levels.length === 1 ? 0 : 1;
  const budget = sum(levels.map((level) => budgets[level]?.[difficulty] ?? 0));
  const xp = cr < 1 ? cr * FRACTIONAL_XP : (byRating[Math.ceil(cr)] ?? Infinity);
  const weight = (count: number): number => xp * count * (count > levels.length ? OUTNUMBERED : 1);

  let count = Math.min(2 * levels.length, LARGEST_FAIR_FIGHT);
  while (count > 0 && weight(count) > budget) count--;
  return count > 0 && weight(count) >= budget * WORTH_FIGHTING ? [{ name, uuid, count }] : [];
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, next) => total + next, 0);
}
