import { findCharacter } from "../foundry/characters";
import { t } from "../foundry/i18n";
import { terrainName } from "../foundry/names";
import { coins, distance } from "../foundry/units";
import { awaitsReview, progressOf } from "../rules/night";
import type { Night } from "../rules/night-schema";
import { placeName } from "./story";

// A night in a few words, for the card's head and foot and for the history.

export function titleOf({ request, rest }: Night): string {
  return request.way === "sheet" ? t(`Outcome.${rest?.kind ?? request.gives}`) : t(`Way.${request.way}`);
}

export function subtitleOf(night: Night): string {
  const { request } = night;
  const { place } = progressOf(night);
  if (request.leader) return t("Card.LedBy", { name: findCharacter(request.leader)?.name ?? t("Card.Someone") });
  switch (request.way) {
    case "inn":
      return request.settlement;
    case "quest":
      return request.quest;
    case "travel": {
      const words = { distance: distance(request.miles), terrain: terrainName(request.place.terrain) };
      const { destination: settlement, direction } = request;
      return settlement === undefined ? t(`Card.Leg.${direction}`, words) : t("Card.Leg.to", { ...words, settlement });
    }
    case "campsite":
      return placeName(place ?? request.place);
    default:
      return t(`Card.Subtitle.${request.way}`);
  }
}

/** How it ended, or else what it waits for. */
export function statusOf(name: string, night: Night): string {
  const { need, outcome, approver = "", destination, ended } = progressOf(night);
  if (night.undo === "done") return t("Outcome.undone");
  if (!outcome) return need === "approval" ? t("Card.WaitingForGm") : t("Card.WaitingFor", { name });
  if (outcome === "withdrawn" && night.request.leader) return t("Outcome.stayedOut");
  if (outcome !== "done") return t(`Outcome.${outcome}`, { gm: approver });
  if (night.request.way === "quest") return t("Outcome.questEnded");
  return destination === undefined || ended
    ? t("Outcome.travelled")
    : t("Outcome.arrived", { settlement: destination });
}

export function costOf({ rest }: Night): string {
  return rest?.paid ? coins(rest.paid) : "";
}

/** What a GM should know of how it came about. */
export function tagsOf(night: Night): string[] {
  const { approval, outcome } = progressOf(night);
  const unreviewed = outcome ? awaitsReview(night) : approval === "unreviewed";
  return [
    unreviewed && t("Tag.Unreviewed"),
    night.reviewer && t("Tag.Reviewed", { gm: night.reviewer }),
    night.request.override && t("Tag.Override"),
    night.clock?.set && t("Tag.ClockMoved"),
  ].filter((tag) => typeof tag === "string");
}
