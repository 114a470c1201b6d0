import { snapshotOf } from "../../engine/episode/snapshot";
import type { Offer } from "../../engine/episode/view";
import { harmFrom, memberState, priceOf } from "../../engine/party/member-state";
import { owedRests, owedTo } from "../../engine/party/owed";
import { catchUpLabel } from "../../engine/party/row-actions";
import { hasResult, type LedEpisode } from "../../engine/party/share.rules";
import type { Character } from "../../platform/dnd5e/documents";
import { coins } from "../../platform/dnd5e/units";
import { plural, t } from "../../platform/foundry/i18n";
import { hasCard } from "../../platform/foundry/messages";
import { historyRow, type HistoryRow } from "../shared/history-view";

/** What the party did for a character who has yet to take it, oldest first. */
export interface CatchUpView {
  heading: string;
  /** The list starts unfolded only for a lone rest whose card is no longer in the chat. */
  open: boolean;
  rows: (HistoryRow & { open: boolean })[];
  warnings: string[];
  offers: Offer[];
}

/** Legs and quests count for them as they are, so there is nothing to catch up on without a rest. */
export function catchUpView(character: Character, token: string | undefined): CatchUpView | undefined {
  const rests = owedRests(character);
  const [first] = rests;
  if (!first || rests.every(({ leader }) => leader === character.id)) return undefined;
  const owed = sharedWith(character);
  const { obstacle } = memberState(first, character, token);
  return {
    heading: plural("Party.Waiting", rests.length),
    open: rests.length === 1 && !hasCard(first.episode.id),
    // A lone rest shows its card, where it can also be left.
    rows: owed.map((led) => ({
      ...owedRow(character, led),
      open: rests.length === 1 && led.episode === first.episode,
    })),
    warnings: [...(obstacle && rests.length > 1 ? [obstacle] : []), ...harmFrom(character, rests)],
    offers: catchUpOffer(character, "primary"),
  };
}

export function catchUpOffer(character: Character, weight: Offer["weight"]): Offer[] {
  if (!character.isOwner || owedRests(character).length === 0) return [];
  return [{ action: "catchUp", label: catchUpLabel(character), icon: "forward", weight, companion: character.id }];
}

export function sharedWith(character: Character): LedEpisode[] {
  return owedTo(character).filter(({ episode }) => hasResult(episode));
}

/** It tells what the episode holds for the companion, and not how it went for its leader. */
export function owedRow(companion: Character, { leader, episode }: LedEpisode): HistoryRow {
  const row = historyRow(snapshotOf(leader, episode.id) ?? { character: companion, episode });
  const { gives } = episode.progress;
  const price = gives ? priceOf(episode) : 0;
  return {
    ...row,
    character: leader,
    tags: price > 0 ? [coins(price)] : [],
    status: gives ? t(`Outcome.${gives}`) : row.status,
  };
}
