// Numbers of the System Reference Document, in dnd5e's form. [dnd5e: config]

/** The experience that a creature is worth, by its whole challenge rating. */
export const CR_EXP_LEVELS = [
  10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000, 18000, 20000,
  22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
];

/** An NPC's data with the experience that it is worth. [dnd5e: data/actor/npc; documents/actor/actor, getCRExp] */
export function withExperience<Npc extends { details: { cr?: number | null } }>(npc: Npc): Npc {
  const cr = npc.details.cr ?? 0;
  const value = cr < 1 ? Math.max(200 * cr, 10) : (CR_EXP_LEVELS[cr] ?? Math.max(...CR_EXP_LEVELS));
  return Object.freeze({ ...npc, details: Object.freeze({ ...npc.details, xp: Object.freeze({ value }) }) });
}

/** One character's budget for an encounter of low, moderate and high difficulty, by level from 0. */
export const ENCOUNTER_DIFFICULTY = [
  [0, 0, 0],
  [50, 75, 100],
  [100, 150, 200],
  [150, 225, 400],
  [250, 375, 500],
  [500, 750, 1100],
  [600, 1000, 1400],
  [750, 1300, 1700],
  [1000, 1700, 2100],
  [1300, 2000, 2600],
  [1600, 2300, 3100],
  [1900, 2900, 4100],
  [2200, 3700, 4700],
  [2600, 4200, 5400],
  [2900, 4900, 6200],
  [3300, 5400, 7800],
  [3800, 6100, 9800],
  [4500, 7200, 11700],
  [5000, 8700, 14200],
  [5500, 10700, 17200],
  [6400, 13200, 22000],
];
