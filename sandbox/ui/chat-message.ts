import { escapeHTML } from "../common/text.ts";
import type { ChatMessage } from "../core/documents/chat-message.ts";
import type { Roll } from "../core/roll.ts";
import { parseElement } from "./dom.ts";

/** Draws a message for this client's user, before the system's changes. [types: client/documents/chat-message, renderHTML] */
export async function renderCoreMessage(message: ChatMessage): Promise<HTMLElement> {
  const { hooks, game, host } = message.client;
  const shown = message.isContentVisible;
  const classes = ["chat-message message", message.whisper.length > 0 ? "whisper" : "", message.blind ? "blind" : ""];
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const element = parseElement(
    host.document as Document,
    `<li class="${classes.join(" ")}" data-message-id="${message.id}">
      <header class="message-header">
        ${sender(message)}
        <span class="message-metadata" hidden></span>
        ${recipients && `<span class="whisper-to">To: ${escapeHTML(recipients)}</span>`}
        <span class="flavor-text">${shown ? message.flavor : "Rolled some dice in private."}</span>
      </header>
      <div class="message-content">${shown ? content(message) : ""}</div>
    </li>`,
  );
  hooks.callAll("renderChatMessageHTML", message, element, {});
  await message.client.whileOpen();
  return element;
}

function sender({ speaker, author, isContentVisible, client }: ChatMessage): string {
  const actor = isContentVisible ? client.game.actors.get(speaker.actor) : undefined;
  const name = (isContentVisible ? speaker.alias : undefined) ?? author?.name ?? "";
  return `<h4 class="message-sender">
    <img class="avatar" src="${escapeHTML(actor?.img ?? "/sandbox/portraits/unknown.svg")}" alt="">
    <span class="name-stacked">
      <span class="title">${escapeHTML(name)}</span>
      <span class="subtitle">${escapeHTML(author && author.name !== name ? author.name : "")}</span>
    </span>
  </h4>`;
}

/** A message's rolls are drawn only when its content has no markup of its own. */
function content({ content, rolls }: ChatMessage): string {
  return rolls.length > 0 && !content.includes("<") ? rolls.map(rollHtml).join("") : content;
}

function rollHtml({ formula, total }: Roll): string {
  return `<div class="dice-roll"><div class="dice-formula">${formula}</div> <div class="dice-total">${total}</div></div>`;
}
