import type { Resting } from "../../engine/seams";
import {
  constitutionOf,
  exhaustionRelief,
  isImmune,
  playsByLegacyRules,
  setExhaustion,
} from "../../platform/dnd5e/conditions";
import type { RestResult } from "../../platform/dnd5e/documents";
import { exhaustionOf } from "../../platform/dnd5e/exhaustion";
import { afterMeal } from "./meal.rules";
import { daysHungry, hasNeed } from "./needs";
import { SUPPLIES, type Meal, type Supply } from "./provisions.rules";

const CONDITIONS = { food: "malnutrition", water: "dehydration" } as const;

/**
 * Puts what a meal does to the body into the rest's write. dnd5e has planned that rest from the conditions as they
 * were before the meal, so where those change, its rule about them is applied again here.
 */
export function suffer(
  { character, actor, length }: Resting,
  courses: Pick<Meal, Supply>,
  result: RestResult,
): Pick<Meal, "hungry" | "exhaustion" | "conditions"> {
  const conditions: NonNullable<Meal["conditions"]> = {};
  const felt = { ...courses };
  let isDeprived = false;
  for (const supply of SUPPLIES) {
    const condition = CONDITIONS[supply];
    const had = actor.statuses.has(condition);
    const course = courses[supply];
    const has = course ? course.missed > 0 : had && hasNeed(character, supply);
    if (isImmune(actor, condition)) felt[supply] = undefined;
    else {
      if (has !== had) conditions[condition] = has;
      isDeprived ||= has;
    }
  }

  // Not the actor's: another module may have made the rest's writes already.
  const before = exhaustionOf(result.clone);
  const body = { hungry: daysHungry(character), constitution: constitutionOf(actor), legacy: playsByLegacyRules() };
  const { hungry, exhaustion } = afterMeal({ ...body, exhaustion: before }, felt);
  const gained = isImmune(actor, "exhaustion") ? 0 : exhaustion - before;
  const hasChanged = Object.keys(conditions).length > 0;
  const relief = isDeprived || length === "none" ? 0 : exhaustionRelief(length);
  if (isDeprived || hasChanged) setExhaustion(actor, result, Math.max(0, before + gained - relief));
  return {
    hungry: hungry || undefined,
    exhaustion: gained || undefined,
    conditions: hasChanged ? conditions : undefined,
  };
}
