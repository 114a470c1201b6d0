import { unmodelled } from "../common/strict.ts";

export interface DieResult {
  result: number;
  active: boolean;
  /** What the die counts for, where a minimum or maximum overrides its face. */
  count?: number;
}

const value = ({ result, count }: DieResult): number => count ?? result;

/** A term such as `2d20kh`. [types: client/dice/terms/die; dnd5e: dice/basic-die for `adv` and `dis`] */
export class Die {
  results: DieResult[] = [];

  constructor(
    public number: number,
    readonly faces: number,
    readonly modifiers: string[],
  ) {}

  get formula(): string {
    return `${String(this.number)}d${String(this.faces)}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.#active.map(value);
  }

  get total(): number | undefined {
    return this.results.length > 0 ? this.values.reduce((sum, each) => sum + each, 0) : undefined;
  }

  get #active(): DieResult[] {
    return this.results.filter(({ active }) => active);
  }

  evaluate(roll: (faces: number) => number): void {
    const addDie = () => this.results.push({ result: roll(this.faces), active: true });
    if (this.modifiers.includes("adv") || this.modifiers.includes("dis")) this.number *= 2;
    while (this.results.length < this.number) addDie();

    // dnd5e picks the die to keep before any other modifier.
    const picks = (modifier: string) => Number(["adv", "dis"].includes(modifier));
    for (const modifier of this.modifiers.toSorted((a, b) => picks(b) - picks(a))) {
      const limit = Number(modifier.slice(3));
      if (modifier === "r1=1") this.#rerollOne(addDie);
      else if (modifier === "adv") this.#keep(Math.max);
      else if (modifier === "dis") this.#keep(Math.min);
      else if (modifier.startsWith("min")) this.#limit(limit, Math.max);
      else if (modifier.startsWith("max")) this.#limit(limit, Math.min);
      else unmodelled(`the dice modifier "${modifier}"`);
    }
  }

  #rerollOne(addDie: () => void): void {
    const one = this.#active.find(({ result }) => result === 1);
    if (!one) return;
    one.active = false;
    addDie();
  }

  #keep(pick: (...values: number[]) => number): void {
    const best = pick(...this.values);
    const kept = this.#active.find((die) => value(die) === best);
    for (const die of this.results) die.active = die === kept;
  }

  #limit(limit: number, pick: (a: number, b: number) => number): void {
    for (const die of this.results) {
      if (pick(value(die), limit) !== value(die)) die.count = limit;
    }
  }
}
