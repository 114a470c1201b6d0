import type { Gives, Slot } from "./encounters.rules";
import type { TableKind } from "./tables.rules";

/** A result of a built-in table, in one language. */
export interface Result {
  /** Its terrain and its own id: "forest/acorn-barrage". */
  id: string;
  name: string;
  /** With dnd5e's roll links as they are typed. */
  text: string;
  /** How many faces of its table's die it has. */
  weight: number;
  dangerous?: true | undefined;
  gives?: Gives | undefined;
}

/** One language's file: every built-in table, by terrain. */
export type Results = Record<string, Record<TableKind, Result[]> | undefined>;

export function resultsPath(language: string): string {
  return `lang/tables/${language}.json`;
}

export function facesOf(results: readonly Result[]): number {
  return results.reduce((faces, { weight }) => faces + weight, 0);
}

export function resultAt(results: readonly Result[], face: number): Result {
  let last = 0;
  const result = results.find(({ weight }) => (last += weight) >= face);
  if (!result) throw new RangeError(`No result has the face ${face}`);
  return result;
}

/** The results that can stand in for this one without changing the chance of danger. */
function poolOf(table: readonly Result[], { dangerous }: Result): Result[] {
  return table.filter((other) => other.dangerous === dangerous);
}

export function slotOf(tableId: string, table: readonly Result[], result: Result): Slot {
  const pool = poolOf(table, result);
  return { pool: `${tableId}${result.dangerous ? "D" : ""}`, index: pool.indexOf(result), size: pool.length };
}

/** Of the results that can stand in for this one, those that the fewest campers have met. `met` has each camper's bits. */
export function freshest(table: readonly Result[], result: Result, met: readonly number[]): Result[] {
  const pool = poolOf(table, result);
  const counts = pool.map((_, index) => met.filter((bits) => bits & (1 << index)).length);
  return pool.filter((_, index) => counts[index] === Math.min(...counts));
}

/** Tells whether a result still says what it did when it was drawn. */
export function digestOf(words: string): number {
  // Format 2 read a paragraph break as a space.
  return words
    .replaceAll("\n", " ")
    .split("")
    .reduce((digest, letter) => (Math.imul(digest, 31) + letter.charCodeAt(0)) | 0, 0);
}

/** A result whose name starts with this gets a creature. It is in the name so that a GM can type it in any table. */
export const DANGER_MARK = "Danger:";

/** The id of a table in the module's compendium. Foundry's ids have exactly 16 characters. */
export function builtInTableId(kind: TableKind, terrainId: string): string {
  return `${kind === "wakes" ? "wakes" : "wilds"}${terrainId}`.slice(0, 16).padEnd(16, "0");
}

export function readResultName(name: string): { title: string; dangerous: boolean } {
  const trimmed = name.trim();
  const dangerous = trimmed.toLowerCase().startsWith(DANGER_MARK.toLowerCase());
  return { title: dangerous ? trimmed.slice(DANGER_MARK.length).trim() : trimmed, dangerous };
}
