import { alone } from "../../engine/episode/ask";
import { correctShortRests, resetRecord } from "../../engine/episode/correction";
import { historyCsv, loadHistories, markReviewed } from "../../engine/episode/history";
import type { Values } from "../../engine/episode/view";
import { correctMustMoveOn } from "../../features/campsite/campsite";
import { correctFreeRest } from "../../features/quest/free-rest";
import { closeQuest, startQuest } from "../../features/quest/quest";
import { correctMiles, grantSettlement, reopenInns } from "../../features/travel/corrections";
import { findCharacter, playerCharacters } from "../../platform/characters";
import type { Character } from "../../platform/dnd5e";
import { refuse, report } from "../../platform/notices";
import { toMiles } from "../../platform/units";

/** By the field of a character's row. */
const CORRECTIONS: Record<string, ((character: Character, value: string) => Promise<void>) | undefined> = {
  shortRests: (character, value) => correctShortRests(character, parseFloat(value)),
  freeRest: (character, value) => correctFreeRest(character, !value),
  miles: (character, value) => correctMiles(character, toMiles(parseFloat(value))),
  mustMoveOn: (character, value) => correctMustMoveOn(character, Boolean(value)),
  closedInns: reopenInns,
};

/** A row's fields are named "<character id>.<field>". Any other is no correction. */
export async function correctField(name: string, value: string): Promise<void> {
  const [id, field = ""] = name.split(".");
  const character = findCharacter(id);
  if (character) await CORRECTIONS[field]?.(character, value);
}

export function tickAll(values: Values, value: string): void {
  for (const { id } of playerCharacters()) values[id] = value;
}

export async function reset(id: string | undefined): Promise<void> {
  const character = findCharacter(id);
  if (character) await resetRecord(character);
}

export async function reviewAll(): Promise<void> {
  await Promise.all(playerCharacters().map(markReviewed));
}

export function startQuests(values: Values): Promise<void> {
  return forTicked(values, (character) => startQuest(alone(character), values.quest ?? ""));
}

export function endQuests(values: Values): Promise<void> {
  return forTicked(values, closeQuest);
}

export function grantSettlements(values: Values): Promise<void> {
  return forTicked(values, (character) => grantSettlement(character, values.settlement ?? ""));
}

export async function exportHistory(): Promise<void> {
  await loadHistories(playerCharacters());
  foundry.utils.saveDataToFile(historyCsv(playerCharacters()), "text/csv", "make-camp-history.csv");
}

/** One that is refused stops none of the others. */
async function forTicked(values: Values, work: (character: Character) => Promise<unknown>): Promise<void> {
  const ticked = playerCharacters().filter(({ id }) => values[id]);
  if (ticked.length === 0) refuse("NobodyTicked");
  await Promise.all(ticked.map((character) => work(character).catch(report)));
}
