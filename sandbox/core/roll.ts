import type { Data } from "../common/data.ts";
import { expectOnly, unmodelled } from "../common/strict.ts";
import type { Client } from "./client.ts";
import { Die, type DieResult } from "./die.ts";

export interface RollData {
  formula: string;
  total: number | undefined;
  options: Data;
  results: DieResult[][];
}

interface Term {
  sign: 1 | -1;
  value: Die | number;
}

/** A sum of dice and whole numbers, optionally inside `max(n, …)`. [types: client/dice/roll] */
export class Roll {
  readonly #client: Client;
  readonly #formula: string;
  readonly #terms: Term[];
  readonly #floor: number;
  #total: number | undefined;

  constructor(
    client: Client,
    formula: string,
    readonly options: Data = {},
  ) {
    const [, floor = "-Infinity", sum = formula] = /^max\((\d+), (.+)\)$/.exec(formula) ?? [];
    this.#client = client;
    this.#formula = formula;
    this.#floor = Number(floor);
    this.#terms = parseSum(sum);
  }

  static fromData(client: Client, { formula, total, options, results }: RollData): Roll {
    const roll = new Roll(client, formula, options);
    for (const [index, die] of roll.dice.entries()) die.results = results[index] ?? [];
    roll.#total = total;
    return roll;
  }

  get formula(): string {
    return this.#formula;
  }

  get dice(): Die[] {
    return this.#terms.map(({ value }) => value).filter((value) => value instanceof Die);
  }

  /** Undefined until the roll has been evaluated. */
  get total(): number | undefined {
    return this.#total;
  }

  async evaluate(options: { allowInteractive?: boolean } = {}): Promise<this & { total: number }> {
    expectOnly("the options of Roll#evaluate", options, ["allowInteractive"]);
    await this.#client.whileOpen();
    if (this.#total !== undefined) throw new Error(`The roll ${this.formula} has been evaluated already.`);
    for (const die of this.dice) die.evaluate((faces) => this.#client.host.chance.roll(faces));
    const values = this.#terms.map(({ sign, value }) => sign * (value instanceof Die ? (value.total ?? 0) : value));
    const sum = values.reduce((total, each) => total + each);
    this.#total = Math.max(this.#floor, sum);
    return this as this & { total: number };
  }

  toJSON(): RollData {
    const { formula, total, options, dice } = this;
    return { formula, total, options, results: dice.map(({ results }) => results) };
  }
}

function parseSum(sum: string): Term[] {
  return (sum.replaceAll(" ", "").match(/[+-]*[^+-]+/g) ?? [sum]).map((signedTerm) => {
    const term = signedTerm.replace(/^[+-]+/, "");
    const sign = signedTerm.split("-").length % 2 === 0 ? -1 : 1;
    if (/^\d+$/.test(term)) return { sign, value: Number(term) };
    const [, number, faces, modifiers = ""] = /^(\d*)d(\d+)(.*)$/.exec(term) ?? unmodelled(`the formula "${sum}"`);
    return { sign, value: new Die(Number(number || 1), Number(faces), modifiers.match(/adv|dis|[a-z]+[\d=]*/g) ?? []) };
  });
}

/** The global `Roll`, which rolls at one client's table. */
export function rollGlobal(client: Client): new (formula: string, data?: Data, options?: Data) => Roll {
  return class extends Roll {
    constructor(formula: string, _data?: Data, options?: Data) {
      super(client, formula, options);
    }

    static override [Symbol.hasInstance](value: unknown): boolean {
      return value instanceof Roll;
    }
  };
}
