import { nameOfCharacter } from "../../platform/dnd5e/characters";
import { coins } from "../../platform/dnd5e/units";
import { formatDateTime } from "../../platform/foundry/dates";
import { listOf, t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { features, kindOf } from "../installed";
import { describeChange } from "../rest/field-names";
import { otherLeaseHolder } from "../rest/lease";
import type { EpisodeSnapshot } from "../seams";
import { awaitsReview, lastStep, ownRest, tookPlace, type Conflict, type Episode, type Outcome } from "./episode.rules";
import { isGmsTurn } from "./snapshot";

// An episode in a few words, for the card's head and foot and for the history.

export interface Summary {
  icon: string;
  title: string;
  subtitle: string;
  ending: Outcome | "undone" | "died" | undefined;
  status: string;
  cost: string;
  tags: string[];
  /** What a GM should put right. */
  conflicts: string[];
  when: string;
}

export function summaryOf(snapshot: EpisodeSnapshot): Summary {
  const { episode } = snapshot;
  const { request, rest, progress, conflicts = [] } = episode;
  const kind = kindOf(episode);
  const undone = episode.undo === "done" || episode.undoneForAll === true;
  const death = features()
    .restEffects.map((effect) => effect.death?.(episode))
    .find(Boolean);
  const leader = request.leader && nameOfCharacter(request.leader);
  return {
    icon: kind.icon,
    title: kind.title(episode),
    subtitle: leader ? t("Card.LedBy", { name: leader }) : kind.subtitle(episode),
    ending: undone ? "undone" : death ? "died" : progress.outcome,
    status: undone ? t("Outcome.undone") : (death ?? statusOf(snapshot)),
    cost: rest?.paid && !undone ? coins(rest.paid) : "",
    tags: tagsOf(episode),
    conflicts: conflicts.map((conflict) => describeConflict(snapshot, conflict)),
    when: formatDateTime(episode.at),
  };
}

/** The label of the button that takes an episode's rest. */
export function restLabel(episode: Episode): string {
  const length = ownRest(episode);
  if (episode.rest) return t("Action.finish");
  return length === "long" || length === "short" ? t(`Action.rest.${length}`) : t("Action.carryOn");
}

/** How it ended, or else what it waits for. */
function statusOf({ character, episode }: EpisodeSnapshot): string {
  const { outcome, approver = "" } = episode.progress;
  const holder = otherLeaseHolder(episode);
  if (holder) return t("Card.WaitingForBrowser", { user: holder.name });
  if (!outcome) return isGmsTurn(episode) ? t("Card.WaitingForGm") : t("Card.WaitingFor", { name: character.name });
  const cause = !episode.rest && lastStep(episode.steps, "end")?.cause;
  if (cause === "wentOn" && kindOf(episode).overnight) return t("Outcome.gaveUpNight");
  if (cause) return t(`Outcome.Ended.${cause}`);
  if (outcome === "withdrawn" && (episode.request.leader ?? tookPlace(episode))) return t("Outcome.skipped");
  return kindOf(episode).status?.(episode) ?? t(`Outcome.${outcome}`, { gm: approver });
}

/** Labels that tell a GM how the episode came about, such as an override. */
function tagsOf(episode: Episode): string[] {
  const { request, progress, reviewer, clock, conflicts } = episode;
  const unreviewed = progress.approval === "unreviewed" && (!progress.outcome || awaitsReview(episode));
  return [
    unreviewed && isGM() && t("Tag.Unreviewed"),
    conflicts && t("Tag.Conflict"),
    reviewer && t("Tag.Reviewed", { gm: reviewer }),
    request.override && t("Tag.Override"),
    clock?.set && t("Tag.ClockMoved"),
  ].filter((tag) => typeof tag === "string");
}

function describeConflict({ character }: EpisodeSnapshot, conflict: Conflict): string {
  if (conflict.type === "denial") return t("Conflict.denial", { gm: conflict.gm });
  if (conflict.type === "outOfOrder") return t("Conflict.outOfOrder");
  return t("Conflict.overwrite", {
    values: listOf(conflict.changes.map((change) => describeChange(character, change))),
  });
}
