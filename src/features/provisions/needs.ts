import { lastStep, type Episode } from "../../engine/episode/episode.rules";
import { commit } from "../../engine/record/commit";
import { readableRecordOf, recordOf } from "../../engine/record/store";
import { traitsOf } from "../../platform/dnd5e/belongings";
import type { Character } from "../../platform/dnd5e/documents";
import { exemptInRestRecovery } from "../../platform/modules/rest-recovery";
import { freedBy, type BodilyNeed } from "./needs.rules";

export function hasNeed(character: Character, need: BodilyNeed): boolean {
  const said = readableRecordOf(character)?.standing.needs?.[need];
  return said ?? ![...freedBy(traitsOf(character)), ...exemptInRestRecovery(character)].includes(need);
}

export async function setNeed(character: Character, need: BodilyNeed, has: boolean): Promise<void> {
  const needs = { ...recordOf(character).standing.needs, [need]: has };
  await commit(character, [{ changes: [{ type: "set", values: { needs } }] }]);
}

/** The days in a row without food. Lifting the condition by hand starts the count again. */
export function daysHungry(character: Character): number {
  if (!character.statuses.has("malnutrition")) return 0;
  return lastStep(lastWithMeal(character)?.steps ?? [], "meal")?.hungry ?? 0;
}

export function lastWithMeal(character: Character): Episode | undefined {
  return readableRecordOf(character)?.episodes.findLast(
    ({ steps, undo }) => undo !== "done" && lastStep(steps, "meal"),
  );
}
