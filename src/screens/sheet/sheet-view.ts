import { characterOf } from "../../foundry/characters";
import { isGroup } from "../../foundry/dnd5e";
import { numeral, plural, t } from "../../foundry/i18n";
import { rulesetOrDefault } from "../../foundry/settings";
import { readableLedgerOf } from "../../foundry/store";
import type { Standing } from "../../rules/standing";
import { freeRestObstacle, shortRestsLeft } from "../../rules/ways";

/** The counts in a sheet's header. */
export interface Glance {
  /** All of it in words, for a tooltip and a screen reader. */
  label: string;
  shortRests: string;
  freeRest: boolean;
}

/** A player can camp with a group that they only observe, by leading it with a character of their own. */
export function mayCamp(actor: Actor): boolean {
  return isGroup(actor) || characterOf(actor)?.isOwner === true;
}

export function glanceOf(actor: Actor): Glance | undefined {
  const character = characterOf(actor);
  const standing = character && readableLedgerOf(character)?.standing;
  if (!standing) return undefined;
  const ruleset = rulesetOrDefault();
  const left = shortRestsLeft(standing, ruleset);
  return {
    label: `${plural("Standing.ShortRests", left)} · ${freeRestText(standing)}`,
    shortRests: `${numeral(left)}/${numeral(ruleset.shortRests)}`,
    freeRest: !freeRestObstacle(standing),
  };
}

export function freeRestText(standing: Standing): string {
  return t(`Standing.Free.${freeRestObstacle(standing)?.cause ?? "ready"}`);
}
