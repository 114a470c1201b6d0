import type { Episode } from "../../engine/episode/episode.rules";
import type { Resting } from "../../engine/seams";
import {
  constitutionOf,
  exhaustionRelief,
  isImmune,
  playsByLegacyRules,
  setExhaustion,
} from "../../platform/dnd5e/conditions";
import type { Character, RestResult } from "../../platform/dnd5e/documents";
import { exhaustionOf } from "../../platform/dnd5e/exhaustion";
import { groupsHolding } from "../../platform/dnd5e/groups";
import { DEADLY_EXHAUSTION } from "../../platform/dnd5e/rest/recovery.rules";
import { listOf, plural, t } from "../../platform/foundry/i18n";
import { afterMeal, goesWithout, serve, type Body } from "./meal.rules";
import { daysHungry, hasNeed } from "./needs";
import { fareAt, ownSuppliesOf } from "./pack";
import { SUPPLIES, type Course, type Meal, type Supply } from "./provisions.rules";
import { filled } from "./stock.rules";
import { storesOf } from "./stores";

const CONDITIONS = { food: "malnutrition", water: "dehydration" } as const;

function bodyOf(character: Character, actor = character): Body {
  return {
    exhaustion: exhaustionOf(actor),
    hungry: daysHungry(character),
    constitution: constitutionOf(actor),
    legacy: playsByLegacyRules(),
  };
}

/** What a member would go without over some of the party's rests, and the exhaustion that would leave them with. */
export function harmAhead(member: Character, episodes: readonly Episode[], wasAway: boolean): string[] {
  const group = groupsHolding(member).find(({ id, isOwner }) => isOwner && id === episodes.at(-1)?.request.group);
  const missed = { food: 0, water: 0 };
  let pack = [...ownSuppliesOf(member), ...(group ? storesOf(group) : [])];
  let body = bodyOf(member);
  for (const episode of episodes) {
    const fare = fareAt(episode, member);
    if (!fare) continue;
    const served = serve(fare, pack);
    pack = fare.refills ? filled(served.pack) : served.pack;
    const relief = goesWithout(served) || episode.progress.gives !== "long" ? 0 : exhaustionRelief("long");
    const { hungry, exhaustion } = afterMeal(body, served, wasAway);
    body = { ...body, hungry, exhaustion: Math.max(0, exhaustion - relief) };
    for (const supply of SUPPLIES) missed[supply] += served[supply]?.missed ?? 0;
  }
  const lacks = SUPPLIES.filter((supply) => missed[supply] > 0).map((supply) =>
    plural(`Provisions.Without.${supply}`, missed[supply]),
  );
  const exhaustion =
    body.exhaustion > exhaustionOf(member) ? [t("Provisions.ExhaustionAhead", { level: body.exhaustion })] : [];
  if (lacks.length === 0) return [];
  return [
    t("Provisions.HarmAhead", { name: member.name, harm: listOf([...lacks, ...exhaustion]) }),
    ...(body.exhaustion >= DEADLY_EXHAUSTION ? [t("Provisions.Deadly", { names: member.name })] : []),
  ];
}

/** What a meal does to someone with this level of exhaustion. */
export function tollOf(
  { character, actor, late }: Pick<Resting, "character" | "actor" | "late">,
  courses: Pick<Meal, Supply>,
  before: number,
): { hungry: number; gained: number; died: boolean } {
  const felt = (supply: Supply): Course | undefined =>
    isImmune(actor, CONDITIONS[supply]) ? undefined : courses[supply];
  const body = { ...bodyOf(character, actor), exhaustion: before };
  const { hungry, exhaustion } = afterMeal(body, { food: felt("food"), water: felt("water") }, late !== undefined);
  const gained = isImmune(actor, "exhaustion") ? 0 : exhaustion - before;
  return { hungry, gained, died: gained > 0 && exhaustion >= DEADLY_EXHAUSTION };
}

/**
 * Puts what a meal does to the body into the rest's write. dnd5e has planned that rest from the conditions as they
 * were before the meal, so where those change, its rule about them is applied again here.
 */
export function suffer(
  resting: Resting,
  courses: Pick<Meal, Supply>,
  result: RestResult,
): Pick<Meal, "hungry" | "exhaustion" | "died" | "conditions"> {
  const { character, actor, length } = resting;
  const conditions: NonNullable<Meal["conditions"]> = {};
  let isDeprived = false;
  for (const supply of SUPPLIES) {
    const condition = CONDITIONS[supply];
    const had = actor.statuses.has(condition);
    const course = courses[supply];
    const has = course ? course.missed > 0 : had && hasNeed(character, supply);
    if (isImmune(actor, condition)) continue;
    if (has !== had) conditions[condition] = has;
    isDeprived ||= has;
  }

  // Not the actor's: another module may have made the rest's writes already.
  const before = exhaustionOf(result.clone);
  const { hungry, gained, died } = tollOf(resting, courses, before);
  const hasChanged = Object.keys(conditions).length > 0;
  const relief = isDeprived || length === "none" ? 0 : exhaustionRelief(length);
  if (isDeprived || hasChanged) setExhaustion(actor, result, Math.max(0, before + gained - relief));
  return {
    hungry: hungry || undefined,
    exhaustion: gained || undefined,
    died: died || undefined,
    conditions: hasChanged ? conditions : undefined,
  };
}
