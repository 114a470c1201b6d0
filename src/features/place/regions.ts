import { MAX_NAME_LENGTH } from "../../engine/ruleset/ruleset.rules";
import { registerRegionBehavior } from "../../platform/foundry/region-behavior";
import { populationOptions, terrainOptions } from "./names";
import { POPULATIONS } from "./place.rules";

type Listener = (actor: Actor, settlement: string) => void;

const listeners: Listener[] = [];

/** Called on the client that moved a token into a region that names a settlement. */
export function onSettlementEntered(listener: Listener): void {
  listeners.push(listener);
}

export function registerRegions(): void {
  registerRegionBehavior({
    terrains: terrainOptions,
    populations: () => Object.fromEntries(populationOptions(POPULATIONS).map(({ value, label }) => [value, label])),
    entered(actor, settlement) {
      for (const listener of listeners) listener(actor, settlement.slice(0, MAX_NAME_LENGTH));
    },
  });
}
