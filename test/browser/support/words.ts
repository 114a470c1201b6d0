import { readFileSync } from "node:fs";

const SPACE_OR_ICON = String.raw`[\s\uE000-\uF8FF]`;

/** Matches the whole of what a user reads in place of an English label. */
export type Words = (english: string) => RegExp;

/** The English matches too, since the sandbox's own buttons are not translated. */
export function wordsIn(lang: string): Words {
  const english = [...textsOf("en")];
  const translated = textsOf(lang);
  return (label) => {
    const texts = english.filter(([, text]) => text === label).map(([key]) => translated.get(key) ?? label);
    const choices = [...new Set([...texts, label])].map(asPattern);
    return new RegExp(`^${SPACE_OR_ICON}*(${choices.join("|")})\\s*$`);
  };
}

function asPattern(text: string): string {
  return text
    .replace(/[.*+?^$()|[\]\\/]/g, "\\$&")
    .replace(/\{\w+\}/g, ".+")
    .replace(/\s/g, "\\s");
}

function textsOf(lang: string): Map<string, string> {
  const flatten = (value: unknown, path: string): [string, string][] =>
    typeof value === "string"
      ? [[path, value]]
      : Object.entries(value as object).flatMap(([key, inner]) => flatten(inner, `${path}.${key}`));
  const file = new URL(`../../../lang/${lang}.json`, import.meta.url);
  return new Map(flatten(JSON.parse(readFileSync(file, "utf8")), ""));
}
