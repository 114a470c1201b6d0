import * as v from "valibot";

// Converts format 1 to format 2.

type Data = Record<string, unknown>;

const data = v.record(v.string(), v.unknown());
const steps = v.array(v.looseObject({ type: v.string() }));
const night = v.looseObject({ id: v.string(), request: data, steps, rest: v.optional(data) });
const event = v.looseObject({ type: v.string(), request: v.optional(data), steps: v.optional(steps) });
const entry1 = v.object({ home: v.string(), events: v.array(event), published: v.optional(v.number()) });
const settled1 = v.object({ home: v.string(), settled: v.array(data) });
const ledger1 = v.object({
  home: v.string(),
  standing: data,
  nights: v.array(night),
  opened: v.number(),
  lastRest: v.optional(v.object({ night: v.string(), recovery: data, before: data, after: data })),
});
const flags1 = v.looseObject({
  snapshots: v.optional(v.record(v.string(), v.object({ ledger: ledger1, published: v.number() }))),
  journal: v.optional(data, {}),
});
type Step1 = v.InferOutput<typeof steps>[number];
type Event1 = v.InferOutput<typeof event>;
type Ledger1 = v.InferOutput<typeof ledger1>;

/** The stages that format 1 always played, and so did not store. */
const STAGES: Record<string, string[] | undefined> = {
  campsite: ["draw", "carryOn", "search", "weather", "shelter", "disturbance", "sleep"],
  travel: ["draw", "road"],
};
const CALLS: Record<string, string | undefined> = {
  travelOn: "wilderness",
  encounter: "wilderness",
  interruption: "wakes",
};

export function fromFormat1(flags: unknown): unknown {
  const parsed = v.safeParse(flags1, flags);
  if (!parsed.success) return flags;
  const { snapshots, journal, ...others } = parsed.output;
  const snapshot = snapshots?.[Math.max(0, ...Object.keys(snapshots).map(Number))];

  let { home, published } = { home: snapshot?.ledger.home, published: snapshot?.published };
  const nights = snapshot?.ledger.nights.map(({ id }) => id) ?? [];
  const entries: [string, unknown][] = [];
  for (const [key, entry] of Object.entries(journal)) {
    if (!v.is(entry1, entry)) {
      entries.push([key, v.is(settled1, entry) ? { changes: entry.settled } : entry]);
      continue;
    }
    // Each entry of format 1 names its actor. The first entry written on a copy of the actor ends the open episodes.
    const copies = entry.home === home ? [] : nights;
    entries.push(...copies.map((id): [string, Data] => [key + id, { episode: id, events: [{ type: "copied" }] }]));
    const next = entryFrom1(entry.events);
    entries.push([key, next]);
    if (typeof next.episode === "string") nights.push(next.episode);
    home = entry.home;
    published = entry.published ?? published;
  }

  const carried = snapshot && {
    bases: { 0: { standing: baseFrom1(snapshot.ledger) } },
    history: historyFrom1(snapshot.ledger),
  };
  const inherited = { home, published: published === undefined ? undefined : `#${published}`, ...carried };
  return { ...inherited, ...others, journal: Object.fromEntries(entries) };
}

function historyFrom1({ nights, opened, lastRest }: Ledger1): Data {
  const filed = nights.map(({ id, request, steps, terms, claim, rest, ...others }, index) => [
    `${id}-open`,
    {
      ...others,
      serial: opened - nights.length + index + 1,
      request: requestFrom1(request, others.at),
      steps: stepsFrom1(steps),
      rules: terms,
      lease: claim,
      rest: rest && { ...rest, length: rest.kind },
      ...(lastRest?.night === id && { recovery: lastRest.recovery, counts: countsFrom1(lastRest) }),
    },
  ]);
  return Object.fromEntries(filed) as Data;
}

function countsFrom1({ before, after }: Record<"before" | "after", Data>): Data {
  const changed = (side: Data): Data =>
    Object.fromEntries(
      Object.entries(side).filter(([key]) => JSON.stringify(before[key]) !== JSON.stringify(after[key])),
    );
  return { before: standingFrom1(changed(before)), after: standingFrom1(changed(after)) };
}

/** In format 1 a denial made every later request wait. Now it affects only requests in the same lane. */
function baseFrom1({ standing, nights }: Ledger1): Data {
  const way = nights.findLast(({ steps }) => steps.some(({ type }) => type === "deny"))?.request.way;
  return {
    ...standingFrom1(standing),
    denied: standing.denied ? [way === "quest" || way === "travel" ? way : "rest"] : [],
  };
}

function standingFrom1({ restless, ...standing }: Data): Data {
  if (restless === undefined) return standing;
  return { ...standing, mustMoveOn: v.is(data, restless) ? { weather: [restless.weather ?? []].flat() } : null };
}

function requestFrom1({ way, tether, keptWeather, ...request }: Data, at: unknown): Data {
  return {
    ...request,
    kind: way,
    stages: STAGES[String(way)] ?? [],
    askedAt: at,
    innRange: v.is(data, tether) ? { home: tether.settlement, limit: tether.limit } : undefined,
    keptWeather: keptWeather && [keptWeather],
  };
}

function stepsFrom1(steps: Step1[]): Data[] {
  return steps.flatMap((step) => {
    // In format 1 these steps ended the night. Now the new day needs an event of its own.
    if (step.type === "forgo" || step.brokenTo === "none") return [step, { type: "end" }];
    return Number(step.die) <= Number(step.chance) ? { ...step, calls: CALLS[step.type] } : step;
  });
}

function entryFrom1(events: Event1[]): Data {
  const episode = events.find((event) => "night" in event)?.night;
  const changes = events.filter((event) => !("night" in event)).map(changeFrom1);
  return { episode, changes, events: episode && events.filter((event) => "night" in event).map(eventFrom1) };
}

function changeFrom1(event: Event1): Data {
  return event.type === "correct" && v.is(data, event.correction)
    ? { type: "set", values: standingFrom1(event.correction) }
    : event;
}

function eventFrom1({ request, steps, terms, claim, kind, serial, ...event }: Event1): Data {
  return {
    ...event,
    ...(event.type === "claim" && { type: "lease", lease: claim }),
    request: request && requestFrom1(request, event.at),
    steps: steps && stepsFrom1(steps),
    serial: Number(serial) + 1,
    rules: terms,
    length: kind,
  };
}
