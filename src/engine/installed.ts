import type { Episode, KindId } from "./episode/episode.rules";
import type { Rulebook } from "./rulebook.rules";
import type { Feature, Features, Kind, Stage } from "./seams";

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

export function kindCalled(id: KindId): Kind {
  const kind = features().kinds.find((each) => each.id === id);
  if (!kind) throw new RangeError(`No kind of episode is called "${id}"`);
  return kind;
}

export function kindOf({ request }: Episode): Kind {
  return kindCalled(request.kind);
}

export function stagesOf({ request }: Episode): Stage[] {
  return (request.stages ?? []).flatMap((frozen) => features().stages.find(({ id }) => id === frozen) ?? []);
}
