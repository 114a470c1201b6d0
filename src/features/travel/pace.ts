import type { Plan } from "../../engine/episode/episode.rules";
import { standingOfAll } from "../../engine/party/position";
import { readableRecordOf } from "../../engine/record/store";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { Party } from "../../engine/seams";
import { hitPointsOf, isDead } from "../../platform/dnd5e/characters";
import { conveyanceName, conveyancesOf, dayAtPace, isHeldToSlowPace } from "../../platform/dnd5e/conveyances";
import type { Character } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import { speedOf } from "../../platform/dnd5e/movement";
import { distance, speed } from "../../platform/dnd5e/units";
import { t } from "../../platform/foundry/i18n";
import { findTerrain } from "../place/place.rules";
import { rangeAt, rangeOfDay, type Range } from "./range.rules";
import type { InnRange, Pace } from "./whereabouts.rules";

const OWN_MEANS = ["walk", "fly", "swim"] as const;

/** A way for some travellers to get about. */
export interface Means extends Range {
  id: string;
  label: string;
  icon: string;
  /** In feet, for what has legs, wings or fins. */
  feet?: number | undefined;
  /** A ship goes as fast as it goes. */
  hasPace: boolean;
  /** Terrain slows only what goes over land. */
  isOverLand: boolean;
}

const ICONS = {
  walk: "person-hiking",
  fly: "feather",
  swim: "person-swimming",
  land: "horse",
  water: "sailboat",
  air: "wind",
};

export function isOnTheirFeet(character: Character): boolean {
  const form = formOf(character);
  return !isDead(form) && hitPointsOf(form) > 0;
}

export function cannotMove(character: Character): boolean {
  return isOnTheirFeet(character) && speedOf(formOf(character).system.attributes.movement, "walk") === 0;
}

/** A party moves at its slowest member's speed, and carries those who are down. */
function ownMeans(travellers: Character[], id: (typeof OWN_MEANS)[number]): Means {
  const moving = travellers.some(isOnTheirFeet) ? travellers.filter(isOnTheirFeet) : travellers;
  const feet = Math.min(...moving.map((traveller) => speedOf(formOf(traveller).system.attributes.movement, id)));
  return {
    id,
    label: t(`Travel.By.${id}`),
    icon: ICONS[id],
    feet,
    hasPace: true,
    isOverLand: id === "walk",
    ...rangeAt(feet, rulesetOrDefault()),
  };
}

/** Walking, any other speed that everyone has, and what their group has to ride or sail. */
export function meansOpenTo(travellers: Character[]): Means[] {
  const rules = rulesetOrDefault();
  const carried = conveyancesOf(travellers).map(({ id, name, over, hasPace, ...going }) => ({
    id,
    label: name,
    icon: ICONS[over],
    hasPace,
    isOverLand: over === "land",
    ...("feet" in going ? { ...going, ...rangeAt(going.feet, rules) } : rangeOfDay(going.milesADay, rules)),
  }));
  return [...OWN_MEANS.map((id) => ownMeans(travellers, id)), ...carried].filter(
    ({ id, day }) => day > 0 || id === "walk",
  );
}

/** The means chosen, or else the one by which they last travelled, for as long as they all have it. */
export function meansOf(travellers: Character[], chosen?: string): Means {
  const by = chosen ?? (travellers.every(readableRecordOf) && standingOfAll(travellers).lastLeg?.by);
  const means = by ? meansOpenTo(travellers).find(({ id }) => id === by) : undefined;
  return means ?? ownMeans(travellers, "walk");
}

/** A day's distance, which is the longest leg. Pace and terrain change this, and never the inn's limit. */
export function dayAt({ day, hasPace, isOverLand }: Means, pace: Pace = "normal", terrain = ""): number {
  const factor = (isOverLand ? findTerrain(rulesetOrDefault(), terrain)?.speedFactor : undefined) ?? 1;
  return roundMiles((hasPace && pace !== "normal" ? dayAtPace(day, pace) : day) * factor);
}

/** The pace that dnd5e's group sheet holds a party to, if it does. */
export function heldPace({ group }: Party): Pace | undefined {
  return group && isHeldToSlowPace(group) ? "slow" : undefined;
}

export function rangeOf(travellers: Character[]): Range {
  return meansOf(travellers);
}

export function innRangeOf(travellers: Character[], by?: string): InnRange {
  return { home: rulesetOrDefault().homeSettlement || null, limit: meansOf(travellers, by).innLimit };
}

export function speedText(feet: number): string {
  return t("Travel.AtSpeed", { speed: speed(feet) });
}

export function rangeText({ day, innLimit }: Range): string {
  return t("Travel.Range", { day: distance(day), limit: distance(innLimit) });
}

/** What there is to say of a leg that was not on foot at a normal pace. */
export function meansText({ by, pace: chosen, heldPace: pace = chosen }: Plan<"travel">): string[] {
  const own = OWN_MEANS.find((id) => id === by);
  const means = own ? t(`Travel.By.${own}`) : by && conveyanceName(by);
  return [...(means ? [means] : []), ...(pace && pace !== "normal" ? [t(`Travel.AtPace.${pace}`)] : [])];
}
