import type { Data } from "../common/data.ts";
import type { WorldData } from "../common/protocol.ts";
import { BLANK_SCENE, BLANK_TOKEN } from "../core/documents/scene.ts";
import { GRID_TYPES } from "../core/grid.ts";
import { idOf, scene, token } from "./documents.ts";
import { PARTY } from "./world.ts";

export const OVERLAND = "The Salt Coast";

function region(name: string, [x, y, width, height]: number[], place: Data): Data {
  const system = { terrain: "", population: "", settlement: "", ...place };
  const behaviors = [{ _id: idOf("place"), type: "make-camp.place", system }];
  return { _id: idOf(name), name, shapes: [{ x, y, width, height }], behaviors };
}

/** Adds a map of 6-mile hexes, 9 across and 7 down, with the party's token in the westmost hex of the third row. */
export function withOverlandMap(world: WorldData): WorldData {
  const map = scene(OVERLAND, {
    ...BLANK_SCENE,
    width: 950,
    height: 636,
    padding: 0,
    grid: { type: GRID_TYPES.hexOddRows, size: 100, distance: 6, units: "mi" },
    flags: { "make-camp": { terrain: "grassland" } },
    tokens: [{ ...BLANK_TOKEN, ...token(PARTY, 0, 173) }],
    regions: [
      region("Saltmarsh", [5, 188, 90, 86], { settlement: "Saltmarsh", population: "settled" }),
      region("Highford", [805, 534, 90, 86], { settlement: "Highford", terrain: "hills" }),
      region("Oakwood", [275, 0, 300, 360], { terrain: "forest" }),
      region("The Fens", [125, 447, 400, 189], { terrain: "swamp" }),
      region("Grey Peaks", [675, 0, 275, 188], { terrain: "mountain" }),
      region("The Downs", [625, 274, 325, 362], { terrain: "hills" }),
    ],
  });
  world.Scene.push(map);
  return world;
}
