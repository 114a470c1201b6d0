import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isMap, isScalar, parseDocument } from "yaml";
import { readManifest } from "./manifest";
import { Refusal } from "./refusal";

export const WORD_SOURCES = "src";
export const WORDS_FILE = "words.yaml";

interface Entry {
  file: string;
  key: string;
  texts: Record<string, unknown>;
}

interface Tree {
  [name: string]: Tree | string;
}

/** Merges every words.yaml into the language files that module.json names. */
export function buildWords(): void {
  const { languages } = readManifest();
  const trees = readWords(
    WORD_SOURCES,
    languages.map(({ lang }) => lang),
  );
  for (const { lang, path } of languages) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${JSON.stringify(trees[lang], null, 2)}\n`);
  }
  console.log(`lang: ${languages.length} languages`);
}

/** Each language's words under a folder, nested as Foundry reads them. */
export function readWords(folder: string, languages: string[]): Record<string, Tree> {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === WORDS_FILE)
    .sort()
    .flatMap((path) => entriesIn(join(folder, path)));
  const faults = [...keyFaults(entries), ...entries.flatMap((entry) => [...textFaults(entry, languages)])];
  if (faults.length > 0) throw new Refusal(faults.join("\n"));
  return Object.fromEntries(languages.map((lang) => [lang, treeOf(entries, lang)]));
}

function entriesIn(file: string): Entry[] {
  // The failsafe schema keeps "No" and "12" as text. A repeated key is left for `keyFaults` to name.
  const document = parseDocument(readFileSync(file, "utf8"), {
    schema: "failsafe",
    uniqueKeys: (a, b) => isScalar(a) && isScalar(b) && a.value === b.value && isLanguage(String(a.value)),
  });
  const { contents, errors } = document;
  if (errors[0]) throw new Refusal(`${file}: ${errors[0].message}`);
  if (contents === null) return [];
  if (!isMap(contents)) throw new Refusal(`${file} must hold keys, each with a line for every language.`);
  return contents.items.map(({ key, value }) => ({
    file,
    key: String(key),
    texts: isMap(value) ? (value.toJS(document) as Entry["texts"]) : {},
  }));
}

function isLanguage(name: string): boolean {
  return /^[a-z]{2}(-[A-Z]{2})?$/.test(name);
}

function* keyFaults(entries: Entry[]): Generator<string> {
  const firsts = new Map(entries.toReversed().map((entry) => [entry.key, entry]));
  for (const entry of entries) {
    const { file, key } = entry;
    const first = firsts.get(key);
    if (!/^\w+(\.[\w-]+)*$/.test(key)) yield `${file}: "${key}" is not a dotted key.`;
    if (first && first !== entry) yield `${file}: ${key} is already defined in ${first.file}.`;
    for (const { index } of key.matchAll(/\./g)) {
      const prefix = firsts.get(key.slice(0, index));
      if (prefix) yield `${prefix.file}: ${prefix.key} is both a key and a prefix of ${key} in ${file}.`;
    }
  }
}

function* textFaults({ file, key, texts }: Entry, languages: string[]): Generator<string> {
  for (const lang of new Set([...languages, ...Object.keys(texts)])) {
    if (!languages.includes(lang)) yield `${file}: ${key} has "${lang}", which is not a language in module.json.`;
    else if (!texts[lang]) yield `${file}: ${key} has no ${lang}.`;
    else if (typeof texts[lang] !== "string") yield `${file}: the ${lang} of ${key} is not text. Put it in quotes.`;
  }
}

function treeOf(entries: Entry[], lang: string): Tree {
  const root: Tree = {};
  for (const { key, texts } of entries) {
    // Foundry looks for the names of document types outside any module's own prefix.
    const path = (key.startsWith("TYPES.") ? key : `MAKECAMP.${key}`).split(".");
    const leaf = path.pop() as string;
    path.reduce((branch, name) => (branch[name] ??= {}) as Tree, root)[leaf] = texts[lang] as string;
  }
  return root;
}
