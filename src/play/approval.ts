import type { Character } from "../foundry/dnd5e";
import { approvalPolicy, rulesetOrDefault } from "../foundry/settings";
import { readableLedgerOf } from "../foundry/store";
import { approvalAt, goAheadTime, type Table } from "../rules/approval";
import { progressOf } from "../rules/night";
import type { Approval, Night } from "../rules/night-schema";
import { campersOf } from "./party";

function tableFor(campers: Character[]): Table {
  const denied = campers.some((camper) => readableLedgerOf(camper)?.standing.denied);
  return { policy: approvalPolicy(), gmOnline: Boolean(game.users.activeGM), denied };
}

export function approvalFor(campers: Character[]): Approval {
  return game.user.isGM ? "needless" : approvalAt(tableFor(campers));
}

/** How long until the player may go ahead without a GM, in milliseconds. */
export function timeToGoAhead(leader: Character, night: Night): number {
  const { askedAt } = progressOf(night);
  return goAheadTime(tableFor(campersOf(leader, night)), askedAt, rulesetOrDefault().patienceMinutes) - Date.now();
}
