import { kindOf } from "../../engine/installed";
import { atStakeFor } from "../../engine/party/going-on";
import { standingOf } from "../../engine/party/owed";
import type { Standing } from "../../engine/record/standing.rules";
import { readableRecordOf } from "../../engine/record/store";
import { shortRestsLeft } from "../../engine/rest/booking.rules";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { freeRestObstacle } from "../../features/quest/quest.rules";
import { characterOf } from "../../platform/dnd5e/characters";
import { isGroup } from "../../platform/dnd5e/documents";
import { numeral, plural, t } from "../../platform/foundry/i18n";

/** The counts in a sheet's header. */
export interface Glance {
  /** All of it in words, for a tooltip and a screen reader. */
  label: string;
  shortRests: string;
  /** Absent without quests. */
  freeRest: boolean | undefined;
  /** The icon of a rest or leg that is open, or still to be taken. */
  openIcon: string | undefined;
}

/** A player can camp with a group that they only observe, by leading it with a character of their own. */
export function mayCamp(actor: Actor): boolean {
  return isGroup(actor) || characterOf(actor)?.isOwner === true;
}

export function glanceOf(actor: Actor): Glance | undefined {
  const character = characterOf(actor);
  const standing = character && readableRecordOf(character) && standingOf(character);
  if (!standing) return undefined;
  const ruleset = rulesetOrDefault();
  const left = shortRestsLeft(standing, ruleset);
  const open = atStakeFor(character).at(-1)?.episode;
  const parts = [
    plural("Standing.ShortRests", left),
    ruleset.quests && freeRestText(standing),
    open && t("Standing.Open", { title: kindOf(open).title(open) }),
  ];
  return {
    label: parts.filter(Boolean).join(" · "),
    openIcon: open && kindOf(open).icon,
    shortRests: `${numeral(left)}/${numeral(ruleset.shortRests)}`,
    freeRest: ruleset.quests ? !freeRestObstacle(standing) : undefined,
  };
}

export function freeRestText(standing: Standing): string {
  return t(`Standing.Free.${freeRestObstacle(standing) ?? "ready"}`);
}
