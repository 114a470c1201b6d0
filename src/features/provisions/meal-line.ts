import { lastStep, type Episode, type Step, type StepOf } from "../../engine/episode/episode.rules";
import { companionsIn } from "../../engine/episode/snapshot";
import type { Line } from "../../engine/episode/view";
import { shareIn } from "../../engine/party/owed";
import { nameOfCharacter } from "../../platform/dnd5e/characters";
import { listOf, plural, t } from "../../platform/foundry/i18n";
import { goesWithout } from "./meal.rules";
import { comesWithMeals } from "./pack";
import { SUPPLIES, type Meal } from "./provisions.rules";

function mealsIn(episode: Episode): Meal[] {
  const shares = companionsIn(episode).flatMap((companion) => shareIn(episode, companion) ?? []);
  return [episode, ...shares].flatMap(({ steps, undo }) => (undo === "done" ? [] : (lastStep(steps, "meal") ?? [])));
}

/** A sentence that names those for whom `amount` is above 0, with that amount where `unit` gives it words. */
function sentence(key: string, meals: Meal[], amount: (meal: Meal) => number | undefined, unit = inDays): string[] {
  const names = meals.flatMap((meal) => {
    const count = amount(meal);
    return count ? [nameOfCharacter(meal.eater), unit(count)].filter(Boolean).join(" ") : [];
  });
  return names.length > 0 ? [t(`Provisions.Line.${key}`, { names: listOf(names) })] : [];
}

function inDays(days: number): string {
  return days > 1 ? `(${plural("Provisions.Days", days)})` : "";
}

function foraged({ fed, dc, supplies, source }: StepOf<"forage">): string[] {
  if (fed.length > 0) return [t("Provisions.Line.foraged", { names: listOf(fed.map(nameOfCharacter)), dc })];
  return source && !supplies.includes("food") ? [] : [t("Provisions.Line.nothingForaged", { dc })];
}

function missed(meals: Meal[]): string[] {
  return meals.every(({ food, water }) => (food?.missed ?? 0) === (water?.missed ?? 0))
    ? sentence("missed.both", meals, ({ food }) => food?.missed)
    : SUPPLIES.flatMap((supply) => sentence(`missed.${supply}`, meals, (meal) => meal[supply]?.missed));
}

export function mealText(opening: string[], meals: Meal[]): string {
  return [
    ...opening,
    ...SUPPLIES.flatMap((supply) => sentence(`packed.${supply}`, meals, (meal) => meal[supply]?.packed)),
    ...(meals.some(({ refilled }) => refilled) ? [t("Provisions.Line.refilled")] : []),
    ...missed(meals),
    ...sentence(
      "exhaustion",
      meals,
      ({ exhaustion }) => exhaustion,
      (levels) => `+${levels}`,
    ),
    ...sentence("died", meals, ({ died }) => Number(died)),
    ...sentence("barred", meals, ({ barred }) => Number(barred)),
  ].join(" ");
}

function lineOf(opening: string[], meals: Meal[]): Line {
  const detail = mealText(opening, meals);
  if (meals.some(goesWithout)) return { icon: "drumstick-bite", text: t("Provisions.Short"), tone: "bad", detail };
  return { icon: "drumstick-bite", text: t("Provisions.Title"), tone: meals.length > 0 ? "good" : undefined, detail };
}

/** One line for the whole party, which grows as each of them rests. */
export function mealLines(step: Step, before: readonly Step[], episode: Episode): Line[] {
  if (step.type === "forage") return [lineOf(foraged(step), mealsIn(episode))];
  if (step.type !== "meal" || lastStep(before, "forage") || episode.undo === "done") return [];
  const isServed = comesWithMeals(episode) && !lastStep(before, "skip");
  return [
    lineOf(isServed ? [t("Provisions.Line.served")] : sentence("free", [step], ({ food }) => food?.free), [step]),
  ];
}
