import type { Character } from "../foundry/dnd5e";
import { approvalPolicy, rulesetOrDefault } from "../foundry/settings";
import { ledgerOf } from "../foundry/store";
import { approvalAt, goAheadTime, type Table } from "../rules/approval";
import { progressOf } from "../rules/night";
import type { Approval, Night } from "../rules/night-schema";

function tableFor(character: Character): Table {
  const { denied } = ledgerOf(character).standing;
  return { policy: approvalPolicy(), gmOnline: Boolean(game.users.activeGM), denied };
}

export function approvalFor(character: Character): Approval {
  return game.user.isGM ? "needless" : approvalAt(tableFor(character));
}

/** How long until the player may go ahead without a GM, in milliseconds. */
export function timeToGoAhead(leader: Character, night: Night): number {
  const { askedAt } = progressOf(night);
  return goAheadTime(tableFor(leader), askedAt, rulesetOrDefault().patienceMinutes) - Date.now();
}
