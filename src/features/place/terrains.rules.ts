import { BUILT_IN_TERRAINS, type Terrain } from "./place.rules";

/** Beyond the default nine. Each has its name, tables and banner, for a GM to add in the editor. */
const SPARE_TERRAINS: Terrain[] = [
  { id: "jungle", dc: 12, precipitation: "likely", habitat: "forest" },
  { id: "openWater", dc: 14, precipitation: "average", habitat: "coastal", foragingDc: 15, hasWater: false },
];

export const UNDERGROUND = "subterranean";

export const KNOWN_TERRAINS = [...BUILT_IN_TERRAINS, ...SPARE_TERRAINS];

export function sparesBeside(terrains: readonly Terrain[]): Terrain[] {
  return SPARE_TERRAINS.filter((spare) => !terrains.some(({ id }) => id.toLowerCase() === spare.id.toLowerCase()));
}

/** The id of the known terrain that this one is, or else of the one with its habitat. */
export function likeness({ id, habitat }: Pick<Terrain, "id" | "habitat">): string | undefined {
  const like =
    KNOWN_TERRAINS.find((known) => known.id.toLowerCase() === id.toLowerCase()) ??
    KNOWN_TERRAINS.find((known) => known.habitat === habitat);
  return like?.id ?? (habitat === "underwater" ? "openWater" : undefined);
}
