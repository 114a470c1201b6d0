import type { Changes, Character } from "../foundry/dnd5e";
import { commit, ledgerOf } from "../foundry/store";
import type { EventOf, Ledger, LedgerEvent } from "../rules/ledger-schema";
import { isOpen, progressOf } from "../rules/night";
import type { Night, Request } from "../rules/night-schema";
import { findNight } from "../rules/nights";

export function opening(ledger: Ledger, request: Request, id = foundry.utils.randomID()): EventOf<"open"> {
  return { type: "open", night: id, at: Date.now(), user: game.user.id, serial: ledger.opened, request };
}

export function currentNight(character: Character, id: string): Night | undefined {
  return findNight(ledgerOf(character), id);
}

/** Stores events and says whether they took effect. If they end a night, that is announced. */
export async function record(character: Character, events: LedgerEvent[], alongside?: Changes): Promise<boolean> {
  const id = events.find((event) => "night" in event)?.night ?? "";
  const before = currentNight(character, id);
  if (!(await commit(character, events, alongside))) return false;

  const night = currentNight(character, id);
  const outcome = night && progressOf(night).outcome;
  if (!outcome) return true;
  if (!before || isOpen(before))
    Hooks.callAll("make-camp.nightFinished", character, { night: id, way: night.request.way, outcome });
  return true;
}
