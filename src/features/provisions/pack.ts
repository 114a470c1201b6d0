import { lastStep, type Episode } from "../../engine/episode/episode.rules";
import { daysOf, daysSleptIn } from "../../engine/episode/time.rules";
import { rulebook } from "../../engine/installed";
import { owedRests } from "../../engine/party/owed";
import { readableRecordOf } from "../../engine/record/store";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { belongingsOf } from "../../platform/dnd5e/belongings";
import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { placeOf } from "../place/place";
import { terrainOf } from "../place/place.rules";
import { addConsumable } from "./consumables";
import { eatenToday } from "./eaten-today";
import { foragingIn, suppliesIn } from "./forage.rules";
import { serve, type Appetite } from "./meal.rules";
import { hasNeed } from "./needs";
import type { Supply } from "./provisions.rules";
import { emptySkinsIn, filled, stocksIn, type Helping, type Stock } from "./stock.rules";

export function packOf(actor: Actor): Stock[] {
  return stocksIn(belongingsOf(actor));
}

/** What a character's next meal comes from: what they have already eaten today, and then their pack. */
export function ownSuppliesOf(character: Character, actor = character): Helping[] {
  return [...eatenToday(character), ...packOf(actor)];
}

export interface Fare extends Appetite {
  refills: boolean;
}

/** An inn, a safe place and the free rest come with their meals. */
export function comesWithMeals({ request }: Episode): boolean {
  return request.kind === "inn" || request.kind === "safe" || request.kind === "free";
}

/** What a rest asks of one camper's pack. `played` is the leader's episode, and `own` the camper's share of it. */
export function fareAt(played: Episode, camper: Character, own?: Episode): Fare | undefined {
  const isSkipped = lastStep(own?.steps ?? [], "skip") !== undefined;
  const isServed = comesWithMeals(played) && !isSkipped;
  const forage = lastStep(played.steps, "forage");
  // A night outdoors keeps the switches that it was played with. Any other rest has those of today.
  const isKept = (supply: Supply): boolean =>
    played.request.kind !== "campsite" || forage?.supplies.includes(supply) === true;
  const supplies = suppliesIn(rulesetOrDefault()).filter(isKept);
  const days = daysSleptIn(rulebook(), own ?? played);
  const isShortNight = daysOf(rulebook(), own ?? played) === 0;
  if (days === 0 || supplies.length === 0) return undefined;

  const hasSource = isServed || (isShortNight ? hasWaterAt(camper) : forage?.source === true);
  const foraged = forage?.fed.includes(camper.id) ? 1 : 0;
  const free = { food: isServed ? days : foraged, water: hasSource ? days : foraged };
  const needed = supplies.filter((supply) => hasNeed(camper, supply));
  return {
    days,
    free: Object.fromEntries(needed.map((supply) => [supply, free[supply]])),
    refills: hasSource && supplies.includes("water"),
  };
}

function hasWaterAt(camper: Character): boolean {
  return foragingIn(terrainOf(rulesetOrDefault(), placeOf(camper).terrain)).hasWater;
}

/** What a character will have, once they have caught up with their party's nights. */
export function packAhead(character: Character): Helping[] {
  const owed = readableRecordOf(character) ? owedRests(character) : [];
  return owed.reduce((pack, { episode }) => {
    const fare = fareAt(episode, character);
    const left = fare ? serve(fare, pack).pack : pack;
    return fare?.refills ? filled(left) : left;
  }, ownSuppliesOf(character));
}

/** Puts a row of no pints into each skin that has none, for a refill to raise. */
export async function prepareSkins(actor: Actor): Promise<void> {
  for (const { id } of emptySkinsIn(belongingsOf(actor))) {
    await addConsumable(actor, { ...pints(0), container: id });
  }
}

export function pints(quantity: number): Parameters<typeof addConsumable>[1] {
  return { name: t("Provisions.Item.water"), identifier: "water-pint", weight: 1, quantity };
}
