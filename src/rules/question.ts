import { BOT_WORDS, foldWords, type Likelihood, type Vocabulary } from "./likelihood";

const MAX_QUESTION_LENGTH = 500;
const LONGEST_PHRASE = 5;

export type QuestionError =
  | { cause: "empty" }
  | { cause: "tooLong"; limit: number }
  | { cause: "unknownLikelihood"; words: string; closest: Likelihood };

export interface Question {
  question: string;
  likelihood: Likelihood;
}

/** `closingWords` were taken for the likelihood although no question mark set them apart. */
export type Reading = (Question & { closingWords?: string }) | { error: QuestionError };

/** Reads the plain text after `!heydm`. */
export function parseQuestion(text: string): Question | { error: QuestionError } {
  const reading = readQuestion(text, BOT_WORDS);
  return "error" in reading ? reading : { question: reading.question, likelihood: reading.likelihood };
}

export function readQuestion(text: string, vocabulary: Vocabulary): Reading {
  const tidy = text.trim().replace(/\s+/g, " ");
  const tooLong = { error: { cause: "tooLong", limit: MAX_QUESTION_LENGTH } } as const;
  if (tidy.length > 2 * MAX_QUESTION_LENGTH) return tooLong;

  const mark = Math.max(tidy.lastIndexOf("?"), tidy.lastIndexOf("？"));
  const reading =
    mark < 0 ? readUnmarked(tidy, vocabulary) : readMarked(tidy.slice(0, mark + 1), tidy.slice(mark + 1), vocabulary);
  if ("error" in reading) return reading;
  if (reading.question.length > MAX_QUESTION_LENGTH) return tooLong;
  return foldWords(reading.question) ? reading : { error: { cause: "empty" } };
}

function readMarked(question: string, words: string, vocabulary: Vocabulary): Reading {
  const folded = foldWords(words);
  const likelihood = folded ? vocabulary.get(folded) : "average";
  if (likelihood) return { question, likelihood };
  return { error: { cause: "unknownLikelihood", words: words.trim(), closest: closestTo(folded, vocabulary) } };
}

function readUnmarked(text: string, vocabulary: Vocabulary): Reading {
  const words = text.split(" ");
  // Longest first, so that "very likely" is not read as "likely".
  for (let start = Math.max(0, words.length - LONGEST_PHRASE); start < words.length; start++) {
    const closingWords = words.slice(start).join(" ");
    const likelihood = vocabulary.get(foldWords(closingWords));
    if (likelihood)
      return {
        question: words
          .slice(0, start)
          .join(" ")
          .replace(/[,;:]$/, ""),
        likelihood,
        closingWords,
      };
  }
  return { question: text, likelihood: "average" };
}

/** Edits count in proportion to length, or a short phrase would be closest to every half-typed long one. */
function closestTo(folded: string, vocabulary: Vocabulary): Likelihood {
  const ranked = [...vocabulary].map(([phrase, likelihood]) => ({
    likelihood,
    edits: editDistance(folded, phrase) / Math.max(folded.length, phrase.length),
  }));
  return ranked.reduce((best, next) => (next.edits < best.edits ? next : best)).likelihood;
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replace = (row[j] ?? 0) + (from[i] === to[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}
