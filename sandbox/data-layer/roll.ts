// [types: client/dice/roll]
import type { Data } from "../common/data.ts";
import { deepClone, getProperty } from "../common/objects.ts";
import type { Client } from "../core/client.ts";
import type { RollData } from "../core/roll.ts";
import { calculate, parseFormula } from "./formula.ts";
import { DiceTerm, type Evaluation, NumericTerm, type RollTerm } from "./terms.ts";

/** `CONFIG.Dice` */
export interface DiceConfig extends Data {
  rolls: (typeof Roll)[];
  terms: { d: typeof DiceTerm };
}

/** The sandbox's own rolls are stored in the same form, less `class`. */
type StoredRoll = RollData & { class?: string };

export class Roll {
  /** Each client has a subclass of its own, `base`, which sets these three. */
  declare static client: Client;
  declare static config: DiceConfig;
  declare static base: typeof Roll;

  static get defaultImplementation(): typeof Roll {
    return this.config.rolls[0] ?? this.base;
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static fromTerms(terms: RollTerm[], options?: Data): Roll {
    const roll = Object.assign(new this("", {}, options), { terms: terms[0]?.total === "+" ? terms.slice(1) : terms });
    roll.resetFormula();
    return terms.some(({ _evaluated }) => _evaluated) ? roll._finish() : roll;
  }

  static fromData(stored: StoredRoll): Roll {
    const Class = this.config.rolls.find(({ name }) => name === stored.class) ?? this.base;
    const roll = new Class(stored.formula, {}, deepClone(stored.options));
    for (const [index, die] of roll.dice.entries()) {
      Object.assign(die, { results: deepClone(stored.results[index] ?? []), _evaluated: stored.total !== undefined });
    }
    return Object.assign(roll, { _total: stored.total, _evaluated: stored.total !== undefined });
  }

  /** Puts values in place of `@references`. An unknown one stays, unless `missing` says what to put. */
  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string | number } = {}): string {
    return formula.replace(/@([a-z.\d_-]+)/gi, (reference, path: string) => {
      const value = getProperty(data, path) as string | number | null | undefined;
      return String(value ?? missing ?? reference).trim();
    });
  }

  static parse(formula: string, data: Data = {}): RollTerm[] {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }), this);
  }

  static getFormula(terms: RollTerm[]): string {
    const joined = terms.map(({ formula }) => formula).join("");
    return joined.replace(/^ - /, "-").replace(/([-+*/]) {2}- /g, "$1 -");
  }

  static simplifyTerms(terms: RollTerm[]): RollTerm[] {
    return terms.filter((term, index) => index < terms.length - 1 || !/^ . $/.test(term.expression));
  }

  static safeEval(expression: string): number | undefined {
    return new this.base(expression).evaluateSync().total;
  }

  static validate(formula: string): boolean {
    try {
      return new this.base(formula.replace(/@[a-z.\d_-]+/gi, "1")).evaluateSync({ strict: false })._evaluated;
    } catch {
      return false;
    }
  }

  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    if (typeof formula !== "string") throw new TypeError("A formula must be text.");
    this.terms = new.target.parse(formula, data);
    this._formula = this.formula;
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get total(): number | undefined {
    return this._total;
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => [
      ...term.rolls.flatMap(({ dice }) => dice),
      ...(term instanceof DiceTerm ? [term] : []),
    ]);
  }

  get isDeterministic(): boolean {
    return this.terms.every(({ isDeterministic }) => isDeterministic);
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options);
  }

  alter(multiply: number, add = 0, { multiplyNumeric = false } = {}): this {
    for (const term of this.terms) {
      if (term instanceof DiceTerm) term.alter(multiply, add);
      else if (term instanceof NumericTerm && multiplyNumeric) term.number *= multiply;
    }
    this.resetFormula();
    return this;
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    await (this.constructor as typeof Roll).client.whileOpen();
    for (const term of this.terms) {
      if (term instanceof DiceTerm) await term._evaluateAsync(options);
      else for (const roll of term.rolls) await roll.evaluate(options);
    }
    return this._finish();
  }

  evaluateSync(options: Evaluation = {}): this {
    const { minimize, maximize, strict = true } = options;
    for (const term of this.terms) {
      for (const roll of term.rolls) roll.evaluateSync(options);
      if (!(term instanceof DiceTerm)) continue;
      if (minimize || maximize) while (term.results.length < Number(term.number)) term.roll(options);
      else if (strict) throw new Error(`The dice of ${this.formula} cannot be rolled without waiting.`);
    }
    return this._finish();
  }

  /** As an inline roll's result. Only a client with a page draws one. */
  toAnchor(): HTMLAnchorElement | undefined {
    const anchor = (this.constructor as typeof Roll).client.host.document?.createElement("a");
    return anchor && Object.assign(anchor, { className: "inline-roll inline-result", textContent: String(this.total) });
  }

  toJSON(): StoredRoll {
    const { _formula: formula, total, options, dice } = this;
    return { class: this.constructor.name, formula, total, options, results: dice.map(({ results }) => results) };
  }

  _finish(): this {
    if (this._evaluated) throw new Error(`The roll ${this.formula} has been evaluated already.`);
    for (const term of this.terms) term._evaluated = true;
    this._total = calculate(this.terms.map(({ total }) => total));
    this._evaluated = true;
    return this;
  }
}
