import type { Character, Movement } from "./dnd5e";

/** In feet. */
export function speedOf(movement: Movement | undefined, kind: "walk" | "swim"): number {
  const speed = Number(movement?.speeds?.[kind] ?? movement?.[kind]) || 0;
  return Math.round(dnd5e.utils.convertLength(speed, movement?.units || "ft", "ft", { strict: false }));
}

/** With conditions and encumbrance already applied by dnd5e. */
export function walkingSpeed(actor: Character): number {
  return speedOf(actor.system.attributes.movement, "walk");
}
