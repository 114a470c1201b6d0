import { standingOf } from "../../engine/party/owed";
import { campersOf } from "../../engine/episode/snapshot";
import { shortRestsLeft } from "../../engine/rest/booking.rules";
import { wouldExceedLimit } from "../../engine/rest/obstacles";
import { ruleset } from "../../engine/ruleset/settings";
import type { EpisodeSnapshot } from "../../engine/seams";
import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { isShortAtBest, siteIn } from "./stages.rules";

// At the limit of short rests a poor night gives nothing, which is said before any choice that leads there.

/** Names each camper to whom a night that is short at best would give nothing. */
export function noShortRestWarnings(campers: Character[]): string[] {
  const rules = ruleset();
  return campers
    .filter((camper) => rules.poorNightCounts && shortRestsLeft(standingOf(camper), rules) === 0)
    .map(({ name }) => t("Card.NothingLeft", { name }));
}

export function limitWarnings(snapshot: EpisodeSnapshot): string[] {
  const { episode } = snapshot;
  if (isShortAtBest(episode)) return episode.request.override ? [] : noShortRestWarnings(campersOf(snapshot));
  return (siteIn(episode.steps)?.margin ?? 0) < 0 && wouldExceedLimit(snapshot) ? [t("Card.AtLimit")] : [];
}
