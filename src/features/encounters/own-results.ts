import * as v from "valibot";
import type { Foes } from "../../platform/dnd5e/creatures.rules";
import { foesAt } from "../../platform/dnd5e/foes";
import { rollTotal } from "../../platform/foundry/dice";
import { enrich, linksIn, rollImmediate, withTotals } from "../../platform/foundry/enriched-text";
import { t } from "../../platform/foundry/i18n";
import type { DrawnResult } from "../../platform/foundry/roll-tables";
import { countOfLink, countOfSubject, countsIn, creaturesNamed, inOrder, withCounts, type Count } from "./counts.rules";
import { gives, type Drawn } from "./encounters.rules";
import { digestOf, readResultName } from "./results.rules";

// Turns the results of a GM's own table into a draw: their text, and the creatures in them with their numbers.

/** A result that a GM has imported from the compendium keeps what it gives. */
const resultFlags = v.object({ gives });

/** A result's name or description, with its `[[1d4]]` rolled. */
interface Passage {
  text: string;
  totals: (number | null)[];
  /** The numbers that no creature has taken yet. */
  unused: Count[];
  /** The totals of the dice that creatures have taken, by their place in the text. */
  rolled: Map<number, number>;
}

type Part = DrawnResult & { title: Passage; description: Passage };
type Bestiary = () => Promise<Pick<Foes, "name" | "uuid">[]>;

async function passageOf(typed: string): Promise<Passage> {
  const totals = await rollImmediate(typed);
  const text = withTotals(typed, totals);
  return { text, totals, unused: countsIn(text, t("Table.Numbers").split(" ")), rolled: new Map() };
}

/** Rolls a number for a creature, so that the text can show the same. A creature without a number comes alone. */
async function take(passage: Passage, count: Count | undefined): Promise<number> {
  const total = count && (await rollTotal(count.formula));
  if (!count || total === undefined) return 1;
  const taken = Math.max(0, Math.floor(total));
  passage.unused = passage.unused.filter((other) => other !== count);
  if (String(taken) !== count.formula) passage.rolled.set(count.start, taken);
  return taken;
}

/** The creatures that the results link to or point at. One that is mentioned again is not added again. */
async function linkedFoes(parts: Part[]): Promise<Foes[]> {
  const foes: Foes[] = [];
  const isNew = (uuid: string): boolean => !foes.some((foe) => foe.uuid === uuid);
  for (const passage of parts.flatMap(({ description, title }) => [description, title])) {
    for (const link of await linksIn(passage.text)) {
      const count = countOfLink(passage.text, passage.unused, link);
      const isPointedAt = parts.some(({ document }) => document?.uuid === link.uuid);
      if (count ?? (isNew(link.uuid) && !isPointedAt))
        foes.push(...(await foesAt(link.uuid, () => take(passage, count))));
    }
  }
  // The number may also be in a text result of the same face, or in the result that led to this table.
  const others = parts.filter(({ document }) => !document || document.isTable);
  for (const part of parts) {
    const { uuid = "", name = "" } = part.document ?? {};
    const passages = [part, ...others].flatMap(({ description, title }) => [description, title]);
    const counts = passages.map(({ text, unused, totals }) => countOfSubject(text, unused, name, totals));
    const index = counts.findIndex(Boolean);
    const isCounted = !isNew(uuid) && part.words.includes(uuid);
    if (uuid && !isCounted)
      foes.push(...(await foesAt(uuid, () => take(passages[index] ?? part.title, counts[index]))));
  }
  return foes;
}

/** The creatures that a danger without links names: "2 hungry wolves close in". */
async function namedFoes(parts: Part[], bestiary: Bestiary): Promise<Foes[]> {
  const creatures = await bestiary();
  const foes: Foes[] = [];
  for (const passage of parts.flatMap(({ description, title }) => [description, title])) {
    for (const { creature, count } of creaturesNamed(passage.text, passage.unused, creatures)) {
      if (foes.some(({ uuid }) => uuid === creature.uuid)) continue;
      foes.push(...(await foesAt(creature.uuid, () => take(passage, count))));
    }
  }
  return foes;
}

function textOf(passages: Passage[], separator: string): string {
  const texts = passages.map(({ text, rolled }) => withCounts(text, inOrder(text, rolled)));
  return texts.filter(Boolean).join(separator);
}

export async function asWritten(results: DrawnResult[], bestiary: Bestiary): Promise<Drawn> {
  const typedTitles = results.map(({ name, document }) => {
    const { title } = readResultName(name);
    // Foundry names a result after its document, which the card links to anyway.
    return title === document?.name ? "" : title;
  });
  const parts: Part[] = [];
  for (const [index, result] of results.entries()) {
    parts.push({
      ...result,
      title: await passageOf(typedTitles[index] ?? ""),
      description: await passageOf(result.words),
    });
  }
  const isMarked = results.some(({ name }) => readResultName(name).dangerous);
  const linked = await linkedFoes(parts);
  const named = isMarked && linked.length === 0 ? await namedFoes(parts, bestiary) : linked;
  const foes = named.filter(({ count }) => count > 0);

  const titles = parts.map(({ title }) => title);
  const descriptions = parts.map(({ description }) => description);
  const { html, plain } = await enrich(textOf(descriptions, " "));
  const source = {
    results: results.map(({ uuid }) => uuid),
    digest: digestOf(results.flatMap(({ words }) => words || []).join(" ")),
    totals: descriptions.flatMap(({ totals }) => totals),
    counts: descriptions.flatMap(({ text, rolled }) => inOrder(text, rolled)),
  };
  const link = results
    .flatMap(({ document }) => document ?? [])
    .find(({ uuid, isTable }) => !isTable && !named.some((foe) => foe.uuid === uuid));
  const flags = results.map((result) => result.flags).find((each) => v.is(resultFlags, each));
  return {
    // A name is plain text in Foundry, so it is only read for the sake of its creatures.
    title: named.length > 0 ? (await enrich(textOf(titles, ": "))).plain : typedTitles.filter(Boolean).join(": "),
    text: plain,
    source: html.includes("<") ? source : undefined,
    dangerous: isMarked || foes.length > 0,
    foes: named.length > 0 ? foes : undefined,
    link: link && { name: link.name, uuid: link.uuid },
    gives: flags && v.parse(gives, flags.gives),
  };
}
