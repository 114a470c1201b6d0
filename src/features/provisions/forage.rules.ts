import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { BUILT_IN_TERRAINS, type Terrain } from "../place/place.rules";
import { SUPPLIES, type Supply } from "./provisions.rules";

const FORAGING_DCS: Record<string, number> = {
  coastal: 10,
  forest: 10,
  swamp: 10,
  grassland: 15,
  hill: 15,
  arctic: 20,
  desert: 20,
  mountain: 20,
  underdark: 20,
};
const MIDDLING_DC = 15;
/** Sand, and salt water. */
const DRY_HABITATS = ["desert", "underwater"];

export function suppliesIn(rules: Pick<Ruleset, Supply>): Supply[] {
  return SUPPLIES.filter((supply) => rules[supply]);
}

/** What a terrain offers. Where the house rules do not say, a GM's own terrain goes by its habitat. */
export function foragingIn(terrain: Terrain): { foragingDc: number; hasWater: boolean } {
  const { habitat } = BUILT_IN_TERRAINS.find(({ id }) => id === terrain.id) ?? terrain;
  const { foragingDc = FORAGING_DCS[habitat] ?? MIDDLING_DC, hasWater = !DRY_HABITATS.includes(habitat) } = terrain;
  return { foragingDc, hasWater };
}

export function mouthsFed(total: number, dc: number, step: number): number {
  return total < dc ? 0 : 1 + Math.floor((total - dc) / step);
}

export interface Camper {
  id: string;
  /** The days that they carry of each supply that they need and that the site does not give. */
  days: number[];
  hungry: number;
}

/** Those with the least come first. Among equals it is whoever has gone longest without. */
export function firstServed(campers: readonly Camper[], mouths: number): string[] {
  const least = ({ days }: Camper): number => Math.min(...days);
  const all = ({ days }: Camper): number => days.reduce((sum, each) => sum + each, 0);
  return campers
    .filter(({ days }) => days.length > 0)
    .sort((a, b) => least(a) - least(b) || all(a) - all(b) || b.hungry - a.hungry)
    .slice(0, mouths)
    .map(({ id }) => id);
}
