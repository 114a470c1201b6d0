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
