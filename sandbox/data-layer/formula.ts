// Reading a formula into terms, and adding their totals up. [types: client/dice/roll, parse and safeEval]
import type { Roll } from "./roll.ts";
import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, type RollTerm, StringTerm } from "./terms.ts";

/** The pieces of a text between its separators, and the separators, leaving brackets whole. */
function splitOutsideBrackets(text: string, separators: string): string[] {
  const pieces = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("([".includes(character)) - Number(")]".includes(character));
    if (depth === 0 && separators.includes(character)) pieces.push(character, "");
    else pieces.push(`${pieces.pop()}${character}`);
  }
  if (depth !== 0) throw new Error(`The brackets of "${text}" do not match.`);
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

export function parseFormula(formula: string, RollClass: typeof Roll): RollTerm[] {
  return splitOutsideBrackets(formula, "+-*/%").map((piece) => parseTerm(piece, RollClass));
}

function parseTerm(piece: string, RollClass: typeof Roll): RollTerm {
  if (/^[-+*/%]$/.test(piece)) return new OperatorTerm({ operator: piece });
  const [, text = "", flavor] = /^(.*?)\s*(?:\[([^\]]*)])?$/s.exec(piece) ?? [];
  const options = flavor ? { flavor } : {};
  if (/^[\d.]+$/.test(text)) return new NumericTerm({ number: text, options });

  const inner = (formula: string) => new RollClass.base(formula);
  const [, number, faces, modifiers = ""] = /^(\d*|\(.*\))d(\d+|\(.*\))([^()]*)$/i.exec(text) ?? [];
  if (faces) {
    const count = (given = "") => (given.startsWith("(") ? inner(given.slice(1, -1)) : Number(given || 1));
    const listed = modifiers.match(/(?:adv|dis|[a-z]+)[^a-z]*/gi) ?? [];
    return new RollClass.config.terms.d({ number: count(number), faces: count(faces), modifiers: listed, options });
  }

  const [, fn, inside] = /^(\w*)\((.*)\)$/s.exec(text) ?? [];
  if (inside === undefined) return new StringTerm({ term: text, options });
  if (!fn) return new ParentheticalTerm({ roll: inner(inside), options });
  const parameters = splitOutsideBrackets(inside, ",").filter((each) => each !== ",");
  return new FunctionTerm({ fn, rolls: parameters.map(inner), options });
}

/** The value of numbers and operators in a row, with signs first, then products, then sums. */
export function calculate(totals: readonly unknown[]): number {
  const rest = [...totals];
  function factor(): number {
    const next = rest.shift();
    if (next === "-" || next === "+") return (next === "-" ? -1 : 1) * factor();
    if (typeof next !== "number") throw new Error(`"${totals.join(" ")}" cannot be evaluated.`);
    return next;
  }
  function product(): number {
    let value = factor();
    while (["*", "/", "%"].includes(rest[0] as string)) {
      const [operator, operand] = [rest.shift(), factor()];
      value = operator === "*" ? value * operand : operator === "/" ? value / operand : value % operand;
    }
    return value;
  }
  let sum = 0;
  while (rest.length > 0) sum += product();
  return sum;
}
