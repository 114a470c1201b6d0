import type { Line, Link } from "../../engine/episode/view";
import type { Foes } from "../../platform/dnd5e/creatures.rules";
import { distanceUnit, withWorldLengths } from "../../platform/dnd5e/units";
import { enrich, withTotals, type Enriched } from "../../platform/foundry/enriched-text";
import { t } from "../../platform/foundry/i18n";
import { textOfResults } from "../../platform/foundry/roll-tables";
import { fetchResults, findResult } from "./built-in";
import { withCounts } from "./counts.rules";
import { foesIn } from "./dangers.rules";
import type { Drawn } from "./encounters.rules";
import { digestOf } from "./results.rules";

// A player can write their own flags. So a stored draw only names a result, and its links come from the table itself.

interface Read extends Partial<Enriched> {
  title?: string;
}

/** A text with more characters than this is folded after its first lines. */
const LONG_TEXT = 600;

const read = new Map<string, Read>();

function keyOf({ result, source }: Drawn): string | undefined {
  return result === undefined ? source && JSON.stringify(source) : `${result} ${distanceUnit()}`;
}

/** Gets a result ready for `plainResult` and `drawnLine`. `undefined` if it is ready already. */
export function loadResult(drawn: Drawn): Promise<unknown> | undefined {
  const key = keyOf(drawn);
  return key === undefined || read.has(key) ? undefined : readResult(drawn).then((words) => read.set(key, words));
}

async function readResult({ result, source }: Drawn): Promise<Read> {
  if (result !== undefined) {
    await fetchResults();
    const found = findResult(result);
    return found ? { title: found.name, ...(await enrich(withWorldLengths(found.text))) } : {};
  }
  const words = await textOfResults(source?.results ?? []);
  // A result that has been changed or deleted since shows as it was written, without its links.
  if (digestOf(words) !== source?.digest) return {};
  return { html: (await enrich(withCounts(withTotals(words, source.totals), source.counts))).html };
}

/** A result as plain words, in this user's language if it is built in: "a DC 12 Dexterity saving throw". */
export function plainResult(drawn: Drawn): { title: string; text: string } {
  const { title = drawn.title ?? "", plain = drawn.text ?? t("Table.Unread") } = read.get(keyOf(drawn) ?? "") ?? {};
  return { title, text: plain };
}

export function drawnLine(drawn: Drawn): Line {
  const { dangerous, link } = drawn;
  const { title, text } = plainResult(drawn);
  const foes = foesIn(drawn);
  const others = link && !foes.some(({ uuid }) => uuid === link.uuid) ? [{ uuid: link.uuid, label: link.name }] : [];
  return {
    icon: dangerous ? "skull" : "feather",
    text: title,
    tone: dangerous ? "bad" : undefined,
    tag: dangerous ? t("Card.Danger") : undefined,
    prose: text,
    enriched: read.get(keyOf(drawn) ?? "")?.html,
    long: text.length > LONG_TEXT,
    links: [...others, ...foeLinks(foes)],
  };
}

export function foeLinks(foes: Foes[]): Link[] {
  return foes.map(({ uuid, name, count }) => ({ uuid, label: t("Card.Foes", { count, name }) }));
}
