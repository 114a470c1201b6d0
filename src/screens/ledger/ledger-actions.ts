import type { Values } from "../../engine/episode/view";
import { findCharacter, playerCharacters } from "../../foundry/characters";
import type { Character } from "../../foundry/dnd5e";
import { refuse, report } from "../../foundry/notices";
import { toMiles } from "../../foundry/units";
import { act } from "../../play/actions";
import { correct, grantSettlement, resetRecord } from "../../play/corrections";
import { historyCsv } from "../../play/history";
import { closeQuest, startQuest } from "../../play/quest";
import type { Correction } from "../../rules/ledger-schema";
import { awaitsReview } from "../../rules/night";
import { nightsWhere } from "./ledger-view";

/** By the field of a character's row. */
const CORRECTIONS: Record<string, ((value: string) => Correction) | undefined> = {
  shortRests: (value) => ({ shortRests: parseFloat(value) }),
  freeRest: (value) => ({ freeRestUsed: !value }),
  miles: (value) => ({ miles: toMiles(parseFloat(value)) }),
  restless: (value) => ({ restless: value ? {} : null }),
  closedInns: () => ({ closedInns: [] }),
};

/** A row's fields are named "<character id>.<field>". Any other is no correction. */
export async function correctField(name: string, value: string): Promise<void> {
  const [id, field = ""] = name.split(".");
  const character = findCharacter(id);
  const correction = CORRECTIONS[field]?.(value);
  if (character && correction) await correct(character, correction);
}

export function tickAll(values: Values, value: string): void {
  for (const { id } of playerCharacters()) values[id] = value;
}

export async function reset(id: string | undefined): Promise<void> {
  const character = findCharacter(id);
  if (character) await resetRecord(character);
}

export async function reviewAll(): Promise<void> {
  await Promise.all(nightsWhere(awaitsReview).map((turn) => act(turn, "review")));
}

export function startQuests(values: Values): Promise<void> {
  return forTicked(values, (character) => startQuest(character, values.quest ?? ""));
}

export function endQuests(values: Values): Promise<void> {
  return forTicked(values, closeQuest);
}

export function grantSettlements(values: Values): Promise<void> {
  return forTicked(values, (character) => grantSettlement(character, values.settlement ?? ""));
}

export function exportHistory(): void {
  foundry.utils.saveDataToFile(historyCsv(playerCharacters()), "text/csv", "make-camp-history.csv");
}

/** One that is refused stops none of the others. */
async function forTicked(values: Values, work: (character: Character) => Promise<unknown>): Promise<void> {
  const ticked = playerCharacters().filter(({ id }) => values[id]);
  if (ticked.length === 0) refuse("NobodyTicked");
  await Promise.all(ticked.map((character) => work(character).catch(report)));
}
