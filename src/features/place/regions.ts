import { MAX_NAME_LENGTH } from "../../engine/ruleset/ruleset.rules";
import { registerRegionBehavior } from "../../platform/foundry/region-behavior";
import { populationOptions, terrainOptions } from "./names";
import { POPULATIONS } from "./place.rules";

export function registerRegions(entered: (actor: Actor, settlement: string) => void): void {
  registerRegionBehavior({
    terrains: terrainOptions,
    populations: () => Object.fromEntries(populationOptions(POPULATIONS).map(({ value, label }) => [value, label])),
    entered(actor, settlement) {
      entered(actor, settlement.slice(0, MAX_NAME_LENGTH));
    },
  });
}
