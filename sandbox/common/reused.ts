/** A class whose `new` gives the same instance again for the same arguments. For slow classes without state. */
export function reused<C extends new (...given: never[]) => object>(Class: C): C {
  const instances = new Map<string, object>();
  return new Proxy(Class, {
    construct(_Class, given: never[]) {
      const key = JSON.stringify(given);
      const instance = instances.get(key) ?? new Class(...given);
      instances.set(key, instance);
      return instance;
    },
  });
}
