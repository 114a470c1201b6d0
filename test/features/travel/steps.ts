import { api, finish, fixDice, ledgerOf, NO, openTravel } from "../../support/steps/index.ts";
import { travel, YES } from "../../support/steps/index.ts";
import type { Seat } from "../../support/seat.ts";

export const TOGETHER = { fields: { "With the party": true } };

/** One leg through the API. Unless its dice are given, nothing is met and nothing found. */
export function go(seat: Seat, who: string, options: object, d100?: number[]) {
  fixDice({ d100: d100 ?? ("heading" in options ? [NO] : [NO, NO]) });
  return finish(api(seat).travel(seat.actor(who), { ...options }));
}

export async function discover(seat: Seat, name: string, miles: number): Promise<void> {
  await travel(seat, "Away", miles, [NO, YES]);
  await seat.card().fill("What is it called?", name);
  await seat.card().click("Arrive");
}

export async function joinParty(seat: Seat): Promise<void> {
  await (await openTravel(seat)).fill("With the party", true);
}

export const milesOf = async (name: string) => (await ledgerOf(name)).miles;
