/** The oracle's ladder, from least to most likely. */
export const LIKELIHOODS = [
  "impossiblePlus",
  "impossible",
  "noWay",
  "veryUnlikely",
  "unlikely",
  "average",
  "somewhatLikely",
  "likely",
  "veryLikely",
  "nearSureThing",
  "sureThing",
] as const;
export type Likelihood = (typeof LIKELIHOODS)[number];

/** Ways to say a likelihood, each folded by `foldWords`. */
export type Vocabulary = ReadonlyMap<string, Likelihood>;

/** Drops case, accents, spaces and punctuation, so that "Very  unlikely." and "veryUnlikely" are the same. */
export function foldWords(words: string): string {
  return words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+]/gu, "");
}

/** Each word, folded. An apostrophe parts none, so that "isn't" stays one. */
export function wordsIn(text: string): string[] {
  return text
    .split(/[\s,;:?()/-]+/)
    .map(foldWords)
    .filter(Boolean);
}

/** Whether two words differ by one letter added, dropped, changed or swapped. Short words all would, so they never do. */
export function isSlipOf(typed: string, meant: string): boolean {
  if (typed === meant || meant.length < 5) return false;
  let at = 0;
  while (typed[at] === meant[at]) at++;
  const [a, b] = [typed.slice(at), meant.slice(at)];
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || swapped === b;
}

export function vocabularyOf(phrases: Iterable<readonly [string, Likelihood]>): Vocabulary {
  return new Map([...phrases].map(([words, likelihood]) => [foldWords(words), likelihood]));
}

/** The chat bot's words, which work in every language. */
export const BOT_WORDS = vocabularyOf([
  ...LIKELIHOODS.map((likelihood) => [likelihood, likelihood] as const),
  ["impossible+", "impossiblePlus"],
  ["50/50", "average"],
  ["fifty-fifty", "average"],
  ["a near sure thing", "nearSureThing"],
  ["a sure thing", "sureThing"],
]);

export function shiftLikelihood(likelihood: Likelihood, steps: number): Likelihood {
  const rung = Math.min(Math.max(LIKELIHOODS.indexOf(likelihood) + steps, 0), LIKELIHOODS.length - 1);
  return LIKELIHOODS[rung] ?? likelihood;
}
