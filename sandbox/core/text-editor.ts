// [types: client/applications/ux/text-editor]
import type { Data } from "../common/data.ts";
import { expectOnly, unmodelled } from "../common/strict.ts";
import { escapeHTML } from "../common/text.ts";
import type { Client } from "./client.ts";
import { createMessage, getSpeaker } from "./documents/chat-message.ts";
import type { TextEnricher } from "./game-system.ts";
import { applyMode, currentMode } from "./message-modes.ts";
import { Roll } from "./roll.ts";

/** All but `secrets` are on unless turned off. */
type Switch = "secrets" | "documents" | "links" | "rolls" | "embeds" | "custom";
type Groups = Partial<Record<string, string>>;
/** Gives null to leave the text as it is. */
type Enricher = (client: Client, groups: Groups) => Promise<string | null> | string | null;

const SECRET = /<section[^>]* class="secret"[^>]*>.*?<\/section>/gs;
const LINKED_TYPES = "UUID|Compendium|Actor|Item|Macro|JournalEntry|RollTable|Scene";

const ENRICHERS: [Switch, RegExp, Enricher][] = [
  ["documents", new RegExp(`@(?<type>${LINKED_TYPES})\\[(?<target>[^\\]]+)](?:{(?<label>[^}]+)})?`, "g"), contentLink],
  ["embeds", /@Embed\[/g, () => unmodelled("@Embed")],
  ["links", /(?<url>https?:\/\/[^\s"]+)/g, (_client, { url = "" }) => `<a class="hyperlink" href="${url}">${url}</a>`],
  ["rolls", /\[\[(?:\/(?<command>\w+) )?(?<formula>.*?)]](?:{(?<label>[^}]+)})?/g, inlineRoll],
];

/** Enriches text between tags, and cleans nothing: whatever markup goes in comes out. Secret blocks go unless asked for. */
export async function enrichHTML(client: Client, html: string, options: Data = {}): Promise<string> {
  expectOnly("the options of enrichHTML", options, [
    "secrets",
    "relativeTo",
    "rollData",
    "custom",
    ...ENRICHERS.map(([name]) => name),
  ]);
  let result = options.secrets ? html : html.replace(SECRET, "");
  const enrichers = ENRICHERS.map(([name, pattern, enricher]): [Switch, TextEnricher] => [
    name,
    { pattern, enrich: ({ groups = {} }) => enricher(client, groups) },
  ]);
  // The system's come before core's inline rolls, whose brackets they share.
  enrichers.splice(-1, 0, ...client.system.enrichers.map((each): [Switch, TextEnricher] => ["custom", each]));
  for (const [name, enricher] of enrichers) {
    if (options[name] === false || result.search(enricher.pattern) < 0) continue;
    const pieces = result.split(/(<[^>]*>)/);
    result = "";
    for (const piece of pieces) result += piece.startsWith("<") ? piece : await replace(piece, enricher, options);
  }
  return result;
}

async function replace(text: string, enricher: TextEnricher, options: Data): Promise<string> {
  let [result, end] = ["", 0];
  for (const match of text.matchAll(enricher.pattern)) {
    const { 0: whole, index } = match;
    result += text.slice(end, index) + ((await enricher.enrich(match, options)) ?? whole);
    end = index + whole.length;
  }
  return result + text.slice(end);
}

/** Any document can be linked under any label, a macro included. */
async function contentLink(client: Client, { type = "", target = "", label }: Groups): Promise<string> {
  const uuid = type === "UUID" ? target : `${type}.${target}`;
  const linked = await client.fromUuid(uuid);
  if (!linked) return `<a class="content-link broken" data-uuid="${escapeHTML(uuid)}">${label ?? target}</a>`;
  const { id, documentName, pack, name } = linked;
  const identity = `data-uuid="${linked.uuid}" data-id="${id}" data-type="${documentName}"`;
  const home = pack ? ` data-pack="${pack}"` : "";
  return `<a class="content-link" draggable="true" data-link ${identity}${home}>${label ?? escapeHTML(name)}</a>`;
}

/** `[[/r 1d6]]` is rolled on a click. `[[1d6]]` is rolled now, anew each time that the text is enriched. */
async function inlineRoll(client: Client, { command, formula = "", label }: Groups): Promise<string | null> {
  if (command && /^(gm|b|blind|s|self|p|public)r(oll)?$/.test(command)) unmodelled(`the inline roll /${command}`);
  if (command ? !["r", "roll"].includes(command) : !/^\s*d?\d/.test(formula)) return null;
  const [dice = "", flavor = ""] = formula.split("#").map((part) => part.trim());
  const roll = new Roll(client, dice);
  if (!command) return `<a class="inline-roll inline-result">${(await roll.evaluate()).total}</a>`;
  const data = `data-mode="roll" data-flavor="${flavor.replaceAll('"', "&quot;")}" data-formula="${dice}"`;
  return `<a class="inline-roll roll" ${data}>${label ?? dice}</a>`;
}

/** Core listens on the whole page. A click on a macro's link runs it, as whoever clicks. [types: client/documents/macro] */
export function listenToEnrichedText(client: Client): void {
  client.host.document?.body.addEventListener("click", ({ target }) => {
    const link = (target as HTMLElement).closest("a");
    if (link?.matches(".inline-roll[data-formula]")) void postInlineRoll(client, link.dataset);
    if (link?.matches('[data-link][data-type="Macro"]')) client.notifications.warn("In Foundry, this runs a macro.");
  });
}

async function postInlineRoll(client: Client, { formula = "", flavor }: DOMStringMap): Promise<void> {
  const data = { flavor, speaker: getSpeaker(client), rolls: [await new Roll(client, formula).evaluate()] };
  await createMessage(client, applyMode(client, data, currentMode(client)));
}

/** Anything but JSON reads as an empty object. */
export function getDragEventData(event: DragEvent): unknown {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
  } catch {
    return {};
  }
}

/** The innermost document's type and id, and its compendium. [types: common/utils/helpers] Null for nonsense [unverified]. */
export function parseUuid({ game }: Client, uuid: string) {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  if (parts.length === 0 || parts.length % 2 === 1) return null;
  return { uuid, type: parts.at(-2), id: parts.at(-1), collection: game.packs.get(pack) };
}
