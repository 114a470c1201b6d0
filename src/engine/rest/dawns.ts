import { dayLength, type Span } from "../../platform/dnd5e/calendar";
import { characterOf } from "../../platform/dnd5e/characters";
import { daysOf } from "../episode/time.rules";
import { rulebook } from "../installed";
import { readableRecordOf } from "../record/store";

// A night gives the daily uses of the day that begins with it, so the clock must not give those again.

/** The parts of a span whose daily uses an actor's nights have given, oldest first. They may overlap. */
export function daysRecoveredByNights(actor: Actor, { from, until }: Span): Span[] {
  const character = characterOf(actor);
  const episodes = (character && readableRecordOf(character)?.episodes) ?? [];
  return episodes.flatMap((episode) => {
    const { kind, begins, token } = episode.request;
    const stands = episode.rest && episode.undo !== "done" && !episode.copied;
    // dnd5e's own long rest leaves daily uses to the clock, and an unlinked token's rest recovered other items.
    if (!stands || kind === "sheet" || token || begins === undefined) return [];
    const ends = begins + daysOf(rulebook(), episode) * dayLength();
    const had = { from: Math.max(from, begins), until: Math.min(until, ends) };
    return had.from < had.until ? [had] : [];
  });
}
