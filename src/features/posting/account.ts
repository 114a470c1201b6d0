import {
  isKind,
  isOpen,
  lastStep,
  ownRest,
  type Episode,
  type Step,
  type StepOf,
} from "../../engine/episode/episode.rules";
import { labelsOf, placeholderFor } from "../../engine/episode/story";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import { coins, distance } from "../../platform/dnd5e/units";
import { listOf, t } from "../../platform/foundry/i18n";
import { bannerAhead } from "../banners/banners.rules";
import { isWetIn } from "../campsite/stages.rules";
import { dangersIn } from "../encounters/dangers.rules";
import { foeLinks, plainResult } from "../encounters/result-words";
import { isYes } from "../oracle/oracle.rules";
import { builtInName, terrainNameAt } from "../place/names";
import type { Place } from "../place/place.rules";
import { surprises } from "../watches/surprise.rules";
import { milesOfLeg, paidIn, settlementReached, type Happening } from "./quest-log";
import { mayPost } from "./secrets";

// Tells legs and rests in short sentences, for the recap. `false` stands for a sentence that is not needed.

type Sentences = (string | false | undefined)[];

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

export function sentencesOf(happening: Happening): Sentences {
  const { own, told } = happening;
  const { request } = told;
  const settlement = settlementReached(happening);
  const events = told.steps.flatMap((step, index) => stepSentences(step, told.steps.slice(0, index), told));
  switch (request.kind) {
    case "questStart":
      return [t("Account.Began")];
    case "quest":
      return [t("Account.Ended")];
    case "travel": {
      const arrival = lastStep(told.steps, "name") ? "Account.Discovered" : "Account.Arrived";
      return [...events, settlement && t(arrival, { settlement })];
    }
    case "inn": {
      const paid = paidIn(happening);
      const words = { settlement: request.settlement, coins: coins(paid) };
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

function stepSentences(step: Step, before: Step[], episode: Episode): Sentences {
  if (placeholderFor(step, episode, mayPost)) return [];
  switch (step.type) {
    case "search":
      return [
        weatherSentence(step, before, episode),
        t(step.total >= step.dc ? "Account.Campsite" : "Account.NoCampsite", { where: inTerrain(step.place) }),
        step.shelter && isWetIn(episode, step.place.terrain) && t(`Account.Shelter.${step.shelter}`),
      ];
    case "travelOn":
      return [t("Account.MovedOn", { distance: distance(step.miles) })];
    case "stay":
      return [t("Account.Stayed")];
    case "tent":
    case "spell":
      return [t(`Account.Shelter.${step.type}`)];
    case "bivouac":
      return [t(step.total >= step.dc ? "Account.Bivouac" : "Account.NoBivouac")];
    case "interruption":
      return [!isYes(step) && t("Account.Quiet")];
    case "draw":
      return encounterSentences(step, episode);
    default:
      return [];
  }
}

/** The weather is told at the first search in each terrain. A dry night underground is no news. */
function weatherSentence({ place: { terrain } }: StepOf<"search">, before: Step[], episode: Episode): string | false {
  const wet = isWetIn(episode, terrain);
  const isTold = before.some((step) => step.type === "search" && step.place.terrain === terrain);
  if (wet === undefined || isTold) return false;
  const isSnowy =
    bannerAhead(terrain, rulesetOrDefault().terrains, true, { count: 0, hasTent: false }).weather === "snow";
  if (wet) return t(isSnowy ? "Account.Snow" : "Account.Rain");
  return terrain !== "subterranean" && t("Account.Dry");
}

function encounterSentences(draw: StepOf<"draw">, { steps }: Episode): Sentences {
  const danger = dangersIn(steps).find((each) => each.draw === draw);
  if (danger?.ending === "replaced") return [];
  const { title, text } = plainResult(draw);
  const watch = lastStep(danger?.since ?? [], "watch");
  const foes = labelsOf(foeLinks(danger?.foes ?? []));
  const [opening = text] = /^.*?[.!?](?=\s+\p{Lu})/su.exec(text) ?? [];
  return [
    t(`Account.Met.${draw.table}`, { what: [title, opening].filter(Boolean).map(asSentence).join(" ") }),
    foes && t("Account.Foes", { foes }),
    watch && t(surprises(watch) ? "Account.Surprised" : "Account.Alarm", { name: watch.watcher }),
    danger?.ending && t(`Account.Ending.${danger.ending}`),
    danger && danger.xp > 0 && t("Account.Xp", { xp: danger.xp }),
  ];
}

function asSentence(words: string): string {
  return /[\p{L}\p{N}]$/u.test(words) ? `${words}.` : words;
}

function restSentences(own: Episode, isOutdoors = false): Sentences {
  const meal = lastStep(own.steps, "meal");
  const lacks = (["food", "water"] as const).map(
    (supply) => Boolean(meal?.[supply]?.missed) && t(`Account.Without.${supply}`),
  );
  // A companion's rest is told as soon as the party has it, whether they have taken it yet or not.
  const outcome = isOpen(own) ? (ownRest(own) ?? "none") : own.progress.outcome;
  const isSkipped = outcome === "withdrawn" || lastStep(own.steps, "skip") !== undefined;
  const rest = meal?.died ? "died" : isSkipped ? "skipped" : outcome === "short" && isOutdoors ? "poor" : outcome;
  return [...lacks, t(`Account.Rest.${rest ?? "none"}`)];
}
