import type { Ledger } from "./ledger-schema";
import { isOpen, progressOf } from "./night";
import type { Night, Request, Way } from "./night-schema";

/** One night at a time is open in each lane, so a quest that waits for a GM never keeps anyone from sleeping. */
export type Lane = "rest" | "sheet" | "quest" | "travel";

export function laneOf(way: Way): Lane {
  return way === "sheet" || way === "quest" || way === "travel" ? way : "rest";
}

export function isOutdoors({ way }: Request): boolean {
  return way === "campsite" || way === "companion";
}

export function findNight(ledger: Ledger, id: string): Night | undefined {
  return ledger.nights.findLast((night) => night.id === id);
}

export function openNight(ledger: Ledger, lane: Lane): Night | undefined {
  return ledger.nights.findLast((night) => laneOf(night.request.way) === lane && isOpen(night));
}

/** The short rest that dnd5e's own button carries on with, in place of starting another. */
export function pendingShortRest(ledger: Ledger): Night | undefined {
  return ledger.nights.findLast((night) => {
    const { need, gives } = progressOf(night);
    return need === "rest" && gives === "short";
  });
}

/** A long rest that dnd5e has only begun to write. */
export function unfinishedLongRest(ledger: Ledger): Night | undefined {
  return ledger.nights.find(({ rest }) => rest?.kind === "long" && rest.stage === "applying");
}

/** The ledger with one night replaced. A night that is over no longer needs its terms or its claim. */
export function withNight(ledger: Ledger, night: Night): Ledger {
  const kept = isOpen(night) ? night : { ...night, terms: undefined, claim: undefined };
  return { ...ledger, nights: ledger.nights.map((old) => (old.id === night.id ? kept : old)) };
}

export function endNights(ledger: Ledger, which: (night: Night) => boolean): Ledger {
  return ledger.nights
    .filter((night) => isOpen(night) && which(night))
    .reduce((next, night) => withNight(next, ended(night)), ledger);
}

function ended(night: Night): Night {
  const { rest, steps } = night;
  if (rest?.stage === "applying") return { ...night, rest: { ...rest, stage: "done" } };
  return { ...night, steps: [...steps, { type: "end" }] };
}
