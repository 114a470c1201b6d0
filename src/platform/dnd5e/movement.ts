import type { Movement } from "./documents";

/** In feet, with conditions and encumbrance already applied by dnd5e. */
export function speedOf(movement: Movement | undefined, kind: "walk" | "fly" | "swim"): number {
  const speed = Number(movement?.speeds?.[kind] ?? movement?.[kind]) || 0;
  return Math.round(dnd5e.utils.convertLength(speed, movement?.units || "ft", "ft", { strict: false }));
}
