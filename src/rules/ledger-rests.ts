import type { Change, EventOf, LastRest, Ledger, Recovery } from "./ledger-schema";
import type { Night, RestKind } from "./night-schema";
import { endNights, isOutdoors, laneOf, unfinishedLongRest, withNight } from "./nights";
import { arrive, countsOf, freshStart, walkAway, type Counts, type Standing } from "./standing";

// These events ride in dnd5e's own writes, so they report facts: each counts once, whatever the night was waiting for.

export function afterResting(ledger: Ledger, night: Night, event: EventOf<"hitDie" | "rested">): Ledger | undefined {
  if (night.rest && night.rest.stage !== "spent") return undefined;
  const { recovery, counted } = event;
  const rest: Night["rest"] =
    event.type === "rested"
      ? { kind: event.kind, stage: "applying", paid: event.paid }
      : { kind: "short", stage: "spent", paid: 0 };
  // The first hit die has already counted the rest.
  const standing = night.rest ? ledger.standing : afterRest(ledger.standing, night, rest.kind, counted);

  // A short rest gives less than a long one that was cut off, so that one keeps what it needs to be finished.
  const spared = rest.kind === "short" ? unfinishedLongRest(ledger) : undefined;
  let { lastRest } = ledger;
  if (lastRest?.night === night.id) lastRest = { ...lastRest, recovery: combined(lastRest.recovery, recovery) };
  else if (!spared)
    lastRest = { night: night.id, recovery, before: countsOf(ledger.standing), after: countsOf(standing) };

  // A rest overtakes any other left unfinished, and a long one leaves nothing for an earlier night to give.
  const overtaken = (other: Night): boolean =>
    other.id !== night.id &&
    other !== spared &&
    (other.rest !== undefined || (rest.kind === "long" && laneOf(other.request.way) === "rest"));
  return endNights(withNight({ ...ledger, standing, lastRest }, { ...night, rest }), overtaken);
}

export function afterFinished(ledger: Ledger, night: Night, { recovery }: EventOf<"finished">): Ledger | undefined {
  if (night.rest?.stage !== "applying") return undefined;
  const { lastRest } = ledger;
  const completed = recovery && lastRest?.night === night.id;
  return withNight(
    completed ? { ...ledger, lastRest: { ...lastRest, recovery: combined(lastRest.recovery, recovery) } } : ledger,
    { ...night, rest: { ...night.rest, stage: "done" } },
  );
}

export function afterUndo(ledger: Ledger, night: Night, { stage }: EventOf<"undo">): Ledger | undefined {
  const { lastRest } = ledger;
  if (lastRest?.night !== night.id) return undefined;
  if (stage === "begun") return withNight(ledger, { ...night, undo: stage });
  const restored = Object.fromEntries(changedCounts(lastRest).map((key) => [key, lastRest.before[key]]));
  return withNight(
    { ...ledger, standing: { ...ledger.standing, ...restored }, lastRest: undefined },
    { ...night, undo: stage },
  );
}

export function changedCounts({ before, after }: Pick<LastRest, "before" | "after">): (keyof Counts)[] {
  return (Object.keys(after) as (keyof Counts)[]).filter((key) => !sameValue(before[key], after[key]));
}

export function sameValue(a: unknown, b: unknown): boolean {
  return JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}

function afterRest(before: Standing, { request }: Night, kind: RestKind, counted: boolean): Standing {
  let standing = { ...before, rests: before.rests + 1 };
  if (request.way === "companion") standing = walkAway(standing, request.miles, request.tether);
  if (kind === "short") {
    return {
      ...standing,
      shortRests: standing.shortRests + Number(counted),
      restless: isOutdoors(request) ? {} : standing.restless,
    };
  }
  standing = { ...freshStart(standing), shortRests: 0, closedInns: [] };
  if (request.way === "inn") return arrive(standing, request.settlement);
  return request.way === "free" ? { ...standing, freeRestUsed: true } : standing;
}

/** Two parts of one rest as a whole: each value's first `before`, and its last `after`. */
function combined(first: Recovery, second: Recovery): Recovery {
  const keyOf = ({ item = "", path }: Change): string => `${item}/${path}`;
  const changes = new Map(first.changes.map((change) => [keyOf(change), change]));
  for (const change of second.changes) {
    changes.set(keyOf(change), { ...(changes.get(keyOf(change)) ?? change), after: change.after });
  }
  const deleted = new Map([...first.deleted, ...second.deleted].map((deletion) => [deletion.id, deletion]));
  return { actor: second.actor, changes: [...changes.values()], deleted: [...deleted.values()] };
}
