import { commit } from "../../engine/record/commit";
import { readableRecordOf } from "../../engine/record/store";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { onItemConsumed } from "../../platform/dnd5e/belongings";
import { characterOf } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { attempt } from "../../platform/foundry/notices";
import { suppliesIn } from "./forage.rules";
import { lastWithMeal } from "./needs";
import { SUPPLIES, type Supply } from "./provisions.rules";
import { A_DAY, provisionIn } from "./recognise.rules";
import { type Helping } from "./stock.rules";

// Food and water that a character uses from the sheet count toward their next meal.

function amountsToday(character: Character): Record<Supply, number> & { since: string } {
  const since = lastWithMeal(character)?.id ?? "";
  const eaten = readableRecordOf(character)?.standing.eaten;
  return eaten?.since === since ? eaten : { since, food: 0, water: 0 };
}

export function eatenToday(character: Character): Helping[] {
  const amounts = amountsToday(character);
  return SUPPLIES.map((supply) => ({ food: 0, water: 0, [supply]: amounts[supply], portions: 1, left: 1 }));
}

export function registerEatingFromSheet(): void {
  onItemConsumed((actor, item) => {
    const character = characterOf(actor);
    const portion = provisionIn(item);
    if (!character || !portion || !readableRecordOf(character) || suppliesIn(rulesetOrDefault()).length === 0) return;
    const { since, food, water } = amountsToday(character);
    const eaten = { since, food: Math.min(A_DAY, food + portion.food), water: Math.min(A_DAY, water + portion.water) };
    attempt(() => commit(character, [{ changes: [{ type: "set", values: { eaten } }] }]));
  });
}
