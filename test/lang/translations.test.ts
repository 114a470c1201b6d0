import { describe, expect, it } from "vitest";
import { BOT_WORDS, foldWords, LIKELIHOODS, vocabularyOf } from "../../src/features/oracle/likelihood.rules.ts";
import { ENGLISH, readQuestion } from "../../src/features/oracle/question.rules.ts";
import { resultsPath } from "../../src/features/encounters/results.rules.ts";
import { DEFAULT_RULESET } from "../../src/rules/index.ts";
import { filesIn, LANGUAGES, MANIFEST, stringsOf, TRANSLATIONS, wordsOf } from "./files.ts";

/** What a pattern finds in each string of a language, in no particular order. */
function foundIn(lang: string, pattern: RegExp): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(stringsOf(lang)).map(([key, text]) => [key, [...(text.match(pattern) ?? [])].sort()]),
  );
}

it("module.json lists every language file under its own language", () => {
  const files = MANIFEST.languages.flatMap(({ lang, path }) => [path, resultsPath(lang)]);
  expect(files.sort()).toEqual(filesIn("lang", ".json").sort());
  for (const { lang, path } of MANIFEST.languages) expect(path).toBe(`lang/${lang}.json`);
});

describe.each(TRANSLATIONS)("%s", (lang) => {
  it("has no key that English lacks", () => {
    expect(Object.keys(stringsOf("en"))).toEqual(expect.arrayContaining(Object.keys(stringsOf(lang))));
  });

  it("has the placeholders of English", () => {
    const placeholder = /{\w+}|[{}]/g;
    expect(foundIn("en", placeholder)).toMatchObject(foundIn(lang, placeholder));
  });

  it("leaves typed commands as they are", () => {
    const command = /!\p{L}+(?: wilderness)?/gu;
    expect(foundIn("en", command)).toMatchObject(foundIn(lang, command));
  });

  it("leaves no sentence in English", () => {
    const english = stringsOf("en");
    const same = Object.entries(stringsOf(lang)).filter(([key, text]) => text === english[key]);
    expect(same.filter(([, text]) => /\p{L}+ \p{L}+ \p{L}+/u.test(text))).toEqual([]);
  });
});

describe.each(LANGUAGES)("the words of %s", (lang) => {
  const words = wordsOf(lang);
  const ladder = LIKELIHOODS.map((id) => [words(`Likelihood.${id}`), id] as const);

  it("are plain text, and never blank", () => {
    expect(Object.values(stringsOf(lang)).filter((text) => /^$|^\s|\s$|[<>]/.test(text))).toEqual([]);
  });

  it("tell the likelihoods apart, from each other and from English ones of another rank", () => {
    expect(vocabularyOf(ladder).size).toBe(LIKELIHOODS.length);
    for (const [phrase, id] of ladder) expect(BOT_WORDS.get(foldWords(phrase)) ?? id, phrase).toBe(id);
  });

  it("keep each likelihood short enough to be read without a question mark", () => {
    for (const [phrase, likelihood] of ladder) {
      expect(readQuestion(`rain ${phrase}`, { ...ENGLISH, phrases: vocabularyOf(ladder) })).toMatchObject({
        question: "rain",
        likelihood,
      });
    }
  });

  it("tell the terrains apart", () => {
    const { terrains } = DEFAULT_RULESET;
    const called = (name: string) =>
      terrains.filter(({ id }) => [id, words(`Terrain.${id}`)].map(foldWords).includes(foldWords(name)));
    for (const terrain of terrains) expect(called(words(`Terrain.${terrain.id}`))).toEqual([terrain]);
  });

  const isComplete = Object.keys(stringsOf(lang)).length === Object.keys(stringsOf("en")).length;

  // In a partial language, a hint may still be in English when its label is not.
  it.runIf(isComplete)("call things in a hint what their own labels call them", () => {
    expect(words("Help.heydm.Hint")).toContain(words("Likelihood.average"));
    expect(words("Help.travel.Hint")).toContain(words("Way.travel"));
    expect(words("Map.Hint")).toContain(stringsOf(lang)["TYPES.RegionBehavior.make-camp.place"]);
    for (const name of ["NightOpen", "AskInCamp"]) expect(words(`Refusal.${name}`)).toContain(words("Camp"));
  });
});
