import {
  isKind,
  isOpen,
  lastStep,
  ownRest,
  type Episode,
  type Step,
  type StepOf,
} from "../../engine/episode/episode.rules";
import { companionsIn } from "../../engine/episode/snapshot";
import { labelsOf, placeholderFor } from "../../engine/episode/story";
import { kindOf } from "../../engine/installed";
import { priceOf } from "../../engine/party/member-state";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { findCharacter } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import { coins, distance } from "../../platform/dnd5e/units";
import { listOf, t } from "../../platform/foundry/i18n";
import { precipitationIn } from "../banners/banners.rules";
import { isUnderground } from "../campsite/site-conditions";
import { isWetIn } from "../campsite/stages.rules";
import { dangersIn } from "../encounters/dangers.rules";
import { foeLinks, plainResult } from "../encounters/result-words";
import { isYes } from "../oracle/oracle.rules";
import { builtInName, terrainNameAt } from "../place/names";
import { placeIn, type Place } from "../place/place.rules";
import { surprises } from "../watches/surprise.rules";
import type { Entry } from "./post.rules";
import { milesOfLeg, paidIn, type Happening } from "./quest-log";
import { mayPost } from "./secrets";

// Tells legs and rests in short sentences, for the recap.

/** An encounter is an `Entry`, which gets a line of its own. `false` stands for a sentence that is not needed. */
type Sentences = (string | Entry | false | undefined)[];

function inTerrain(place: Place): string {
  const terrain = terrainNameAt(place);
  return terrain === builtInName(place.terrain) ? t(`Account.In.${place.terrain}`) : t("Account.In.other", { terrain });
}

/** All the legs of one day. */
export function milesSentence(legs: Happening[]): string | false {
  const miles = roundMiles(legs.reduce((sum, leg) => sum + milesOfLeg(leg), 0));
  const places = legs.flatMap(({ own }) => (isKind(own, "travel") ? inTerrain(own.request.place) : []));
  return miles > 0 && t("Account.Travelled", { distance: distance(miles), where: listOf([...new Set(places)]) });
}

export function sentencesOf(happening: Happening, character: Character): Sentences {
  const { own, told, settlement = "" } = happening;
  const { request } = told;
  const events = told.steps.flatMap((step) => stepSentences(step, told));
  switch (request.kind) {
    case "questStart": {
      const leader = findCharacter(own.request.leader) ?? character;
      const names = [...new Set([leader, ...companionsIn(told), character])].map(({ name }) => name);
      return [names.length > 1 ? t("Account.BeganTogether", { names: listOf(names) }) : t("Account.Began")];
    }
    case "quest":
      return [t("Account.Ended")];
    case "travel": {
      const arrival = lastStep(told.steps, "name") ? "Account.Discovered" : "Account.Arrived";
      return [...events, settlement && t(arrival, { settlement })];
    }
    case "inn": {
      const paid = paidIn(happening);
      const words = { settlement, coins: coins(paid) };
      return [t(paid > 0 ? "Account.InnPaid" : "Account.Inn", words), ...restSentences(own)];
    }
    case "safe":
      return [request.where ? t("Account.SafeAt", { where: request.where }) : t("Account.Safe"), ...restSentences(own)];
    case "campsite":
    case "companion":
      return [...events, ...restSentences(own, true)];
    default:
      return restSentences(own);
  }
}

function stepSentences(step: Step, episode: Episode): Sentences {
  if (placeholderFor(step, episode, mayPost)) return [];
  switch (step.type) {
    case "search":
      return searchSentences(step, episode);
    case "travelOn":
      return [t("Account.MovedOn", { distance: distance(step.miles) })];
    case "tent":
    case "spell":
      return [t(`Account.Shelter.${step.type}`)];
    case "bivouac":
      return [t(step.total >= step.dc ? "Account.Bivouac" : "Account.NoBivouac")];
    case "interruption":
      return [nightSentence(isYes(step), episode)];
    case "draw":
      return [encounterEntry(step, episode)];
    default:
      return [];
  }
}

/** Rain or snow is told at the first search in each terrain. */
function searchSentences(search: StepOf<"search">, episode: Episode): Sentences {
  const { steps } = episode;
  const { place, shelter } = search;
  const later = steps.slice(steps.indexOf(search) + 1);
  const next = later.find(({ type }) => type === "stay" || type === "travelOn" || type === "interruption")?.type;
  const found = next === "interruption" ? "Campsite" : "FoundCampsite";
  const notFound = next === "stay" ? "StayedAnyway" : "NoCampsite";
  const isWet = isWetIn(episode, place.terrain);
  const isFirst = search === steps.find((step) => step.type === "search" && step.place.terrain === place.terrain);
  const falls = precipitationIn(place.terrain, rulesetOrDefault().terrains);
  return [
    t(`Account.${search.total >= search.dc ? found : notFound}`, { where: inTerrain(place) }),
    isWet && isFirst && t(falls === "snow" ? "Account.Snow" : "Account.Rain"),
    isWet && shelter && t(`Account.Shelter.${shelter}`),
  ];
}

/** A dry night underground is no news. */
function nightSentence(isDisturbed: boolean, episode: Episode): string | false {
  const place = placeIn(episode);
  const isDry = place && !isUnderground(place) && isWetIn(episode, place.terrain) === false;
  if (isDry) return t(isDisturbed ? "Account.Dry" : "Account.DryAndQuiet");
  return !isDisturbed && t("Account.Quiet");
}

/** A table speaks in the present tense, so its first sentence is given as a quotation. */
function encounterEntry(draw: StepOf<"draw">, { steps }: Episode): Entry | undefined {
  const danger = dangersIn(steps).find((each) => each.draw === draw);
  const ending = danger?.ending;
  if (ending === "replaced") return undefined;
  const { title, text } = plainResult(draw);
  const when = t(`Account.Met.${draw.table}`);
  const watch = lastStep(danger?.since ?? [], "watch");
  const foes = labelsOf(foeLinks(danger?.foes ?? []));
  const [opening = text] = /^.*?[.!?](?=\s+\p{Lu})/su.exec(text) ?? [];
  const sentences = [
    opening && t("Account.Quote", { text: opening }),
    watch && t(surprises(watch) ? "Account.Surprised" : "Account.Alarm", { name: watch.watcher }),
    ending
      ? t(foes ? `Account.Against.${ending}` : `Account.Ending.${ending}`, { foes })
      : foes && t("Account.Foes", { foes }),
    danger && danger.xp > 0 && t("Account.Xp", { xp: danger.xp }),
  ];
  return { lead: title ? t("Account.Titled", { when, title }) : when, text: sentences.filter(Boolean).join(" ") };
}

function restSentences(own: Episode, isOutdoors = false): Sentences {
  const meal = lastStep(own.steps, "meal");
  const lacks = (["food", "water"] as const).map(
    (supply) => Boolean(meal?.[supply]?.missed) && t(`Account.Without.${supply}`),
  );
  // A rest that needs coins or an allowance may yet turn out to be out of reach. Any other is told as soon as the party has it.
  if (isOpen(own) && (priceOf(own) > 0 || kindOf(own).isRationed)) return [];
  const outcome = isOpen(own) ? (ownRest(own) ?? "none") : own.progress.outcome;
  const isSkipped = outcome === "withdrawn" || lastStep(own.steps, "skip") !== undefined;
  const rest = meal?.died ? "died" : isSkipped ? "skipped" : outcome === "short" && isOutdoors ? "poor" : outcome;
  return [...lacks, t(`Account.Rest.${rest ?? "none"}`)];
}
