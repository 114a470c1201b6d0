import type { Character, Group } from "../foundry/dnd5e";
import { refuse } from "../foundry/notices";
import { ruleset } from "../foundry/settings";
import { ledgerOf, requireOwner } from "../foundry/store";
import { distance } from "../foundry/units";
import type { Request } from "../rules/night-schema";
import { openNight } from "../rules/nights";
import { knownSettlements, settlementNamed } from "../rules/travel";
import { advance } from "./advance";
import { approvalFor } from "./approval";
import { companionsOf, rangeOf, tetherOf } from "./party";
import { placeOf } from "./place";
import { ask } from "./request";
import { tidyName } from "./text";
import type { Turn } from "./turn";

export interface Leg {
  direction: "away" | "back";
  miles: number;
  /** A known settlement to arrive at. */
  destination?: string | undefined;
  terrain?: string | undefined;
  /** Whose pace to keep. */
  group?: Group | undefined;
}

/** A leg as it would be travelled, or a refusal that says why it cannot be. */
export function planLeg(character: Character, leg: Leg): Extract<Request, { way: "travel" }> {
  const { destination, terrain } = leg;
  const { standing } = ledgerOf(character);
  const travellers = [character, ...companionsOf(character, leg.group)];
  const tether = tetherOf(character, travellers);
  const { day } = rangeOf(travellers);
  if (destination !== undefined && !knownSettlements(standing, ruleset()).includes(destination)) {
    refuse("UnknownSettlement", { settlement: destination });
  }

  // The way home is as long as it is. The way to another settlement leads away from this one.
  const homeward = destination !== undefined && destination === tether.settlement;
  const direction = destination === undefined ? leg.direction : homeward ? "back" : "away";
  const miles = homeward ? standing.miles : direction === "back" ? Math.min(leg.miles, standing.miles) : leg.miles;
  if (direction === "back" && standing.miles === 0) refuse("AlreadyThere", { name: character.name });
  if (day === 0) refuse("NoSpeed", { name: character.name });
  if (homeward && miles > day) refuse("TooFarToArrive", { settlement: destination });
  if (!(miles > 0)) refuse("NoDistance");
  if (miles > day) refuse("LegTooLong", { distance: distance(miles), day: distance(day) });

  const approval = destination === undefined ? "needless" : approvalFor(character);
  return { way: "travel", approval, place: placeOf(character, { terrain }), tether, direction, miles, destination };
}

export async function requestTravel(character: Character, leg: Leg): Promise<Turn | undefined> {
  requireOwner(character);
  if (openNight(ledgerOf(character), "rest")) refuse("NightOpen", { name: character.name });
  return ask(character, planLeg(character, leg));
}

export async function nameSettlement(turn: Turn, typed: string): Promise<void> {
  const { character } = turn;
  const settlement = settlementNamed(tidyName(typed), ledgerOf(character).standing, ruleset()) || refuse("NoName");
  await advance(turn, { step: { type: "name", settlement, approval: approvalFor(character), at: Date.now() } });
}
