export interface Creature {
  name: string;
  uuid: string;
  cr: number;
  type: string;
  /** dnd5e habitat ids, or the words of a 2014 creature's environment. */
  habitats: string[];
  /** It cannot leave the water, is not a whole creature, or has no reason to attack a traveller. */
  unfit?: boolean;
}

/** Several of one creature. */
export interface Foes {
  name: string;
  uuid: string;
  count: number;
}

/** Whether a UUID has the form of an actor's. The actor need not exist. */
export function linksToActor(uuid: string): boolean {
  return /^(?:Compendium\.[^.]+\.[^.]+\.)?Actor\.\w+$/.test(uuid);
}

/** dnd5e's tables for building encounters. */
export interface Experience {
  /** By challenge rating, from 1 up. */
  byRating: readonly number[];
  /** By a character's level: their low, moderate and high budget. */
  budgets: readonly (readonly number[])[];
}
