import type { Change, EventOf, LastRest, Ledger, Recovery } from "./ledger-schema";
import type { Night, RestKind } from "./night-schema";
import { endNights, laneOf, withNight } from "./nights";
import { arrive, countsOf, freshStart, walkAway, type Counts, type Standing } from "./standing";

// These events ride in dnd5e's own writes, so they report facts: each counts once, whatever the night was waiting for.

export function afterHitDie(ledger: Ledger, night: Night, event: EventOf<"hitDie">): Ledger | undefined {
  if (night.rest && night.rest.stage !== "spent") return undefined;
  return recorded(ledger, night, { kind: "short", stage: "spent", paid: 0 }, event);
}

export function afterRested(ledger: Ledger, night: Night, event: EventOf<"rested">): Ledger | undefined {
  if (night.rest && night.rest.stage !== "spent") return undefined;
  const rested = recorded(ledger, night, { kind: event.kind, stage: "applying", paid: event.paid }, event);
  // A long rest leaves nothing for an earlier night to give, and any rest overtakes a short one left unfinished.
  const overtaken = (other: Night): boolean =>
    other.rest !== undefined || (event.kind === "long" && laneOf(other.request.way) === "rest");
  return endNights(rested, (other) => other.id !== night.id && overtaken(other));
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

function recorded(
  ledger: Ledger,
  night: Night,
  rest: NonNullable<Night["rest"]>,
  { recovery, counted }: EventOf<"hitDie" | "rested">,
): Ledger {
  const earlier = ledger.lastRest?.night === night.id ? ledger.lastRest : undefined;
  // The first hit die has already counted the rest.
  const standing = night.rest ? ledger.standing : afterRest(ledger.standing, night, rest.kind, counted);
  const lastRest = earlier
    ? { ...earlier, recovery: combined(earlier.recovery, recovery) }
    : { night: night.id, recovery, before: countsOf(ledger.standing), after: countsOf(standing) };
  return withNight({ ...ledger, standing, lastRest }, { ...night, rest });
}

function afterRest(before: Standing, { request }: Night, kind: RestKind, counted: boolean): Standing {
  let standing = { ...before, rests: before.rests + 1 };
  if (request.way === "companion") standing = walkAway(standing, request.miles, request.tether);
  if (kind === "short") {
    const outdoors = request.way === "campsite" || request.way === "companion";
    return {
      ...standing,
      shortRests: standing.shortRests + Number(counted),
      restless: outdoors ? {} : standing.restless,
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
