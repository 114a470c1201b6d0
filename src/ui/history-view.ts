import type { Character } from "../foundry/dnd5e";
import { statusOf, subtitleOf, tagsOf, titleOf } from "../play/summary";
import type { Night } from "../rules/night-schema";
import { WAY_ICONS } from "./card-view";

let dates: Intl.DateTimeFormat | undefined;

/** What `parts/history.hbs` draws: one line, which unfolds to the night's card. */
export function historyRow(character: Character, night: Night, named = false): object {
  dates ??= new Intl.DateTimeFormat(game.i18n.lang, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });
  const title = titleOf(night);
  const status = statusOf(character.name, night);
  return {
    character: character.id,
    night: night.id,
    fold: `${named ? "top" : "past"}-${character.id}-${night.id}`,
    icon: WAY_ICONS[night.request.way],
    title: named ? `${character.name} · ${title}` : title,
    subtitle: subtitleOf(night),
    status: status === title ? "" : status,
    tags: tagsOf(night),
    // A date out of range would throw, and a player can edit this one.
    when: Number.isNaN(new Date(night.at).getTime()) ? "" : dates.format(night.at),
  };
}
