import { Chance } from "../../sandbox/world/chance.ts";

/** The choices of one history, all of which follow from its seed. */
export class Random {
  readonly #chance: Chance;

  constructor(seed: number) {
    this.#chance = new Chance(Math.imul(seed, 0x2c1b3c6d));
  }

  below(limit: number): number {
    return this.#chance.roll(limit) - 1;
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  oneOf<const T>(options: readonly T[]): T {
    return options[this.below(options.length)] as T;
  }

  weighted<Name extends string>(weights: Record<Name, number>): Name {
    const entries = Object.entries<number>(weights);
    let left = this.below(entries.reduce((sum, [, weight]) => sum + weight, 0));
    return entries.find(([, weight]) => (left -= weight) < 0)?.[0] as Name;
  }

  /** All of them, from any starting point. */
  around<T>(options: readonly T[]): T[] {
    const first = this.below(options.length);
    return [...options.slice(first), ...options.slice(0, first)];
  }
}
