// Caches for what is worked out from many documents. Each is emptied when a document that it depends on changes.

/** "actors" depends on any actor, user or setting. "groups" is the same, but outlasts changes to a character's sheet and flags. */
type Scope = "actors" | "groups";

const caches: Record<Scope, Map<unknown, unknown>[]> = { actors: [], groups: [] };

/** `keyOf` is needed when equal arguments are not the same object. */
export function cached<Argument, Value>(
  scope: Scope,
  compute: (argument: Argument) => Value,
  keyOf: (argument: Argument) => unknown = (argument) => argument,
): (argument: Argument) => Value {
  const values = new Map<unknown, Value>();
  caches[scope].push(values);
  return (argument) => {
    const key = keyOf(argument);
    if (!values.has(key)) values.set(key, compute(argument));
    return values.get(key) as Value;
  };
}

function empty(...scopes: Scope[]): void {
  for (const cache of scopes.flatMap((scope) => caches[scope])) cache.clear();
}

/** Call this before adding any other listener, so that none of them reads an outdated value. */
export function watchCaches(): void {
  Hooks.on("updateActor", (actor: Actor, changes) => {
    empty("actors");
    if (actor.type === "group" || "ownership" in changes || "dnd5e" in (changes.flags ?? {})) empty("groups");
  });
  for (const hook of [
    "createActor",
    "deleteActor",
    "updateUser",
    "deleteUser",
    "createSetting",
    "updateSetting",
    "ready",
  ] as const) {
    Hooks.on(hook, () => {
      empty("actors", "groups");
    });
  }
}
