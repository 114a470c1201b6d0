/** The actor as the server has stored it, which is what every client gets on loading. */
export async function reread({ id }: Actor): Promise<Actor | undefined> {
  // The types give a list of promises, and their text a promise of a list.
  const reading: unknown = Actor.database.get(Actor.implementation, { query: { _id: id } });
  const [stored] = (await reading) as Actor[];
  return stored;
}

/** Whether this tab's copy of an actor differs from the server's, in the part that `partOf` picks. */
export async function differsFromServer(actor: Actor, partOf: (actor: Actor) => unknown): Promise<boolean> {
  const stored = await reread(actor);
  return !stored || comparable(partOf(stored)) !== comparable(partOf(actor));
}

/** JSON with sorted keys, and without `_stats`, which holds only the times and authors of changes. */
function comparable(data: unknown): string {
  return JSON.stringify(data, (key, value: unknown) => {
    if (key === "_stats") return undefined;
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    return isObject ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
}
