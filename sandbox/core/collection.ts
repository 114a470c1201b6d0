/** A map that iterates over its values. [types: common/utils/collection] */
export class Collection<T> implements Iterable<T> {
  readonly #values: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#values = new Map(entries);
  }

  get size(): number {
    return this.#values.size;
  }

  get contents(): T[] {
    return [...this.#values.values()];
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#values.values();
  }

  keys(): Iterable<string> {
    return this.#values.keys();
  }

  values(): Iterable<T> {
    return this.#values.values();
  }

  entries(): Iterable<[string, T]> {
    return this.#values.entries();
  }

  get(id: string | null | undefined): T | undefined {
    return typeof id === "string" ? this.#values.get(id) : undefined;
  }

  getName(name: string): T | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }

  has(id: string): boolean {
    return this.#values.has(id);
  }

  set(id: string, value: T): void {
    this.#values.set(id, value);
  }

  delete(id: string): void {
    this.#values.delete(id);
  }

  clear(): void {
    this.#values.clear();
  }

  forEach(visit: (value: T) => unknown): void {
    this.contents.forEach(visit);
  }

  find(test: (value: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T) => unknown): boolean {
    return this.contents.some(test);
  }

  every(test: (value: T) => unknown): boolean {
    return this.contents.every(test);
  }

  map<U>(transform: (value: T) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (sum: U, value: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }
}
