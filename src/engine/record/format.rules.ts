import * as v from "valibot";
import { recovery } from "../../platform/dnd5e/rest/recovery.rules";
import { count, number, optionalBoolean, text, type Schema } from "../../platform/schema.rules";
import {
  asked,
  commonSteps,
  conflict,
  kept,
  outcome,
  restGiven,
  restLease,
  result,
  type Episode,
  type Request,
  type Step,
} from "../episode/episode.rules";
import type { Rulebook } from "../rulebook.rules";
import type { Entry } from "./record.rules";
import type { Change, Standing } from "./standing.rules";

// The stored shape of a character's record, put together from what the features declare.

export const FORMAT_VERSION = 3;

/** An episode in the history. Its key there gives its id and outcome. */
export type Filed = Omit<Episode, "id" | "progress"> & { result?: Omit<Episode["progress"], "need" | "outcome"> };

export interface Base {
  standing: Partial<Standing>;
}

export interface Stored {
  version?: number | undefined;
  /** The id of the actor that the record was written for. A copy of the actor has another. */
  home?: string | undefined;
  shortRests: number;
  /**
   * The value that we last wrote to `shortRests`, so that a macro's edit can be detected. It is text, or dnd5e's rest
   * card would list it.
   */
  published?: string | undefined;
  /** Sums of the oldest entries, each under the number of entries that it replaces. The highest is current. */
  bases: Record<string, Base>;
  /** In the server's order. */
  journal: Record<string, Entry>;
  history: Record<string, Filed | undefined>;
  dropped?: { forgotten: number; lost: number } | undefined;
  /** The characters who have ever come along, so that they find what they are owed without reading every record. */
  companions?: Record<string, boolean> | undefined;
}

export const FILED_KEY = new RegExp(`^([\\w-]+)-(open|${outcome.options.join("|")})$`);

export function filedKey({ id, progress }: Episode): string {
  return `${id}-${progress.outcome ?? "open"}`;
}

const formats = new WeakMap<Rulebook, Schema<Stored>>();

export function formatOf(book: Rulebook): Schema<Stored> {
  const format = formats.get(book) ?? storedSchema(book);
  formats.set(book, format);
  return format;
}

type Rows = Record<string, v.ObjectEntries>;

/** One of several shapes, told apart by a tag. Rows of the same name are merged. */
function tagged<Value>(tag: string, tables: (Rows | undefined)[]): Schema<Value> {
  const rows = new Map<unknown, v.ObjectEntries>();
  for (const [name, fields] of tables.flatMap((table) => Object.entries(table ?? {}))) {
    rows.set(name, { [tag]: text, ...rows.get(name), ...fields });
  }
  const shapes = new Map([...rows].map(([name, fields]) => [name, v.object(fields)]));
  const unknown = v.object({ [tag]: v.never() });
  const schema: Schema<unknown> = v.lazy(
    (input) => shapes.get((input as Record<string, unknown> | null)?.[tag]) ?? unknown,
  );
  return schema as Schema<Value>;
}

function merged(parts: (v.ObjectEntries | undefined)[]): v.ObjectEntries {
  return Object.assign({}, ...parts) as v.ObjectEntries;
}

function storedSchema({ kinds, stages, standing: parts, ruleset }: Rulebook): Schema<Stored> {
  const standing = v.partial(v.object(merged(parts.map(({ fields }) => fields))));
  const values = { values: standing };
  const change = tagged<Change>("type", [{ set: values, join: values }, ...parts.map(({ changes }) => changes)]);
  const common = {
    ...merged([asked, ...stages.map((stage) => stage.request)]),
    stages: v.optional(v.array(v.picklist(stages.map(({ id }) => id)))),
    start: v.optional(standing),
    changes: v.optional(v.array(change)),
  };
  const request = tagged<Request>(
    "kind",
    kinds.map(({ id, request }) => ({ [id]: { ...common, ...request } })),
  );
  const steps = v.array(tagged<Step>("type", [commonSteps, ...stages.map((stage) => stage.steps)]));
  const ruleFields = ruleset.flatMap(({ fields }) => Object.entries(fields));
  const rules = v.optional(
    v.object(Object.fromEntries(ruleFields.map(([key, { schema }]) => [key, v.optional(schema)]))),
  );

  const counts = v.optional(v.object({ before: standing, after: standing }));
  const resting = {
    rests: v.optional(count),
    counted: v.boolean(),
    limit: v.optional(count),
    recovery,
  };
  const event = tagged("type", [
    {
      open: {
        at: number,
        user: text,
        serial: count,
        request,
        steps: v.optional(steps),
        queued: optionalBoolean,
        hitPoints: kept.hitPoints,
      },
      steps: { from: count, steps, rules },
      lease: { lease: restLease, replaces: v.optional(text) },
      hitPoints: { hitPoints: v.unwrap(kept.hitPoints) },
      requeue: { serial: count },
      dequeue: {},
      undoForAll: { unheard: v.optional(count) },
      release: { lease: text },
      hitDie: resting,
      hurt: {},
      rested: {
        ...resting,
        length: restGiven,
        paid: v.optional(count),
        steps: v.optional(steps),
        lease: v.optional(restLease),
      },
      conflict: { conflict },
      finished: { recovery: v.optional(recovery) },
      review: { gm: text },
      clock: { target: number, set: v.boolean() },
      undo: { stage: v.picklist(["begun", "done"]) },
      copied: {},
      putBack: {},
    },
  ]);
  const entry = v.pipe(
    v.object({
      episode: v.optional(v.pipe(text, v.regex(/^[\w-]+$/))),
      events: v.optional(v.array(event)),
      changes: v.optional(v.array(change)),
      /** All that the entry changed, once its episode is filed. */
      settled: v.optional(v.array(change)),
    }),
    // A late write can add `settled` to an entry that was already summed into a base. Such an entry has no episode, and
    // must not count twice.
    v.transform(({ settled, ...live }) =>
      settled ? { episode: live.episode, changes: live.episode ? settled : [] } : live,
    ),
  );
  const filed = v.object({
    ...kept,
    ...merged(parts.map(({ stamp }) => stamp?.fields)),
    request,
    steps,
    result: v.optional(v.object(result)),
    rules,
    lease: v.optional(restLease),
    recovery: v.optional(recovery),
    counts,
    hurt: optionalBoolean,
  });

  return v.strictObject({
    version: v.optional(v.pipe(count, v.minValue(1))),
    home: v.optional(text),
    shortRests: v.optional(count, 0),
    published: v.optional(text),
    bases: v.optional(v.record(v.pipe(text, v.regex(/^\d+$/)), v.object({ standing })), {}),
    journal: v.optional(v.record(text, remembered(entry)), {}),
    history: v.optional(v.record(v.pipe(text, v.regex(FILED_KEY)), remembered(unlessFragment(filed))), {}),
    dropped: v.optional(v.object({ forgotten: count, lost: count })),
    companions: v.optional(v.record(text, v.boolean())),
    /** `party/trust.ts` reads and checks this. */
    trusted: v.optional(v.unknown()),
    /**
     * Data that features store beside the record. Each feature validates its own, so none of it can make the record
     * unreadable.
     */
    aside: v.optional(v.unknown()),
  }) as Schema<Stored>;
}

/** A write to an episode that another client has just dropped leaves a fragment with no request, which is ignored. */
function unlessFragment(schema: v.GenericSchema): v.GenericSchema {
  const scrap = v.pipe(
    v.object({}),
    v.transform(() => undefined),
  );
  const fragment = v.object({ request: v.optional(v.never()) });
  return v.lazy((input) => (v.is(fragment, input) ? scrap : schema));
}

const REMEMBERED = 4096;

/** Caches the check of each entry and filed episode, which would otherwise be most of the work of reading a record. */
function remembered(schema: v.GenericSchema): v.GenericSchema {
  const known = new Map<string, v.GenericSchema>();
  return v.lazy((input) => {
    const json = JSON.stringify(input);
    const remember = (parsed: unknown): unknown => {
      if (known.size >= REMEMBERED) known.clear();
      known.set(
        json,
        v.pipe(
          v.unknown(),
          v.transform(() => parsed),
        ),
      );
      return parsed;
    };
    return known.get(json) ?? v.pipe(schema, v.transform(remember));
  });
}
