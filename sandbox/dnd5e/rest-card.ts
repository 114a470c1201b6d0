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
    system: { type: config.type, deltas: [...numericChanges(result.clone, result.updateData), ...itemDeltas] },
    flags:
      request instanceof ChatMessage
        ? { dnd5e: { requestResult: { actorUuid: actor.uuid, requestId: request.id } } }
        : {},
  };
  return createMessage(client, applyMode(client, data, defaultMode(client)));
}

export function restFlavor({ client }: Actor5e, { type, duration = 0, newDay }: RestConfig): string {
  const length = duration < 60 ? `${duration} min` : `${duration / 60} h`;
  return `${client.system.config.restTypes[type].label} (${length}${newDay ? ", new day" : ""})`;
}

/** Whatever can be subtracted is listed: flags, booleans, null, numeric strings and short arrays too. */
function numericChanges(before: object, changes: Data): Delta[] {
  return Object.entries(flattenObject(changes))
    .map(([keyPath, value]) => ({ keyPath, delta: Number(value) - Number(getProperty(before, keyPath)) }))
    .filter(({ delta }) => delta !== 0 && !Number.isNaN(delta));
}

export function restCardHtml(message: ChatMessage): string {
  const rows = (message.system.deltas as Delta[]).map((change) => {
    const amount = change.keyPath.endsWith(".spent") ? -change.delta : change.delta;
    return `<li><span class="label">${escapeHTML(labelFor(message, change))}</span> <span class="value">${signed(amount)}</span></li>`;
  });
  return `<div class="chat-card rest-card"><p>${message.content}</p><ul class="deltas unlist">${rows.join("")}</ul></div>`;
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
