// Deciding what the dice will show, and who sees them.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { capitalize } from "../../../sandbox/common/text.ts";
import { ABILITIES, SKILLS } from "../../../sandbox/dnd5e/skills.ts";
import type { Seat } from "../seat.ts";
import { currentTable } from "./session.ts";

/** Faces of the d100 that settle any question but one at "impossible+". */
export const YES = 1;
export const NO = 100;

/** Faces of the d20 with which Wren, at +5, passes or fails a check in the swamp. */
export const PASS = 15;
export const FAIL = 2;

// Dice for a whole night: the search, then the weather and the disturbance.
export const QUIET = { d20: [PASS], d100: [NO, NO] };
export const DISTURBED = { d20: [PASS], d100: [NO, YES] };
export const RAINY = { d20: [PASS], d100: [YES, NO] };
/** In the mountains: no campsite, dry, undisturbed, and only a short rest. */
export const POOR = { d20: [1], d100: [NO, NO, NO] };

export function fixDice({ d20 = [], d100 = [] }: { d20?: number[]; d100?: number[] }): void {
  currentTable().dice.fix(20, d20);
  currentTable().dice.fix(100, d100);
}

/** What the dice of one size have shown. */
export function rolled(faces: number): number[] {
  const dice = currentTable().dice.rolled;
  return dice.filter((die) => die.faces === faces).map(({ result }) => result);
}

/** The size of every die rolled. */
export function facesRolled(): number[] {
  return currentTable().dice.rolled.map(({ faces }) => faces);
}

interface TableEntry {
  id: string;
  kind: string;
  weight: number;
  name: string;
  text: string;
  gives?: { food?: number; water?: number };
}

export function tableEntries(from: "wakes" | "wilderness", terrain: string): TableEntry[] {
  return parse(readFileSync(new URL(`../../../tables/${terrain}.yaml`, import.meta.url), "utf8"))[from];
}

/** A result's text as dnd5e shows its roll links. */
export function asRead(text: string): string {
  return text.replace(/\[\[\/\w+ (.*?)]]/g, (_, config: string) => {
    const { dc, ability, skill, formula, type } = Object.fromEntries(config.split(" ").map((pair) => pair.split("=")));
    if (dc) return `DC ${dc} ${ABILITIES[ability]?.label}${skill ? ` (${SKILLS[skill]?.label})` : ""}`;
    return formula ? `${formula} ${capitalize(type)}` : config;
  });
}

/**
 * Makes the next roll on a built-in table the first result of this kind, or the one with this id, and gives it as it is read.
 * A character who has met it already gets another.
 */
export function nextDraw(from: "wakes" | "wilderness", kind = "harmless", terrain = "swamp"): TableEntry {
  const entries = tableEntries(from, terrain);
  const faces = entries.flatMap((entry) => Array<TableEntry>(entry.weight).fill(entry));
  const index = faces.findIndex((entry) => entry.kind === kind || entry.id === kind);
  currentTable().dice.fix(faces.length, [index + 1]);
  return { ...faces[index]!, text: asRead(faces[index]!.text) };
}

const MODES = {
  13: { private: "gmroll", blind: "blindroll", self: "selfroll" },
  14: { private: "gm", blind: "blind", self: "self" },
};
export type Visibility = keyof (typeof MODES)[14];

export function rollMode(visibility: Visibility): string {
  return MODES[currentTable().generation][visibility];
}

export function rollAs(seat: Seat, visibility: Visibility): Promise<void> {
  return seat.fill("Who sees my rolls", rollMode(visibility));
}
