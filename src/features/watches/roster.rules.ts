export const WATCHES = 4;

/** A passive score with no modifier, which stands in where a sheet has no Perception. */
export const PLAIN_PASSIVE = 10;

/** In an order, a watch that the party has chosen to leave empty. */
export const NOBODY = "nobody";

export interface Sentry {
  id: string;
  name: string;
  passive: number | undefined;
  /** How many watches they can stand and still rest. */
  stands: number;
}

/** Who has each watch: an id, `NOBODY`, or anything else for whoever is free. */
export type Order = readonly string[];

export function keenestFirst(sentries: readonly Sentry[]): Sentry[] {
  return sentries.toSorted((a, b) => (b.passive ?? PLAIN_PASSIVE) - (a.passive ?? PLAIN_PASSIVE));
}

/** Who stands each watch. One that the order does not settle goes to the keenest who can still stand it. */
export function rosterOf(sentries: readonly Sentry[], order: Order = []): (Sentry | undefined)[] {
  const spare = keenestFirst(sentries).flatMap((sentry) => Array<Sentry>(sentry.stands).fill(sentry));
  const take = (index: number): Sentry | undefined => (index < 0 ? undefined : spare.splice(index, 1)[0]);
  const chosen = Array.from({ length: WATCHES }, (_, watch) => take(spare.findIndex(({ id }) => id === order[watch])));
  return chosen.map((sentry, watch) => sentry ?? (order[watch] === NOBODY ? undefined : take(0)));
}

/** The order with one watch given to `id`. If they already stand all they can, they swap with whoever had it. */
export function reassigned(sentries: readonly Sentry[], order: Order, watch: number, id: string): Order {
  // A watch that is empty only for want of campers stays open to whoever joins.
  const next = rosterOf(sentries, order).map((sentry, each) => sentry?.id ?? (order[each] === NOBODY ? NOBODY : ""));
  const isSpent = next.filter((other) => other === id).length === sentries.find((sentry) => sentry.id === id)?.stands;
  const swapped = isSpent && next[watch] !== id ? next.with(next.lastIndexOf(id), next[watch] ?? "") : next;
  return swapped.with(watch, id);
}
