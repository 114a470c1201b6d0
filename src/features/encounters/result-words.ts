import type { Line } from "../../engine/episode/view";
import { enrich, withTotals, type Enriched } from "../../platform/foundry/enriched-text";
import { t } from "../../platform/foundry/i18n";
import { textOfResults } from "../../platform/foundry/roll-tables";
import { fetchResults, findResult } from "./built-in";
import type { Drawn } from "./encounters.rules";
import { digestOf } from "./results.rules";

// A player can write their own flags. So a stored draw only names a result, and its links come from the table itself.

interface Read extends Partial<Enriched> {
  title?: string;
}

const read = new Map<string, Read>();

function keyOf({ result, source }: Drawn): string | undefined {
  return result ?? (source && JSON.stringify(source));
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
    return found ? { title: found.name, ...(await enrich(found.text)) } : {};
  }
  const words = await textOfResults(source?.results ?? []);
  // A result that has been changed or deleted since shows as it was written, without its links.
  return digestOf(words) === source?.digest ? { html: (await enrich(withTotals(words, source.totals))).html } : {};
}

/** A result as plain words, in this user's language if it is built in: "a DC 12 Dexterity saving throw". */
export function plainResult(drawn: Drawn): { title: string; text: string } {
  const { title = drawn.title ?? "", plain = drawn.text ?? t("Table.Unread") } = read.get(keyOf(drawn) ?? "") ?? {};
  return { title, text: plain };
}

export function drawnLine(drawn: Drawn): Line {
  const { dangerous, link } = drawn;
  const { title, text } = plainResult(drawn);
  return {
    icon: dangerous ? "skull" : "feather",
    text: title,
    tone: dangerous ? "bad" : undefined,
    tag: dangerous ? t("Card.Danger") : undefined,
    prose: text,
    enriched: read.get(keyOf(drawn) ?? "")?.html,
    link: link && {
      uuid: link.uuid,
      label: link.count ? t("Card.Foes", { count: link.count, name: link.name }) : link.name,
    },
  };
}
