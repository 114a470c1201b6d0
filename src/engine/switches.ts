import { t } from "../platform/foundry/i18n";
import { refuse } from "../platform/foundry/notices";
import type { KindId } from "./episode/episode.rules";
import { combine, features } from "./installed";
import type { Ruleset } from "./ruleset/ruleset.rules";
import { rulesetOrDefault } from "./ruleset/settings";
import type { Feature, Features, RestEffect } from "./seams";

export function isOn(feature: Feature): boolean {
  return feature.isOn?.(rulesetOrDefault()) ?? true;
}

/** The house rules that are a yes or a no. */
type Switch = { [Key in keyof Ruleset]-?: Ruleset[Key] extends boolean ? Key : never }[keyof Ruleset];

/** Refuses a new request for a part of the game that the house rules have switched off. */
export function requireOn(part: Switch): void {
  if (!rulesetOrDefault()[part]) refuse("SwitchedOff", { part: t(`Rule.${part}`) });
}

/** The features that the ruleset has switched on, for new requests and for screens. */
export function featuresOn(): Features {
  return combine(features().list.filter(isOn));
}

/** A kind keeps its own feature's effects when that is switched off, so an open stay at an inn is still paid for. */
export function restEffectsFor(kind: KindId): RestEffect[] {
  const active = features().list.filter((feature) => isOn(feature) || feature.kinds?.some(({ id }) => id === kind));
  return combine(active).restEffects.filter((effect) => effect.appliesTo?.(kind) ?? true);
}
