import { BOT_WORDS, foldWords, isSlipOf, wordsIn, type Likelihood, type Vocabulary } from "./likelihood.rules";

const MAX_QUESTION_LENGTH = 500;
const LONGEST_PHRASE = 5;
/** How many words before a likelihood a negation can turn it: "not at all likely". */
const NEGATION_REACH = 3;
const PAUSE = /[,;:.!?？¿()[\]–—]| - /;
/** Up to the last question mark, with the quotation marks or brackets that close right after it. */
const TO_QUESTION_MARK = /^.*[?？](?:(?:["'“”‘’«»)\]]+| »)(?![\p{L}\p{N}]))?/u;
const ALL_IN_QUOTES = /^["“„«] ?([^"“”„«»]*?) ?["“”»]$/;
const OPENS_QUESTION = /^(am|is|are|was|were|do|does|did|will|would|can|could|has|have)\b/i;

/** How people speak of odds. Every word is folded. */
export interface Language {
  phrases: Vocabulary;
  /** These turn a likelihood round. */
  negations: string[];
  /** These make it stronger or weaker. */
  degrees: string[];
  /** These speak of odds, but name no rung of the ladder. */
  hedges: string[];
}

export const ENGLISH: Language = {
  phrases: BOT_WORDS,
  negations: wordsIn("not no never isnt aint dont doubt hardly barely scarcely less least far"),
  degrees: wordsIn(
    "very quite pretty rather fairly somewhat slightly bit more most highly extremely incredibly super really totally " +
      "almost near nearly so too kinda sorta or i think guess",
  ),
  hedges: wordsIn("maybe perhaps probably possibly probable improbable doubtful definitely certainly"),
};

export type QuestionError =
  | { cause: "empty" }
  | { cause: "tooLong"; limit: number }
  | { cause: "unknownLikelihood"; words: string; closest?: Likelihood }
  /** The words may be the likelihood, or part of the question. */
  | { cause: "unclear"; words: string };

export interface Question {
  question: string;
  likelihood: Likelihood;
}

/** `closingWords` were taken for the likelihood although no question mark set them apart. */
export type Reading = (Question & { closingWords?: string }) | { error: QuestionError };

/** Reads the plain text after `!heydm`. */
export function parseQuestion(text: string): Question | { error: QuestionError } {
  const reading = readQuestion(text, ENGLISH);
  return "error" in reading ? reading : { question: reading.question, likelihood: reading.likelihood };
}

export function readQuestion(text: string, language: Language): Reading {
  const spaced = text.trim().replace(/\s+/g, " ");
  const tooLong = { error: { cause: "tooLong", limit: MAX_QUESTION_LENGTH } } as const;
  if (spaced.length > 2 * MAX_QUESTION_LENGTH) return tooLong;

  const tidy = spaced.replace(ALL_IN_QUOTES, "$1");
  const end = TO_QUESTION_MARK.exec(tidy)?.[0].length ?? 0;
  const after = end > 0 ? tidy.slice(end).trim() : "";
  const reading = foldWords(after)
    ? readMarked(tidy.slice(0, end), after, language)
    : end > 0
      ? readWithin(tidy.slice(0, end), true, language)
      : (readClosing(tidy, language) ?? readWithin(tidy, false, language));
  if ("error" in reading) return reading;
  if (reading.question.length > MAX_QUESTION_LENGTH) return tooLong;
  return foldWords(reading.question) ? reading : { error: { cause: "empty" } };
}

function readMarked(question: string, words: string, language: Language): Reading {
  const likelihood = language.phrases.get(foldWords(words));
  return likelihood ? { question, likelihood } : unknown(words, language);
}

/** A likelihood that ends a question with no mark, unless the words before it change its sense. */
function readClosing(text: string, language: Language): Reading | undefined {
  const words = text.split(" ");
  const from = (start: number): string => words.slice(start).join(" ");
  // Longest first, so that "very likely" is not read as "likely".
  const start = words.findIndex(
    (_, index) => words.length - index <= LONGEST_PHRASE && language.phrases.has(foldWords(from(index))),
  );
  const likelihood = language.phrases.get(foldWords(from(start)));
  if (!likelihood) return undefined;

  const question = words.slice(0, start).join(" ");
  // An ellipsis is a hesitation, and ends no clause.
  const clause = question.replaceAll("...", " ").split(PAUSE).at(-1) ?? "";
  const before = wordsIn(clause).slice(-NEGATION_REACH);
  const turn = before.findIndex(
    (word, index) =>
      language.negations.includes(word) ||
      (index === before.length - 1 &&
        (qualifies(word, language) ||
          slipsFor(word + foldWords(from(start)), language).some((meant) => meant !== likelihood))),
  );
  if (turn >= 0) return unknown(from(Math.max(0, start - before.length + turn)), language);
  return { question: question.replace(/[,;:]$/, ""), likelihood, closingWords: from(start) };
}

/** No likelihood ends the text. That means average, unless something else in it may have been meant for one. */
function readWithin(text: string, marked: boolean, language: Language): Reading {
  const typed = text.split(" ");
  for (let length = LONGEST_PHRASE; length > 0; length--) {
    const [opening, question] = [typed.slice(0, length).join(" "), typed.slice(length).join(" ")];
    const likelihood = language.phrases.get(foldWords(opening));
    const apart = PAUSE.test(`${opening.slice(-2)} ${question.charAt(0)}`) || OPENS_QUESTION.test(question);
    if (likelihood && apart && !oddsIn(question, marked, language)) return { question, likelihood };
  }
  const words = oddsIn(text, marked, language);
  return words ? { error: { cause: "unclear", words } } : { question: text, likelihood: "average" };
}

/** Words that speak of odds where a likelihood might be put. Within "is an ambush likely?" they are the question. */
function oddsIn(text: string, marked: boolean, language: Language): string | undefined {
  const clauses = text.split(PAUSE).filter(foldWords);
  for (const [index, clause] of clauses.entries()) {
    const words = wordsIn(clause);
    for (const { start, end, folded } of runsOf(words)) {
      const opens = words.slice(0, start).every((word) => qualifies(word, language));
      const closes = words.slice(end).every((word) => qualifies(word, language));
      const vague = language.hedges.includes(folded) || (/^\d+$/.test(folded) && clause.includes("%"));
      if (vague && closes && (opens || !marked)) return clause.trim();

      // A short word does not begin a slip: "it possible" is none for "impossible".
      const slip = (words[start] ?? "").length > 2 && slipsFor(folded, language).length > 0;
      const placed = marked
        ? (opens && (index === 0 || closes)) || (closes && index < clauses.length - 1)
        : opens || !/^(to|that)$/.test(words[end] ?? "");
      if (placed && (slip || language.phrases.has(folded))) return clause.trim();
    }
  }
  return undefined;
}

/** Every run of words that is short enough to be a likelihood, longest first. */
function* runsOf(words: string[]): Generator<{ start: number; end: number; folded: string }> {
  for (let length = LONGEST_PHRASE; length > 0; length--) {
    for (let start = 0, end = length; end <= words.length; start++, end++) {
      yield { start, end, folded: words.slice(start, end).join("") };
    }
  }
}

function qualifies(word: string, { negations, degrees, hedges }: Language): boolean {
  return [negations, degrees, hedges].some((words) => words.includes(word));
}

function slipsFor(folded: string, { phrases }: Language): Likelihood[] {
  // "No way" is too short to tell from a slip for other words, such as "go away".
  return [...phrases].filter(([phrase]) => phrase.length > 5 && isSlipOf(folded, phrase)).map(([, meant]) => meant);
}

function unknown(words: string, language: Language): Reading {
  const closest = closestTo(wordsIn(words), language);
  return { error: { cause: "unknownLikelihood", words, ...(closest && { closest }) } };
}

/** Goes by words, and suggests nothing when in doubt: by letters alone, "possible" is closest to "impossible". */
function closestTo(words: string[], language: Language): Likelihood | undefined {
  const only = (found: Likelihood[]): Likelihood | undefined => (new Set(found).size === 1 ? found[0] : undefined);
  for (const { start, end, folded } of runsOf(words)) {
    const meant = language.phrases.get(folded) ?? only(slipsFor(folded, language));
    const others = words.toSpliced(start, end - start);
    if (!meant || !others.every((word) => qualifies(word, language))) continue;
    const negations = others.filter((word) => language.negations.includes(word)).length;
    if (negations === 0) return meant;
    return negations === 1 && (meant === "likely" || meant === "veryLikely") ? "unlikely" : undefined;
  }
  const begun = [...language.phrases].filter(([phrase]) => phrase.startsWith(words.join("")));
  return only(begun.map(([, meant]) => meant));
}
