import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const CHECKOUT = join(import.meta.dirname, "../..");

export function read(path: string): string {
  return readFileSync(join(CHECKOUT, path), "utf8");
}

/** The files under a folder, as paths from the checkout. */
export function filesIn(folder: string, extension: string): string[] {
  const names = readdirSync(join(CHECKOUT, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(extension)).map((name) => `${folder}/${name}`);
}

export const MANIFEST: { languages: { lang: string; path: string }[] } = JSON.parse(read("module.json"));
export const LANGUAGES = MANIFEST.languages.map(({ lang }) => lang);
export const TRANSLATIONS = LANGUAGES.filter((lang) => lang !== "en");

/** A language's strings by their dotted keys. */
export function stringsOf(lang: string): Record<string, string> {
  const flatten = (value: object | string, path: string[]): [string, string][] =>
    typeof value === "string"
      ? [[path.join("."), value]]
      : Object.entries(value).flatMap(([name, inner]) => flatten(inner, [...path, name]));
  return Object.fromEntries(flatten(JSON.parse(read(`lang/${lang}.json`)), []));
}

const withEnglish = new Map<string, Record<string, string>>();

/** Looks a string up by its key under MAKECAMP. As in Foundry, a missing one is in English. */
export function wordsOf(lang: string): (name: string) => string {
  const strings = withEnglish.get(lang) ?? { ...stringsOf("en"), ...stringsOf(lang) };
  withEnglish.set(lang, strings);
  return (name) => {
    const text = strings[`MAKECAMP.${name}`];
    if (text === undefined) throw new Error(`${lang} has no ${name}.`);
    return text;
  };
}
