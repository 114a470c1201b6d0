// The card that dnd5e posts after a rest. [dnd5e: documents/actor/actor; data/chat-message/fields/deltas-field]
import type { Data } from "../common/data.ts";
import { flattenObject, getProperty } from "../common/objects.ts";
import { escapeHTML, signed } from "../common/text.ts";
import { ChatMessage, createMessage, getSpeaker } from "../core/documents/chat-message.ts";
import { applyMode } from "../core/message-modes.ts";
import type { Actor5e } from "./actor.ts";
import type { RestConfig, RestResult } from "./rest.ts";
import { defaultMode } from "./roll-process.ts";

interface Delta {
  keyPath: string;
  delta: number;
  /** The name of the item that changed, if it was not the actor. */
  item?: string;
}

const LABELS: [path: RegExp, label: string][] = [
  [/^system\.attributes\.hp\.value$/, "Hit Points"],
  [/^system\.attributes\.hp\.temp(max)?$/, "Temporary Hit Points"],
  [/^system\.attributes\.hd\.spent$/, "Hit Dice"],
  [/^system\.attributes\.exhaustion$/, "Exhaustion"],
  [/^system\.spells\.spell(\d)\.value$/, "Level $1 Slots"],
  [/^system\.spells\.pact\.value$/, "Pact Slots"],
  [/^system\.currency\.(\w+)$/, "Coins ($1)"],
];

export async function postRestCard(
  actor: Actor5e,
  config: RestConfig,
  result: RestResult,
): Promise<ChatMessage | undefined> {
  const { client } = actor;
  const { request } = config;
  if (request && !(request instanceof ChatMessage)) throw new Error("A rest card's `request` must be a chat message.");
  const itemDeltas = result.updateItems.flatMap(({ _id, ...changes }) => {
    const item = result.clone.items.get(String(_id));
    return item ? numericChanges(item, changes).map((delta) => ({ ...delta, item: item.name })) : [];
  });
  const data = {
    type: "rest",
    flavor: restFlavor(actor, config),
    content: `${escapeHTML(actor.name)} has taken a ${config.type} rest.`,
    speaker: getSpeaker(client, { actor }),
    rolls: result.rolls,
    system: {
      type: config.type,
      activations: getActivations(actor, client.system.config.restTypes[config.type].activationPeriods),
      deltas: [...numericChanges(result.clone, result.updateData), ...itemDeltas],
    },
    flags:
      request instanceof ChatMessage
        ? { dnd5e: { requestResult: { actorUuid: actor.uuid, requestId: request.id } } }
        : {},
  };
  return createMessage(client, applyMode(client, data, defaultMode(client)));
}

/** All that a rest card has to click, as UUIDs relative to the actor. [dnd5e: data/chat-message/fields/activations-field] */
export function getActivations({ items }: Actor5e, periods: string[]): string[] {
  const activities = items.contents.flatMap(({ system }) => system.activities?.contents ?? []);
  return activities
    .filter(({ activation, canUse }) => periods.includes(activation.type) && canUse)
    .map(({ relativeUUID }) => relativeUUID);
}

export function restFlavor({ client }: Actor5e, { type, duration = 0, newDay }: RestConfig): string {
  const length = duration < 60 ? `${duration} min` : `${duration / 60} h`;
  return `${client.system.config.restTypes[type].label} (${length}${newDay ? ", new day" : ""})`;
}

/** Whatever can be subtracted is listed: flags, booleans, null, numeric strings and short arrays too. */
export function numericChanges(before: object, changes: Data): Delta[] {
  return Object.entries(flattenObject(changes))
    .map(([keyPath, value]) => ({ keyPath, delta: Number(value) - Number(getProperty(before, keyPath)) }))
    .filter(({ delta }) => delta !== 0 && !Number.isNaN(delta));
}

/** Only those who may observe the actor see what changed, and its activities. [dnd5e: data/chat-message/rest-message-data] */
export function restCardHtml(message: ChatMessage): string {
  const { game } = message.client;
  const actor = game.actors.get(message.speaker.actor);
  const details = actor?.testUserPermission(game.user, "OBSERVER")
    ? deltasHtml(message) + linksHtml(message, actor)
    : "";
  return `<div class="chat-card rest-card"><p>${message.content}</p>${details}</div>`;
}

/** The sandbox draws the links, but uses no activity. */
function linksHtml({ system }: ChatMessage, actor: Actor5e): string {
  const links = ((system.activations ?? []) as string[]).flatMap((uuid) => {
    const item = actor.items.get(uuid.split(".")[2]);
    return item ? `<li class="activity"><a class="rollable" data-action="use">${escapeHTML(item.name)}</a></li>` : [];
  });
  return links.length > 0 ? `<section class="activities"><ul class="unlist">${links.join("")}</ul></section>` : "";
}

function deltasHtml(message: ChatMessage): string {
  const rows = (message.system.deltas as Delta[]).map((change) => {
    const amount = change.keyPath.endsWith(".spent") ? -change.delta : change.delta;
    return `<li><span class="label">${escapeHTML(labelFor(message, change))}</span> <span class="value">${signed(amount)}</span></li>`;
  });
  return `<ul class="deltas unlist">${rows.join("")}</ul>`;
}

/** A path that nobody labels is printed as it is. [dnd5e: utils, getHumanReadableAttributeLabel] */
function labelFor({ client, speaker }: ChatMessage, { keyPath, item }: Delta): string {
  if (item) return `${item} ${keyPath === "system.hd.spent" ? "Hit Dice" : "Uses"}`;
  const known = LABELS.find(([path]) => path.test(keyPath));
  if (known) return keyPath.replace(...known);
  const options: { actor: unknown; label?: string } = { actor: client.game.actors.get(speaker.actor) };
  client.hooks.callAll("dnd5e.getUnknownAttributeLabel", keyPath, options);
  return options.label ? client.i18n.localize(options.label) : keyPath;
}
