import { awaits, campersOf } from "../../engine/episode/snapshot";
import type { Move, EpisodeSnapshot, Stage } from "../../engine/seams";
import { groundAt } from "../campsite/site-conditions";
import { isWetIn, siteIn } from "../campsite/stages.rules";
import { firstServed, foragingIn, mouthsFed, suppliesIn } from "./forage.rules";
import { mealLines } from "./meal-line";
import { daysHungry, hasNeed } from "./needs";
import { packAhead } from "./pack";
import { forageRules } from "./provisions.rules";
import { daysIn } from "./stock.rules";

/** The search has been rolled already. This settles, once for the whole party, whom it feeds. */
function shareOut(snapshot: EpisodeSnapshot): Move | undefined {
  const { episode } = snapshot;
  const search = siteIn(episode.steps)?.search;
  if (!search) return undefined;
  const { terrain, rules } = groundAt(episode, search.place);
  const { foragingDc: dc, hasWater } = foragingIn(terrain);
  const supplies = suppliesIn(rules);
  const source = hasWater || isWetIn(episode, terrain.id) === true;
  const scarce = supplies.filter((supply) => supply === "food" || !source);
  const campers = campersOf(snapshot).map((camper) => {
    const pack = packAhead(camper);
    const days = scarce.filter((supply) => hasNeed(camper, supply)).map((supply) => daysIn(pack, supply));
    return { id: camper.id, days, hungry: daysHungry(camper) };
  });
  const fed = firstServed(campers, mouthsFed(search.total, dc, rules.foragingStep));
  return { step: { type: "forage", supplies, dc, fed, source: source || undefined } };
}

export const forage: Stage = {
  ...forageRules,
  appliesTo: ({ kind }) => kind === "campsite",
  automatic: (snapshot) => (awaits(snapshot, "forage") ? shareOut(snapshot) : undefined),
  lines: mealLines,
};
