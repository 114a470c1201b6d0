import type { Rulebook } from "./rulebook.rules";
import type { Feature, Features } from "./seams";

// The engine imports no feature. `main.ts` hands it the list.

let installed: Features | undefined;

export function install(list: Feature[]): void {
  installed = combine(list);
}

export function combine(list: Feature[]): Features {
  return {
    list,
    kinds: list.flatMap(({ kinds = [] }) => kinds),
    stages: list.flatMap(({ stages = [] }) => stages),
    restEffects: list.flatMap(({ restEffects = [] }) => restEffects),
    panels: list.flatMap(({ panels = [] }) => panels),
    standing: list.flatMap(({ standing }) => standing ?? []),
    ruleset: list.flatMap(({ houseRules }) => houseRules ?? []),
  };
}

/** Every feature, switched on or not, for reading and finishing what is stored. New requests use `featuresOn`. */
export function features(): Features {
  if (!installed) throw new Error("The features are used before they are installed");
  return installed;
}

/** The part of the features that `*.rules.ts` files take. */
export function rulebook(): Rulebook {
  return features();
}
