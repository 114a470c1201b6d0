import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { formOf } from "../../platform/characters";
import type { Character } from "../../platform/dnd5e";
import { t } from "../../platform/i18n";
import { walkingSpeed } from "../../platform/movement";
import { distance } from "../../platform/units";
import { rangeAt, type Range } from "./travel.rules";
import type { InnRange } from "./whereabouts.rules";

/** In feet. A party moves at its slowest member's speed. */
export function speedOf(travellers: Character[]): number {
  return Math.min(...travellers.map((traveller) => walkingSpeed(formOf(traveller))));
}

export function rangeOf(travellers: Character[]): Range {
  return rangeAt(speedOf(travellers), rulesetOrDefault());
}

export function innRangeOf(travellers: Character[]): InnRange {
  return { home: rulesetOrDefault().homeSettlement || null, limit: rangeOf(travellers).innLimit };
}

export function rangeText({ day, innLimit }: Range): string {
  return t("Travel.Range", { day: distance(day), limit: distance(innLimit) });
}
