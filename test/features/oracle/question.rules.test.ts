import { describe, expect, it } from "vitest";
import { vocabularyOf } from "../../../src/features/oracle/likelihood.rules.ts";
import { ENGLISH, readQuestion } from "../../../src/features/oracle/question.rules.ts";
import { parseQuestion } from "../../../src/rules/index.ts";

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
    ['"Is it raining?" unlikely', '"Is it raining?"'],
    ['"Is it raining? unlikely"', "Is it raining?"],
    ["“Is it raining?”, unlikely", "“Is it raining?”"],
    ["'Is it raining?' unlikely", "'Is it raining?'"],
    ["„Regnet es?“ unlikely", "„Regnet es?“"],
    ["« Pleut-il ? » unlikely", "« Pleut-il ? »"],
    ["(Is it raining?) unlikely", "(Is it raining?)"],
    ['Does she ask "Why?" unlikely', 'Does she ask "Why?"'],
    ['Is it raining?"unlikely"', "Is it raining?"],
  ])("%s keeps both marks of a pair, or neither", (text, question) => {
    expect(parseQuestion(text)).toEqual({ question, likelihood: "unlikely" });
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
    ["not very likely", "unlikely"],
    ["hardly likely", "unlikely"],
    ["likely not", "unlikely"],
    ["somewhat unlikely", "unlikely"],
    ["quite likely", "likely"],
    ["almost impossible", "impossible"],
  ])("%j is refused, with %s as the closest", (words, closest) => {
    expect(parseQuestion(`is it locked? ${words}`)).toEqual({ error: { cause: "unknownLikelihood", words, closest } });
  });

  it.each([
    "possible",
    "unsure",
    "not unlikely",
    "not impossible",
    "not a sure thing",
    "anything but likely",
    "nlikely",
    "never",
    "very",
    "yes",
    "75%",
  ])("%j is refused with no suggestion, since the nearest might be its opposite", (words) => {
    expect(parseQuestion(`is it locked? ${words}`)).toStrictEqual({ error: { cause: "unknownLikelihood", words } });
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
    expect(readQuestion(text, ENGLISH).closingWords).toBe(closingWords);
  });

  it.each(["is it locked", "is it likely to rain", "is that the casino way"])("%j is asked at average", (question) => {
    expect(readQuestion(question, ENGLISH)).toEqual({ question, likelihood: "average" });
  });
});

describe("a likelihood that is not after a question mark", () => {
  it.each([
    ["unlikely is it precipitating?", "is it precipitating?", "unlikely"],
    ["very likely is it precipitating", "is it precipitating", "veryLikely"],
    ["Unlikely: any guards?", "any guards?", "unlikely"],
    ["(no way) any guards?", "any guards?", "noWay"],
    ["likely - any guards?", "any guards?", "likely"],
    ["impossible+ ¿llueve?", "¿llueve?", "impossiblePlus"],
    ["is it not locked, likely", "is it not locked", "likely"],
  ])("is taken from %j", (text, question, likelihood) => {
    expect(parseQuestion(text)).toEqual({ question, likelihood });
  });

  it.each([
    ["not likely", "unlikely"],
    ["not very likely", "unlikely"],
    ["not... likely", "unlikely"],
    ["isn’t likely", "unlikely"],
    ["pretty unlikely", "unlikely"],
    ["somewhat unlikely", "unlikely"],
    ["highly likely", "likely"],
    ["vry likely", "veryLikely"],
    ["not at all likely", undefined],
    ["not impossible", undefined],
    ["not a sure thing", undefined],
  ])("is not rolled as the last of %j", (words, closest) => {
    expect(parseQuestion(`is it precipitating ${words}`)).toEqual({
      error: { cause: "unknownLikelihood", words, closest },
    });
  });

  it.each([
    "is it locked unlikley",
    "is it locked likely not",
    "is it locked/unlikely",
    "is it locked unlikely I guess",
    "is it locked probably",
    "is it locked probably not",
    "is it locked 75%",
    "is it locked, unlikely?",
    "is it locked (very likely)?",
    "is it locked? likely?",
    "is it locked? probably not?",
    "maybe, is it locked?",
    "not likely is it locked?",
    "unlikley is it locked?",
    "no way out?",
    "impossible to climb?",
  ])("is unclear in %j", (text) => {
    expect(parseQuestion(text)).toMatchObject({ error: { cause: "unclear" } });
  });

  it.each([
    "is there no way out?",
    "how likely is rain?",
    "is it possible",
    "is she lovely",
    "do they go away",
    "are there 3",
    "maybe he left?",
    "is he probably asleep?",
    "is it not locked",
    "Bob, are you there?",
    "is it locked?!",
  ])("is not found in %j", (text) => {
    expect(parseQuestion(text)).toEqual({ question: text.replace(/!$/, ""), likelihood: "average" });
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
      expect(readQuestion(text, { ...ENGLISH, phrases: french }).likelihood).toBe("veryLikely");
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
