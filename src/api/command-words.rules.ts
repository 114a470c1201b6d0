import { foldWords, isSlipOf, wordsIn } from "../features/oracle/likelihood.rules";

/** dnd5e's own rate, by which 30 ft is 9 m. */
const FEET_PER_METRE = 10 / 3;
const MAX_SPEED = 9999;
const SPEED = /^(?:speed:? ?)?(\d+(?:[.,]\d\d?)?) ?(\D*)$/i;
const FEET = /^(['’′]|ft|f[eo]{2}t|fu(ß|ss)|pieds?|pies?|p[eé]s?)$/i;
const METRES = /^(m|m[eè]t(re|er|ro)[sn]?)$/i;
const PLURAL_ENDINGS = ["", "s", "es", "e", "n", "en", "er"];

/** Every word is folded. */
export interface HelpWords {
  /** Ask for help by themselves. */
  pleas: string[];
  /** May stand around those. */
  padding: string[];
}

const ENGLISH: HelpWords = {
  pleas: wordsIn("help h commands usage options instructions info list likelihoods terrains syntax how what"),
  padding: wordsIn(
    "me us i you please pls plz need want some can could do does is are it this the work works use to with out show oracle command",
  ),
};

/** "Help me" and "how does this work?" do. "Will the guard help me?" does not. */
export function asksForHelp(text: string, own: HelpWords): boolean {
  const words = wordsIn(text);
  const pleas = [...ENGLISH.pleas, ...own.pleas];
  const known = [...pleas, ...ENGLISH.padding, ...own.padding];
  const isPlea = (word: string): boolean => pleas.includes(word) || /^(hlep|hepl|halp|hel+p+)$/.test(word);
  return words.length === 0 || (words.some(isPlea) && words.every((word) => isPlea(word) || known.includes(word)));
}

/**
 * In feet. A bare number is feet too, but where the world is metric only a multiple of 5 is, as the game's speeds in
 * feet are. Of the usual speeds only 15 could be either, so it needs its unit.
 */
export function readSpeed(text: string, metricWorld: boolean): number | undefined {
  const [, digits = "", unit = ""] = SPEED.exec(text.normalize("NFC")) ?? [];
  const number = Number(digits.replace(",", "."));
  if (unit ? !FEET.test(unit) && !METRES.test(unit) : metricWorld && number === 15) return undefined;
  const inMetres = unit ? METRES.test(unit) : metricWorld && number % 5 !== 0;
  const feet = Number((inMetres ? number * FEET_PER_METRE : number).toFixed(2));
  return feet > 0 && feet <= MAX_SPEED ? feet : undefined;
}

interface Named {
  id: string;
  name: string;
}

/** `meant` holds all that fit equally well. `closest` is for a message, and never for a roll. */
export function matchName<T extends Named>(typed: string, choices: T[]): { meant: T[]; closest: T | undefined } {
  const folded = foldWords(typed) || typed;
  const readings: ((choice: T) => boolean)[] = [
    ({ name }) => (foldWords(name) || name) === folded,
    ({ id }) => foldWords(id) === folded,
    ({ id, name }) => differsInNumber(typed, name) || differsInNumber(folded, id),
  ];
  const fitting = readings.map((fits) => choices.filter(fits)).find((found) => found.length > 0) ?? [];
  const byId = fitting.filter(({ id }) => id === typed);
  const near = choices.filter(({ id, name }) =>
    [id, name].map(foldWords).some((known) => isSlipOf(folded, known) || overlaps(folded, known)),
  );
  return { meant: byId.length > 0 ? byId : fitting, closest: near.length === 1 ? near[0] : undefined };
}

/** "Mountains" and "Mountain", "Sümpfe" and "Sumpf", "estepas heladas" and "Estepa helada". */
function differsInNumber(typed: string, name: string): boolean {
  const [words, names] = [wordsIn(typed), wordsIn(name)];
  const fits = (word: string, index: number): boolean =>
    PLURAL_ENDINGS.some((ending) => word === `${names[index] ?? ""}${ending}`) || `${word}s` === names[index];
  return words.length > 0 && words.length === names.length && words.every(fits);
}

function overlaps(a: string, b: string): boolean {
  return Math.min(a.length, b.length) >= 3 && (a.includes(b) || b.includes(a));
}
