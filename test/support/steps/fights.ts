// Meeting danger. With only crocodiles to be had, Wren meets one and the party three.
import type { PackData } from "../../../sandbox/common/module-package.ts";
import { CREATURE_PACK } from "../../../sandbox/seed/creatures.ts";
import type { Seat } from "../seat.ts";
import { IN_THE_SWAMP, makeCamp } from "./camping.ts";
import { fixDice, nextDraw, NO, PASS, YES } from "./dice.ts";

export function crocodiles(more: Partial<PackData> = {}): PackData[] {
  return [{ ...CREATURE_PACK, documents: CREATURE_PACK.documents.filter(({ name }) => name === "Crocodile"), ...more }];
}

/** Faces of the foes' d20 for Stealth. */
export const UNHEARD = 20;
export const HEARD = 1;

/** A night in the swamp, up to the danger. With `stealth` the party camps, and keeps watch. */
export async function meetDanger(seat: Seat, stealth?: number): Promise<void> {
  fixDice({ d20: stealth ? [PASS, stealth] : [PASS], d100: [NO, YES] });
  nextDraw("wakes", "dangerous");
  await makeCamp(seat, { ...IN_THE_SWAMP, fields: { "With the party": stealth !== undefined } });
}
