import * as v from "valibot";
import { count, number, text } from "../../platform/schema.rules";

// The group's items are another document, which a rest's write cannot reach, and several players can write to at once.
// So each item carries two notes. `claims` are made before a rest, and the server's order decides between them.
// `tally` lists the meals that the item's amounts include. It is written with those amounts, so the two always agree.

const rest = { character: text, episode: text, serial: count };
const claim = v.object({ ...rest, portions: count });
/** A refill takes a negative number of portions. */
const tallied = v.object({ ...rest, portions: number });
export type Draw = v.InferOutput<typeof tallied>;
export type RestRef = Pick<Draw, "character" | "episode" | "serial">;

export const storeNotes = v.object({
  claims: v.fallback(v.record(text, claim), {}),
  tally: v.fallback(v.array(tallied), []),
});
export type StoreNotes = v.InferOutput<typeof storeNotes>;

/** What has come of a rest, for one item. "unknown": it is no longer on record. */
export type Fate = { is: "pending" | "unknown" | "void" } | { is: "eaten"; portions: number };
export type FateOf = (rest: RestRef) => Fate;

export function isSameRest(a: RestRef, b: RestRef): boolean {
  return a.character === b.character && a.episode === b.episode;
}

function portionsIn(draws: readonly Draw[]): number {
  return draws.reduce((sum, { portions }) => sum + portions, 0);
}

/** The tally with eaten meals added and undone ones removed, and the portions that costs. No meal exceeds its claim. */
export function settled({ claims, tally }: StoreNotes, fateOf: FateOf): { tally: Draw[]; loses: number } {
  const due = tally.filter((draw) => fateOf(draw).is !== "void");
  for (const claimed of Object.values(claims)) {
    const fate = fateOf(claimed);
    if (fate.is !== "eaten" || due.some((draw) => isSameRest(draw, claimed))) continue;
    due.push({ ...claimed, portions: Math.min(claimed.portions, fate.portions) });
  }
  return { tally: due, loses: portionsIn(due) - portionsIn(tally) };
}

/** The portions that are spoken for: eaten and not yet tallied, or claimed ahead of `mine` for a rest still to come. */
export function spokenFor(notes: StoreNotes, fateOf: FateOf, mine?: RestRef): number {
  const claims = Object.values(notes.claims);
  const place = mine ? claims.findIndex((each) => isSameRest(each, mine)) : -1;
  const ahead = claims.slice(0, place < 0 ? undefined : place).filter((each) => fateOf(each).is === "pending");
  return settled(notes, fateOf).loses + portionsIn(ahead);
}
