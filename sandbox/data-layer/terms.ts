// The parts of a formula. [types: client/dice/terms]
import type { Data } from "../common/data.ts";
import { unmodelled } from "../common/strict.ts";
import type { DieResult } from "../core/die.ts";
import type { Roll } from "./roll.ts";

export interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
  /** False lets dice count for nothing where they cannot be rolled. */
  strict?: boolean;
}

interface TermData {
  options?: Data;
}

export abstract class RollTerm {
  static FLAVOR_REGEXP = /\[[^\]]+]/g;

  static fromData({ original }: { original: RollTerm }): RollTerm {
    return Object.assign(Object.create(original) as RollTerm, { options: { ...original.options } });
  }

  options: Data;
  _evaluated = false;

  constructor({ options = {} }: TermData) {
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  /** The formulas inside this term. */
  get rolls(): Roll[] {
    return [];
  }

  get flavor(): string {
    return (this.options.flavor ?? "") as string;
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return this.rolls.every(({ isDeterministic }) => isDeterministic);
  }

  /** Serves only to copy the term with `fromData`. A roll is stored as its formula and its dice. */
  toJSON(): { original: RollTerm } {
    return { original: this };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: TermData & { number: number | string }) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: TermData & { operator: string }) {
    super(data);
    this.operator = data.operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.operator;
  }
}

/** Text that is no other term, which cannot be evaluated. */
export class StringTerm extends RollTerm {
  readonly term: string;

  constructor(data: TermData & { term: string }) {
    super(data);
    this.term = data.term;
  }

  get expression(): string {
    return this.term;
  }

  get total(): string {
    return this.term;
  }
}

export class ParentheticalTerm extends RollTerm {
  readonly roll: Roll;

  constructor(data: TermData & { roll: Roll }) {
    super(data);
    this.roll = data.roll;
  }

  get term(): string {
    return this.roll.formula;
  }

  override get rolls(): Roll[] {
    return [this.roll];
  }

  get expression(): string {
    return `(${this.term})`;
  }

  get total(): number | undefined {
    return this.roll.total;
  }
}

/** A function of `Math`, such as `max(1, 1d8)`. */
export class FunctionTerm extends RollTerm {
  readonly fn: string;
  readonly _rolls: Roll[];

  constructor(data: TermData & { fn: string; rolls: Roll[] }) {
    super(data);
    this.fn = data.fn;
    this._rolls = data.rolls;
  }

  override get rolls(): Roll[] {
    return this._rolls;
  }

  get expression(): string {
    return `${this.fn}(${this.rolls.map(({ formula }) => formula).join(", ")})`;
  }

  get total(): number {
    const apply = Reflect.get(Math, this.fn) as ((...values: unknown[]) => number) | undefined;
    return apply?.(...this.rolls.map(({ total }) => total)) ?? unmodelled(`the function ${this.fn} in a formula`);
  }
}

type Count = number | Roll;
const valueOf = (count: Count) => (typeof count === "number" ? count : count.total);
const textOf = (count: Count) => (typeof count === "number" ? String(count) : `(${count.formula})`);

const activeIn = ({ results }: DiceTerm) => results.filter(({ active }) => active);

export interface DieData extends TermData {
  number?: Count;
  faces?: Count;
  modifiers?: string[];
  results?: DieResult[];
}

export class DiceTerm extends RollTerm {
  /** The method for each modifier. */
  static MODIFIERS: Record<string, string> = { r: "reroll", kh: "keep", kl: "keep", min: "limit", max: "limit" };
  /** Each client has a subclass of its own, which sets this. */
  declare static rollDie: (faces: number) => number;

  _number: Count;
  _faces: Count;
  modifiers: string[];
  results: DieResult[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], ...data }: DieData = {}) {
    super(data);
    [this._number, this._faces, this.modifiers, this.results] = [number, faces, modifiers, results];
  }

  get number(): number | undefined {
    return valueOf(this._number);
  }

  set number(number: number) {
    this._number = number;
  }

  get faces(): number | undefined {
    return valueOf(this._faces);
  }

  get denomination(): string {
    return `d${textOf(this._faces)}`;
  }

  override get rolls(): Roll[] {
    return [this._number, this._faces].filter((count) => typeof count !== "number");
  }

  override get isDeterministic(): boolean {
    return false;
  }

  get expression(): string {
    return `${textOf(this._number)}${this.denomination}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return activeIn(this).map(({ count, result }) => count ?? result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, each) => sum + each, 0) : undefined;
  }

  getTooltipData(): Data {
    return { rolls: this.results.map(({ result }) => ({ result, classes: "" })) };
  }

  alter(multiply: number, add = 0): this {
    this._number = Math.round(Number(this.number) * multiply) + add;
    return this;
  }

  roll({ minimize, maximize }: Evaluation = {}): void {
    const faces = Number(this.faces);
    const result = minimize ? 1 : maximize ? faces : (this.constructor as typeof DiceTerm).rollDie(faces);
    this.results.push({ result, active: true });
  }

  async _evaluateAsync(options: Evaluation): Promise<unknown> {
    for (const roll of this.rolls) await roll.evaluate(options);
    while (this.results.length < Number(this.number)) this.roll(options);
    return this._evaluateModifiers();
  }

  async _evaluateModifiers(): Promise<void> {
    for (const modifier of this.modifiers) {
      const name = (this.constructor as typeof DiceTerm).MODIFIERS[modifier.replace(/[^a-z].*/, "")];
      const apply = Reflect.get(this, name ?? unmodelled(`the dice modifier "${modifier}"`)) as typeof this.keep;
      await Promise.resolve(apply.call(this, modifier));
    }
  }

  reroll(modifier: string): void {
    const one = modifier === "r1=1" ? activeIn(this).find(({ result }) => result === 1) : unmodelled(modifier);
    if (!one) return;
    one.active = false;
    this.roll();
  }

  keep(modifier: string): void {
    const bestFirst = activeIn(this).sort((a, b) => (modifier.startsWith("kl") ? 1 : -1) * (a.result - b.result));
    for (const die of bestFirst.slice(Number(modifier.slice(2) || 1))) die.active = false;
  }

  limit(modifier: string): void {
    const limit = Number(modifier.slice(3));
    for (const die of this.results) {
      if (modifier.startsWith("min") ? die.result < limit : die.result > limit) die.count = limit;
    }
  }
}
