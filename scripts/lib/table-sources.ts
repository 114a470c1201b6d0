import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { parseDocument } from "yaml";
import { resultsPath, type Result, type Results } from "../../src/features/encounters/results.rules";
import { TABLE_KINDS, type TableKind } from "../../src/features/encounters/tables.rules";
import { readManifest } from "./manifest";
import { Refusal } from "./refusal";

export const TABLE_SOURCES = "tables";
/** A character remembers the results that they have met as the bits of one number. */
const MOST_RESULTS = 30;

const Words = v.pipe(v.string(), v.trim(), v.nonEmpty());
const Whole = v.pipe(v.number(), v.integer(), v.minValue(1));
const Entry = v.strictObject({
  id: v.pipe(Words, v.slug()),
  kind: v.picklist(["harmless", "odd", "helpful", "dangerous"]),
  weight: Whole,
  name: Words,
  text: Words,
  gives: v.optional(v.strictObject({ food: v.optional(Whole), water: v.optional(Whole) })),
});
const Entries = v.pipe(v.array(Entry), v.nonEmpty(), v.maxLength(MOST_RESULTS));
const Source = v.strictObject({ terrain: Words, wakes: Entries, wilderness: Entries });
const Translation = v.record(v.string(), v.strictObject({ name: Words, text: Words }));
export type Entry = v.InferOutput<typeof Entry>;
export type Source = v.InferOutput<typeof Source> & { id: string };

/** Each `<terrainId>.yaml` in a folder. */
export function readSources(folder: string): Source[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => {
      const source = readYaml(join(folder, file), Source);
      const ids = TABLE_KINDS.flatMap((kind) => source[kind].map(({ id }) => id));
      const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
      if (repeated) throw new Refusal(`${join(folder, file)}: two results have the id ${repeated}.`);
      return { ...source, id: basename(file, ".yaml") };
    });
}

/** Writes the file that the module draws from, in each of its languages. */
export function buildResults(): void {
  const sources = readSources(TABLE_SOURCES);
  for (const { lang } of readManifest().languages) {
    mkdirSync(dirname(resultsPath(lang)), { recursive: true });
    writeFileSync(resultsPath(lang), JSON.stringify(resultsIn(lang, sources, TABLE_SOURCES)));
  }
}

/** A result that has no translation stays in English. */
export function resultsIn(lang: string, sources: Source[], folder: string): Results {
  const tablesOf = (source: Source): Record<TableKind, Result[]> => {
    const path = join(folder, lang, `${source.id}.yaml`);
    const translation = existsSync(path) ? readYaml(path, Translation) : {};
    const resultOf = (entry: Entry): Result => {
      const { id, kind, weight, gives } = entry;
      const words = translation[id] ?? entry;
      if (linksIn(words.text) !== linksIn(entry.text))
        throw new Refusal(`${path}: ${id} has other roll links than in English.`);
      const dangerous = kind === "dangerous" || undefined;
      return { id: `${source.id}/${id}`, name: words.name, text: words.text, weight, dangerous, gives };
    };
    return { wakes: source.wakes.map(resultOf), wilderness: source.wilderness.map(resultOf) };
  };
  return Object.fromEntries(sources.map((source) => [source.id, tablesOf(source)]));
}

function linksIn(text: string): string {
  return [...(text.match(/\[\[.*?]]/g) ?? [])].sort().join();
}

function readYaml<Schema extends v.GenericSchema>(path: string, schema: Schema): v.InferOutput<Schema> {
  const yaml = parseDocument(readFileSync(path, "utf8"));
  if (yaml.errors[0]) throw new Refusal(`${path}: ${yaml.errors[0].message}`);
  const read = v.safeParse(schema, yaml.toJS());
  if (!read.success) throw new Refusal(`${path}:\n${v.summarize(read.issues)}`);
  return read.output;
}
