/** The actor as the server has stored it, which is what every client gets on loading. */
export async function reread({ id }: Actor): Promise<Actor | undefined> {
  // The types give a list of promises, and their text a promise of a list.
  const reading: unknown = Actor.database.get(Actor.implementation, { query: { _id: id } });
  const [stored] = (await reading) as Actor[];
  return stored;
}
