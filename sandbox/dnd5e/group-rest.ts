// A group's rest, and the card with which it asks its members to rest.
// [dnd5e: data/actor/group; data/chat-message/request-message-data]
import { escapeHTML } from "../common/text.ts";
import type { Client } from "../core/client.ts";
import { type ChatMessage, createMessage, getSpeaker } from "../core/documents/chat-message.ts";
import type { Actor5e } from "./actor.ts";
import { restFlavor } from "./rest-card.ts";
import { advanceTime, type RestConfig, type RestResult } from "./rest.ts";

interface RequestData {
  handler: "rest";
  data: RestConfig;
  targets: { actor: string; result: string | null }[];
}

const requestOf = (message: ChatMessage) => message.system as unknown as RequestData;

export async function restGroup(group: Actor5e, config: RestConfig): Promise<void> {
  const { client } = group;
  const chosen = config.targets as string[] | undefined;
  const everyone = group.system.members.flatMap(({ actor }) => actor ?? []);
  const members = everyone.filter(({ id }) => chosen?.includes(id) ?? true);
  if (!config.autoRest) await postRequest(group, members, config);

  const results = new Map<Actor5e, RestResult | null>();
  for (const member of members) {
    const own = { ...config, dialog: false, advanceTime: false, advanceBastionTurn: false };
    results.set(member, config.autoRest ? ((await member.initiateRest(own)) ?? null) : null);
  }
  await advanceTime(group, config);
  client.hooks.callAll("dnd5e.groupRestCompleted", group, results);
}

/** Keys of the caller's own do not reach the members. */
async function postRequest(group: Actor5e, members: Actor5e[], config: RestConfig): Promise<void> {
  const { type, newDay = false, recoverTemp = false, recoverTempMax = false } = config;
  const system: RequestData = {
    handler: "rest",
    data: { type, newDay, recoverTemp, recoverTempMax },
    targets: members.map(({ uuid }) => ({ actor: uuid, result: null })),
  };
  const speaker = getSpeaker(group.client, { actor: group });
  await createMessage(group.client, { type: "request", flavor: restFlavor(group, config), speaker, system });
}

/** What the card's button does. Nothing stops it from being done twice. */
export function answerRequest(request: ChatMessage, actor: Actor5e): Promise<RestResult | undefined> {
  return actor.initiateRest({ ...requestOf(request).data, request, advanceTime: false, advanceBastionTurn: false });
}

/** Only an active GM ticks a member off. With none online, the button stays. */
export function recordRequestResults(client: Client): void {
  client.hooks.on("createChatMessage", (answer: ChatMessage) => {
    const answered = answer.flags.dnd5e?.requestResult as { actorUuid: string; requestId: string } | undefined;
    const request = client.game.messages.get(answered?.requestId);
    if (!request || !client.game.user.isActiveGM) return;
    const targets = requestOf(request).targets.map((target) =>
      target.actor === answered?.actorUuid ? { ...target, result: answer.id } : target,
    );
    void request.update({ "system.targets": targets });
  });
}

export function requestCardHtml(request: ChatMessage): string {
  const { data, targets } = requestOf(request);
  const { label, icon } = request.client.system.config.restTypes[data.type];
  const rows = targets.map(({ actor: uuid, result }) => {
    const actor = request.client.fromUuidSync(uuid);
    if (!actor) return "";
    const name = escapeHTML(actor.name);
    const button = `<button type="button" class="gold-button" data-action="handleRequest" data-uuid="${uuid}"
      aria-label="${label}: ${name}"><i class="${icon}" inert></i></button>`;
    const waiting = actor.isOwner ? button : "";
    return `<li><span class="label">${name}</span> ${result ? '<span class="value">Rested</span>' : waiting}</li>`;
  });
  return `<div class="chat-card request-card"><ul class="deltas unlist">${rows.join("")}</ul></div>`;
}
