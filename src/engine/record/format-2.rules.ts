import * as v from "valibot";
import { EXHAUSTION, isChanged, keyOf, sheetChange, type SheetChange } from "../../platform/dnd5e/rest/recovery.rules";

// Converts format 2 to format 3. Format 2 repaired late writes, and stored a mark and three kinds of entry for that.

const changes = v.array(sheetChange);
const flags = v.looseObject({ journal: v.optional(v.record(v.string(), v.unknown())) });
const overwriteNote = v.object({ episode: v.string(), overwrote: changes, settled: v.optional(v.never()) });
const repairNote = v.object({ mends: v.string() });
const lateValues = v.object({ episode: v.string(), events: v.tuple([v.object({ type: v.literal("late"), changes })]) });
const liveEntry = v.looseObject({ episode: v.string(), events: v.array(v.unknown()) });
const withRecovery = v.looseObject({ type: v.picklist(["rested", "finished"]), recovery: v.looseObject({ changes }) });

/** Format 2's undo restored exhaustion in a write of its own. If the mark is that write's, the undo was cut off after it. */
export function halfUndoneEpisode(data: unknown): string | undefined {
  return v.is(v.object({ rest: v.string() }), data) ? /^(.+)\/undo\//.exec(data.rest)?.[1] : undefined;
}

export function fromFormat2(data: unknown): unknown {
  if (!v.is(flags, data)) return data;
  const { rest: _mark, journal = {}, ...others } = data;
  const entries = Object.entries(journal);
  const repaired = new Set(entries.flatMap(([, entry]) => (v.is(repairNote, entry) ? entry.mends : [])));
  const notes = entries.flatMap(([key, entry]) => (v.is(overwriteNote, entry) && !repaired.has(key) ? entry : []));
  const corrections = entries.flatMap(([, entry]) =>
    v.is(lateValues, entry) ? { episode: entry.episode, values: entry.events[0].changes } : [],
  );
  const halfUndone = halfUndoneEpisode(data);
  if (halfUndone) corrections.push({ episode: halfUndone, values: [{ path: EXHAUSTION, before: 0, after: 0 }] });

  const converted = (entry: unknown): unknown => {
    if (v.is(overwriteNote, entry)) {
      const lost = notes.filter(({ episode }) => episode === entry.episode).flatMap(({ overwrote }) => overwrote);
      const conflict = { type: "overwrite", changes: lost.some(isChanged) ? lost.filter(isChanged) : lost };
      return { episode: entry.episode, events: lost.length > 0 ? [{ type: "conflict", conflict }] : [] };
    }
    if (corrections.length === 0 || !v.is(liveEntry, entry)) return entry;
    if (v.is(lateValues, entry)) return { episode: entry.episode, events: [] };
    const values = corrections.filter(({ episode }) => episode === entry.episode).flatMap(({ values }) => values);
    return { ...entry, events: entry.events.map((event) => withValues(event, values)) };
  };
  return { ...others, journal: Object.fromEntries(entries.map(([key, entry]) => [key, converted(entry)])) };
}

/** Puts the values that really changed in place of those that a rest had planned. */
function withValues(event: unknown, values: SheetChange[]): unknown {
  if (!v.is(withRecovery, event)) return event;
  const merged = new Map([...event.recovery.changes, ...values].map((change) => [keyOf(change), change]));
  return { ...event, recovery: { ...event.recovery, changes: [...merged.values()] } };
}
