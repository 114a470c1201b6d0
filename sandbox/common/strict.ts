/** Fails on a part of Foundry or dnd5e that the sandbox does not imitate, so that no test passes by accident. */
export function unmodelled(what: string): never {
  throw new Error(`The sandbox does not model ${what}. Check it against the real source, then add it.`);
}

/** Properties that promises, JSON and test runners look for on any object. */
const PROBES = new Set(["then", "toJSON", "$$typeof", "asymmetricMatch", "nodeType"]);

/**
 * Makes reading an unknown property of a namespace an error.
 * @param absent Properties that may be missing in the real thing too, and so read as undefined.
 */
export function strict<T extends object>(name: string, namespace: T, absent: readonly string[] = []): T {
  return new Proxy(namespace, {
    get(target, key): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key);
      return PROBES.has(key) || absent.includes(key) ? undefined : unmodelled(`${name}.${key}`);
    },
  });
}

/** Fails on an option that the sandbox would otherwise ignore. */
export function expectOnly(what: string, given: object, known: readonly string[]): void {
  for (const key of Object.keys(given)) {
    if (!known.includes(key)) unmodelled(`"${key}" in ${what}`);
  }
}
