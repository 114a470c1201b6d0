import type { Correction, EventOf, Ledger, LedgerEvent } from "./ledger-schema";
import { afterFinished, afterResting, afterUndo } from "./ledger-rests";
import { isOpen, progressOf, withStep } from "./night";
import type { Night, Step } from "./night-schema";
import { endNights, findNight, laneOf, openNight, withNight } from "./nights";
import { answerRequest, arrive, freshStart, NEW_STANDING, walkAway, walkBack, type Standing } from "./standing";

export const NEW_LEDGER: Ledger = { home: "", standing: NEW_STANDING, nights: [], opened: 0 };

/** The ledger after an event, or `undefined` if the event came too late: someone else got there first. */
export function afterEvent(ledger: Ledger, event: LedgerEvent): Ledger | undefined {
  const { standing } = ledger;
  switch (event.type) {
    case "open":
      return afterOpen(ledger, event);
    case "answer":
      return { ...ledger, standing: answerRequest(standing, { id: event.id, at: event.at }) };
    case "arrive":
      return { ...ledger, standing: arrive(standing, event.settlement) };
    case "correct":
      return { ...ledger, standing: corrected(standing, event.correction) };
    case "startQuest":
      if (standing.quest !== null || openNight(ledger, "rest")?.request.way === "free") return undefined;
      return { ...ledger, standing: { ...standing, quest: event.quest } };
    default: {
      const night = findNight(ledger, event.night);
      return night && afterNightEvent(ledger, night, event);
    }
  }
}

/** Waiving the forced travel is a fresh start, so that a party's failed night no longer binds them either. */
function corrected(standing: Standing, correction: Correction): Standing {
  return Object.assign(correction.restless === null ? freshStart(standing) : { ...standing }, correction);
}

/** A copy of an actor keeps its counts and history, but the original plays out the open nights. */
export function movedTo(ledger: Ledger, home: string): Ledger {
  if (ledger.home === home) return ledger;
  const nights = endNights(ledger, () => true).nights.map((night) => ({ ...night, copied: true }));
  return { ...ledger, home, nights, lastRest: undefined };
}

type NightEvent = Exclude<Extract<LedgerEvent, { night: string }>, { type: "open" }>;

function afterNightEvent(ledger: Ledger, night: Night, event: NightEvent): Ledger | undefined {
  switch (event.type) {
    case "steps":
      return afterSteps(ledger, night, event);
    case "claim":
      if (!isOpen(night) || night.claim?.id !== event.replaces) return undefined;
      return withNight(ledger, { ...night, claim: event.claim });
    case "hitDie":
    case "rested":
      return afterResting(ledger, night, event);
    case "finished":
      return afterFinished(ledger, night, event);
    case "undo":
      return afterUndo(ledger, night, event);
    case "review":
      return withNight(ledger, { ...night, reviewer: night.reviewer ?? event.gm });
    case "clock":
      if (night.clock && !event.set) return undefined;
      return withNight(ledger, { ...night, clock: { target: event.target, set: event.set } });
  }
}

function afterOpen(ledger: Ledger, { night: id, at, user, serial, request }: EventOf<"open">): Ledger | undefined {
  const lane = laneOf(request.way);
  // dnd5e runs a sheet's rest whatever else opened meanwhile. Two that cross have the same id, and are one.
  if (findNight(ledger, id)) return lane === "sheet" ? ledger : undefined;
  const { nights, opened } = ledger;
  // A night that its writer had not heard of is in the way even if it is over: this is a second click.
  const rival = (other: Night, index: number): boolean =>
    laneOf(other.request.way) === lane && (isOpen(other) || nights.length - index <= opened - serial);
  if (lane !== "sheet" && nights.some(rival)) return undefined;

  const night: Night = { id, at, user, request, steps: [] };
  let { standing } = ledger;
  if ("place" in request) standing = { ...standing, lastPlace: request.place };
  return { ...ledger, standing: settle(standing, night), nights: [...nights, night], opened: opened + 1 };
}

function afterSteps(ledger: Ledger, before: Night, { from, steps, terms }: EventOf<"steps">): Ledger | undefined {
  if (before.steps.length !== from) return undefined;
  let night: Night = { ...before, terms: terms ?? before.terms };
  let { standing } = ledger;
  for (const step of steps) {
    const next = withStep(night, step);
    if (!next) return undefined;
    night = next;
    standing = standingAfter(standing, night, step);
  }
  return withNight({ ...ledger, standing: settle(standing, night) }, night);
}

function standingAfter(standing: Standing, { request }: Night, step: Step): Standing {
  if (step.type === "deny") return { ...standing, denied: true };
  if (step.type === "approve") return { ...standing, denied: false, lastPlace: step.place ?? standing.lastPlace };
  if (step.type === "travelOn" && request.way === "campsite") {
    return { ...walkAway(standing, step.miles, request.tether), lastPlace: step.place };
  }
  if (step.type !== "encounter" || request.way !== "travel") return standing;
  const { direction, miles, tether } = request;
  return freshStart(direction === "away" ? walkAway(standing, miles, tether) : walkBack(standing, miles));
}

/** What a night changes by ending without a rest. */
function settle(standing: Standing, night: Night): Standing {
  const { outcome, ended, destination, weather, site, gives } = progressOf(night);
  if (outcome === "none") return { ...standing, restless: {} };
  if (outcome === "gaveUp" && !(night.request.members && gives === "long"))
    return { ...standing, restless: site?.gives ? {} : { weather } };
  if (outcome !== "done" || ended) return standing;
  if (destination !== undefined) return arrive(standing, destination);
  const endsQuest = night.request.way === "quest" && standing.quest === night.request.quest;
  return endsQuest ? { ...standing, quest: null, freeRestUsed: false } : standing;
}
