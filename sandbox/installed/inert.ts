function Inert(): void {}

/**
 * Stands for all of Foundry that draws: windows, the canvas and custom elements. A system can extend it, call it and
 * read anything from it, and nothing happens. That is enough for the system's script to load.
 */
export const inert: object = new Proxy(Inert, {
  get(target, key): unknown {
    if (key === Symbol.iterator) return () => [].values();
    if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key);
    return inert;
  },
  // A subclass keeps what is assigned to it. `inert` itself, which all clients share, keeps nothing.
  set: (target, key, value, receiver) => receiver === inert || Reflect.set(target, key, value, receiver),
  apply: () => inert,
  construct: (target, given, Class) => (Class === inert ? inert : (Reflect.construct(target, given, Class) as object)),
});

/** An object with these properties, and `inert` for any other. */
export function orInert<T extends object>(known: T): T {
  return new Proxy(known, { get: (target, key): unknown => (key in target ? Reflect.get(target, key) : inert) });
}
