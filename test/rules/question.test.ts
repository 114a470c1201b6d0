import { describe, expect, it } from "vitest";
import { parseQuestion } from "../../src/rules";
import { BOT_WORDS, vocabularyOf } from "../../src/rules/likelihood";
import { readQuestion } from "../../src/rules/question";

describe("after a question mark", () => {
  it.each([
    ["", "average"],
    ["!", "average"],
    [" VERY Likely", "veryLikely"],
    ["likely", "likely"],
    ["   very \t unlikely  ", "veryUnlikely"],
    ["\u00a0no\u00a0way", "noWay"],
    [" unlikely.", "unlikely"],
    [" (somewhat likely)", "somewhatLikely"],
    [" 50/50", "average"],
    [" fifty-fifty", "average"],
    [" a sure thing", "sureThing"],
    [" a near sure thing", "nearSureThing"],
    [" impossible.", "impossible"],
    [" Impossible +.", "impossiblePlus"],
    [" nearSureThing", "nearSureThing"],
  ])("%j is %s", (words, likelihood) => {
    expect(parseQuestion(`is it locked?${words}`)).toEqual({ question: "is it locked?", likelihood });
  });

  it.each([
    ["unlikley", "unlikely"],
    ["very likley", "veryLikely"],
    ["liekly", "likely"],
    ["imposible", "impossible"],
    ["impossible++", "impossiblePlus"],
    ["averge", "average"],
    ["somewhat", "somewhatLikely"],
    ["sure", "sureThing"],
    ["near sure", "nearSureThing"],
    ["no", "noWay"],
    ["likely I think", "likely"],
    ["not likely", "unlikely"],
  ])("%j is refused, with %s as the closest", (words, closest) => {
    expect(parseQuestion(`is it locked? ${words}`)).toEqual({ error: { cause: "unknownLikelihood", words, closest } });
  });
});

it.each([
  ["is rain likely?", "is rain likely?", "average"],
  ["is there no way? likely", "is there no way?", "likely"],
  ["a door? is it locked? unlikely", "a door? is it locked?", "unlikely"],
  ["  is  it\nlocked ?? likely", "is it locked ??", "likely"],
  ["雨ですか？ likely", "雨ですか？", "likely"],
  ["is <b>Bob</b> & co. here? likely", "is <b>Bob</b> & co. here?", "likely"],
])("all before the last question mark of %j is the question", (text, question, likelihood) => {
  expect(parseQuestion(text)).toEqual({ question, likelihood });
});

describe("with no question mark", () => {
  it.each([
    ["is it locked likely", "likely", "likely"],
    ["is it locked very unlikely", "veryUnlikely", "very unlikely"],
    ["is it locked, Near Sure Thing.", "nearSureThing", "Near Sure Thing."],
    ["is it locked a sure thing", "sureThing", "a sure thing"],
    ["is it locked impossible+", "impossiblePlus", "impossible+"],
    ["is it locked 50/50", "average", "50/50"],
  ])("%j closes with %s, and says how it was read", (text, likelihood, closingWords) => {
    expect(parseQuestion(text)).toEqual({ question: "is it locked", likelihood });
    expect(readQuestion(text, BOT_WORDS).closingWords).toBe(closingWords);
  });

  it.each(["is it locked", "is it likely to rain", "is that the casino way"])("%j is asked at average", (question) => {
    expect(readQuestion(question, BOT_WORDS)).toEqual({ question, likelihood: "average" });
  });
});

describe("in the user's language", () => {
  const french = vocabularyOf([
    ["probable", "likely"],
    ["très probable", "veryLikely"],
  ]);

  it.each(["pleut-il ? Très probable", "pleut-il ? tres probable.", "pleut-il tre\u0300s probable"])(
    "%j is very likely",
    (text) => {
      expect(readQuestion(text, french).likelihood).toBe("veryLikely");
    },
  );
});

it.each(["", "   ", "?", "? likely", "very likely", "..."])("%j is no question", (text) => {
  expect(parseQuestion(text)).toEqual({ error: { cause: "empty" } });
});

it("takes a question of 500 characters, and none longer", () => {
  const ofLength = (length) => `${"a".repeat(length - 1)}? near sure thing`;
  expect(parseQuestion(ofLength(500)).question).toHaveLength(500);
  for (const text of [ofLength(501), "a".repeat(501), `why? ${"a".repeat(100_000)}`]) {
    expect(parseQuestion(text)).toEqual({ error: { cause: "tooLong", limit: 500 } });
  }
});
