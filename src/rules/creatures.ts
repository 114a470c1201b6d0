export interface Creature {
  name: string;
  uuid: string;
  cr: number;
  type: string;
  /** dnd5e habitat ids, or the words of a 2014 creature's environment. */
  habitats: string[];
  /** It cannot leave the water, or has no reason to attack a traveller. */
  unfit?: boolean;
}

export interface Foes {
  name: string;
  uuid: string;
  count: number;
}

// Experience by challenge rating, and the low and moderate encounter budgets by level, from SRD 5.2.
const FRACTIONAL_XP = 200;
// prettier-ignore
const XP_BY_CR = [
  0, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000, 18000, 20000,
  22000, 25000,
];
// prettier-ignore
const LOW_BUDGET = [
  50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400,
];
// prettier-ignore
const MODERATE_BUDGET = [
  75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200,
];

/** A fight under this share of the budget is no danger. */
const WORTH_FIGHTING = 0.4;
/** Foes who outnumber the campers hit harder than their experience says. */
const OUTNUMBERED = 1.5;
const MOST_FOES = 8;
const TAME = /horse$|pony|mule|camel|^goat$/i;

/** Every fair fight in a habitat. Creatures that live anywhere fill in only when no native one fits. */
export function fairFights(creatures: readonly Creature[], habitat: string, levels: readonly number[]): Foes[] {
  // The 2014 and 2024 packs share most names, and a name listed twice would come up twice as often.
  const fightsIn = (where: string): Foes[] => {
    const locals = creatures.filter((creature) => creature.habitats.includes(where) && isThreat(creature));
    return [...new Map(locals.flatMap((one) => fairFight(one, levels)).map((foes) => [foes.name, foes])).values()];
  };
  const native = fightsIn(habitat);
  return native.length > 0 ? native : fightsIn("any");
}

function isThreat({ name, type, cr, unfit }: Creature): boolean {
  return cr > 0 && !unfit && type !== "celestial" && !TAME.test(name);
}

function fairFight({ name, uuid, cr }: Creature, campers: readonly number[]): Foes[] {
  const levels = campers.map((level) => Math.min(Math.max(level, 1), LOW_BUDGET.length));
  if (cr > sum(levels) / levels.length) return [];

  // Nobody picks a lone character up again, so their fights are of low difficulty.
  const budgets = levels.length === 1 ? LOW_BUDGET : MODERATE_BUDGET;
  const budget = sum(levels.map((level) => budgets[level - 1] ?? 0));
  const xp = cr < 1 ? cr * FRACTIONAL_XP : (XP_BY_CR[Math.ceil(cr)] ?? Infinity);
  const weight = (count: number): number => xp * count * (count > levels.length ? OUTNUMBERED : 1);

  let count = Math.min(2 * levels.length, MOST_FOES);
  while (count > 0 && weight(count) > budget) count--;
  return count > 0 && weight(count) >= budget * WORTH_FIGHTING ? [{ name, uuid, count }] : [];
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, next) => total + next, 0);
}
