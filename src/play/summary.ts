import { findCharacter } from "../foundry/characters";
import { t } from "../foundry/i18n";
import { terrainName } from "../foundry/names";
import { coins, distance } from "../foundry/units";
import { awaitsReview, progressOf, tookPlace, type Outcome } from "../rules/night";
import type { Night, Way } from "../rules/night-schema";
import { placeName } from "./story";
import type { Turn } from "./turn";

// A night in a few words, for the card's head and foot and for the history.

export interface Summary extends Turn {
  way: Way;
  title: string;
  subtitle: string;
  ending: Outcome | "undone" | undefined;
  status: string;
  cost: string;
  tags: string[];
  when: string;
}

export function summaryOf(turn: Turn): Summary {
  const { character, night } = turn;
  const paid = night.rest?.paid;
  return {
    ...turn,
    way: night.request.way,
    title: titleOf(night),
    subtitle: subtitleOf(night),
    ending: night.undo === "done" ? "undone" : progressOf(night).outcome,
    status: statusOf(character.name, night),
    cost: paid ? coins(paid) : "",
    tags: tagsOf(night),
    when: dateOf(night.at),
  };
}

export function titleOf({ request, rest }: Night): string {
  return request.way === "sheet" ? t(`Outcome.${rest?.kind ?? request.gives}`) : t(`Way.${request.way}`);
}

function subtitleOf(night: Night): string {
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
function statusOf(name: string, night: Night): string {
  const { need, outcome, approver = "", destination, ended } = progressOf(night);
  if (night.undo === "done") return t("Outcome.undone");
  if (!outcome) return need === "approval" ? t("Card.WaitingForGm") : t("Card.WaitingFor", { name });
  if (outcome === "withdrawn" && (night.request.leader ?? tookPlace(night))) return t("Outcome.stayedOut");
  if (outcome !== "done") return t(`Outcome.${outcome}`, { gm: approver });
  if (night.request.way === "quest") return t("Outcome.questEnded");
  return destination === undefined || ended
    ? t("Outcome.travelled")
    : t("Outcome.arrived", { settlement: destination });
}

/** What a GM should know of how it came about. */
function tagsOf(night: Night): string[] {
  const { approval, outcome } = progressOf(night);
  const unreviewed = outcome ? awaitsReview(night) : approval === "unreviewed";
  return [
    unreviewed && t("Tag.Unreviewed"),
    night.reviewer && t("Tag.Reviewed", { gm: night.reviewer }),
    night.request.override && t("Tag.Override"),
    night.clock?.set && t("Tag.ClockMoved"),
  ].filter((tag) => typeof tag === "string");
}

let dates: Intl.DateTimeFormat | undefined;

/** A player can edit a stored time to one that no date can hold. */
function dateOf(time: number): string {
  dates ??= new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(new Date(time).getTime() || 0);
}
